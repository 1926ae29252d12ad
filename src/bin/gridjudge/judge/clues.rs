//! What to say when no known mistake matches: what a failing input needs.

use super::bench::Bench;
use super::cores::{self, WANTED};
use super::error::Result;
use super::input::Input;
use super::limits::Runtime;
use super::report::Needs;
use super::suite::tiny_files;
use super::trial::Trial;

/// What all the failing inputs have in common and the passing ones mostly lack.
pub fn needs(bench: &Bench, failure: &Trial) -> Result<Option<Needs>> {
    let [case] = &failure.input.cases[..] else { return Ok(None) };
    // The inputs met while shrinking are all one family, so add some strangers.
    let count = match bench.runtime {
        _ if failure.ran_away() => 4,
        Runtime::Native => 80,
        _ => 10,
    };
    let fresh: Vec<_> = tiny_files(bench.problem, 8, 1)
        .filter_map(|cases| Input::fair(bench.problem, cases))
        .take(count)
        .collect();
    cores::map(&fresh, |input| bench.recall(input.clone(), WANTED).map(drop))
        .into_iter()
        .collect::<Result<()>>()?;

    let seen: Vec<_> = bench
        .small_trials()
        .iter()
        // A run that was cut short says nothing of a wrong answer or a crash.
        .filter(|trial| failure.ran_away() || !trial.was_cut_short)
        .map(|trial| (bench.problem.facts(&trial.input.cases[0]), trial.failed()))
        .collect();
    let passes = seen.iter().filter(|(_, failed)| !failed).count();
    let passes_with =
        |fact: &_| seen.iter().filter(|(facts, failed)| !failed && facts.contains(fact)).count();
    let mut facts = bench.problem.facts(case);
    facts.retain(|fact| {
        passes_with(fact) < passes
            && seen.iter().all(|(facts, failed)| !failed || facts.contains(fact))
    });
    facts.sort_by_key(passes_with);
    let facts: Vec<_> = facts.into_iter().take(3).map(|fact| fact.0).collect();
    Ok((!facts.is_empty()).then_some(Needs { facts, inputs: seen.len() }))
}
