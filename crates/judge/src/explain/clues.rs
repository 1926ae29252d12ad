//! What to say when no known mistake matches: what a failing input needs.
//!
//! That all the failures so far share a fact means little, since those met while shrinking resemble
//! each other. So a fact is put to the test: fresh inputs without it must all pass, and there must
//! be enough of them that several would have failed if the fact made no difference. The commonest
//! facts go first, and later ones are tested only on inputs that have those found needed. Otherwise
//! "the cells leave the window" would pass its test on inputs in which nothing spreads at all.

use std::cmp::Reverse;
use std::collections::HashSet;

use kit::puzzle::{Case, Fact};

use super::models::Models;
use crate::interface::{NEVER, Result};
use crate::report::Clue;
use crate::suite::low_files;
use crate::trial::{Input, TimeBudget, Trial, find_first, map_all};
use crate::tuning::{
    CLUE_FACTS, CLUE_FAILURES, CLUE_LEAST_PASSES, CLUE_ODDS, CLUE_POOL, CLUE_TIME, CLUE_TRIES,
    CLUE_WARM_PASSES, Seed,
};

/// A fresh case, with what happens in it.
struct Sample {
    cases: Vec<Case>,
    facts: Vec<Fact>,
}

pub fn find(models: &Models, failure: &Trial) -> Result<Option<Clue>> {
    let (tester, puzzle) = (models.tester, models.puzzle);
    let [case] = &failure.input.cases[..] else { return Ok(None) };
    let mut facts = puzzle.facts(case);
    if facts.is_empty() {
        return Ok(None);
    }
    let mut texts = HashSet::new();
    let mut files: Vec<_> = low_files(tester.problem, Seed::Clues, 1).take(CLUE_POOL).collect();
    files.retain(|cases| texts.insert(cases[0].text()));
    let pool = map_all(tester.host, &files, |cases| {
        Ok(Sample { facts: puzzle.facts(&cases[0]), cases: cases.clone() })
    })?;
    let count = |fact: &Fact| pool.iter().filter(|sample| sample.facts.contains(fact)).count();
    facts.sort_by_cached_key(count);

    let (deadline, mut seen) = (tester.spent() + CLUE_TIME, 0);
    let mut needed: Vec<(Fact, usize)> = Vec::new();
    loop {
        // Any failure without a fact rules it out, whichever fact was being tested.
        let trials = tester.small_trials();
        for trial in trials.iter().skip(seen).filter(|trial| is_failure(trial, failure)) {
            let own = puzzle.facts(&trial.input.cases[0]);
            facts.retain(|fact| own.contains(fact));
            needed.retain(|(fact, _)| own.contains(fact));
        }
        seen = trials.len();
        let Some(fact) = facts.pop().filter(|_| tester.spent() < deadline) else { break };
        let passes = passes_without(models, failure, &fact, having(&pool, &needed))?;
        needed.extend(passes.map(|passes| (fact, passes)));
    }
    // A common fact may only have stood in for a rarer one, or be implied by it.
    for _ in 0..needed.len() {
        let (fact, _) = needed.remove(0);
        let passes = passes_without(models, failure, &fact, having(&pool, &needed))?;
        needed.extend(passes.map(|passes| (fact, passes)));
    }
    // The rarest first, since it says the most.
    needed.reverse();
    needed.truncate(CLUE_FACTS);
    let inputs = needed.iter().map(|&(_, passes)| passes).min();
    let facts = needed.into_iter().map(|(fact, _)| fact.0).collect();
    Ok(inputs.map(|inputs| Clue { facts, inputs }))
}

fn having<'a>(pool: &'a [Sample], needed: &[(Fact, usize)]) -> Vec<&'a Sample> {
    pool.iter().filter(|one| needed.iter().all(|(fact, _)| one.facts.contains(fact))).collect()
}

/// A run that was cut short says nothing of a wrong answer or a crash.
fn is_failure(trial: &Trial, failure: &Trial) -> bool {
    trial.failed() && (failure.ran_away() || !trial.was_cut_short)
}

/// How many inputs without `fact` have passed, if that is enough and none has failed.
fn passes_without(
    &Models { tester, .. }: &Models,
    failure: &Trial,
    fact: &Fact,
    pool: Vec<&Sample>,
) -> Result<Option<usize>> {
    let (with, mut without): (Vec<_>, Vec<_>) =
        pool.into_iter().partition(|one| one.facts.contains(fact));
    // Inputs on which little happens pass whatever the fault is.
    without.sort_by_key(|one| Reverse(one.facts.len()));
    let fails = |sample: &&Sample| {
        let Some(input) = Input::fair(tester.problem, sample.cases.clone())? else {
            return Ok(false);
        };
        let mut trial = tester.recall(input, NEVER)?;
        if trial.was_cut_short && !failure.ran_away() {
            trial =
                tester.screen(trial.input, TimeBudget::UpTo(tester.start_up_allowance()), NEVER)?;
        }
        Ok(trial.failed())
    };
    let all_pass = |samples: &[&Sample]| {
        let failed = find_first(tester.host, samples.iter(), |sample, _| {
            Some(fails(sample)).filter(|fails| !matches!(fails, Ok(false)))
        });
        failed.map_or(Ok(true), |(_, fails)| fails.map(|_| false))
    };
    // Most facts fall here, at the cost of a few runs.
    if without.len() < CLUE_LEAST_PASSES || !all_pass(&without[..CLUE_LEAST_PASSES])? {
        return Ok(None);
    }
    // The counterexample is not counted: it was picked for failing, out of thousands.
    let (mut tried, mut failed) = (0, 0);
    for batch in with[..with.len().min(CLUE_TRIES)].chunks(CLUE_FAILURES) {
        if failed < CLUE_FAILURES {
            failed += map_all(tester.host, batch, fails)?.into_iter().filter(|&it| it).count();
            tried += batch.len();
        }
    }
    let Some(count) = passes_needed(tried, failed) else { return Ok(None) };
    // Those with a fact may just be the busier ones, so a clue is tried harder where that is cheap.
    let count = count.max(if tester.is_warm() { without.len().min(CLUE_WARM_PASSES) } else { 0 });
    let Some(further) = without.get(CLUE_LEAST_PASSES..count) else { return Ok(None) };
    Ok(all_pass(further)?.then_some(count))
}

/// If a fact made no difference, each failure would fall among the `tried` inputs that have it with
/// the chance `tried / (tried + passes)`. This is the count that makes all doing so unlikely.
fn passes_needed(tried: usize, failed: usize) -> Option<usize> {
    let ratio = (failed > 0).then(|| CLUE_ODDS.powf(1.0 / failed as f64) - 1.0)?;
    Some(((ratio * tried as f64).ceil() as usize).max(CLUE_LEAST_PASSES))
}
