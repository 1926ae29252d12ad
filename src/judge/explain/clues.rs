//! What to say when no known mistake matches: what a failing input needs.

use super::models::Models;
use crate::judge::interface::{NEVER, Result};
use crate::judge::report::Clue;
use crate::judge::suite::low_files;
use crate::judge::trial::{Input, Trial, map_all};
use crate::judge::tuning::{CLUE_FACTS, HANG_CLUE_INPUTS, Seed};

/// What all the failing inputs have in common and the passing ones mostly lack.
pub fn find(&Models { tester, puzzle }: &Models, failure: &Trial) -> Result<Option<Clue>> {
    let [case] = &failure.input.cases[..] else { return Ok(None) };
    // The inputs met while shrinking all resemble each other, so add some unrelated ones.
    let count = if failure.ran_away() { HANG_CLUE_INPUTS } else { tester.effort.clue_inputs };
    let fresh = Input::all_fair(tester.problem, low_files(tester.problem, Seed::Clues, 1));
    let fresh = fresh.take(count).collect::<Result<Vec<_>>>()?;
    map_all(tester.host, &fresh, |input| tester.recall(input.clone(), NEVER).map(drop))?;

    let seen: Vec<_> = tester
        .small_trials()
        .iter()
        // A run that was cut short says nothing of a wrong answer or a crash.
        .filter(|trial| failure.ran_away() || !trial.was_cut_short)
        .map(|trial| (puzzle.facts(&trial.input.cases[0]), trial.failed()))
        .collect();
    let passes = seen.iter().filter(|(_, failed)| !failed).count();
    let passes_with =
        |fact: &_| seen.iter().filter(|(facts, failed)| !failed && facts.contains(fact)).count();
    let mut facts = puzzle.facts(case);
    facts.retain(|fact| {
        passes_with(fact) < passes
            && seen.iter().all(|(facts, failed)| !failed || facts.contains(fact))
    });
    facts.sort_by_key(passes_with);
    let facts: Vec<_> = facts.into_iter().take(CLUE_FACTS).map(|fact| fact.0).collect();
    Ok((!facts.is_empty()).then_some(Clue { facts, inputs: seen.len() }))
}
