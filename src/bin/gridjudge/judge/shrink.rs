//! From a failing input to a smallest one that fails in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::time::Duration;

use gridjudge::internal::Case;
use gridjudge::internal::shrink::without_runs;

use super::bench::{Bench, Patience};
use super::cores::{self, lock};
use super::error::{Error, Result};
use super::input::Input;
use super::limits::Runtime;
use super::suite::Suite;
use super::trial::Trial;

/// How long after the time for shrinking is up a try that has begun may go on.
const GRACE: Duration = Duration::from_millis(500);

/// Files with fewer cases, then files with one case simpler. `suspect` is the case that went wrong.
fn simpler(cases: &[Case], suspect: usize) -> impl Iterator<Item = Vec<Case>> + '_ {
    let guesses = [suspect..suspect + 1, suspect.saturating_sub(1)..suspect + 1, 0..suspect + 1];
    let fewer =
        guesses.into_iter().map(|range| cases[range].to_vec()).chain(without_runs(cases.to_vec()));
    let each_simpler = (0..cases.len()).rev().flat_map(move |index| {
        cases[index]
            .shrink()
            .map(move |case| [&cases[..index], &[case], &cases[index + 1..]].concat())
    });
    // What one case leaves over for the next may need both to get smaller at once.
    let smaller = |case: &Case| {
        let count = numbers(case).len();
        case.shrink()
            .take(60)
            .filter(|other| numbers(other).len() < count)
            .take(12)
            .collect::<Vec<_>>()
    };
    let both_smaller = (cases.len() == 2).then_some(cases).into_iter().flat_map(move |pair| {
        let seconds = smaller(&pair[1]);
        smaller(&pair[0]).into_iter().flat_map(move |first| {
            seconds.clone().into_iter().map(move |second| vec![first.clone(), second])
        })
    });
    fewer
        .filter(|fewer| (1..cases.len()).contains(&fewer.len()))
        .chain(each_simpler)
        .chain(both_smaller)
}

/// The numbers in a case's text.
pub fn numbers(case: &Case) -> Vec<String> {
    let mut text = String::new();
    case.write(&mut text);
    text.split_whitespace().map(String::from).collect()
}

/// Shrinks without running anything, for as long as `is_better(now, candidate)`.
pub fn by_thought(mut cases: Vec<Case>, is_better: impl Fn(&[Case], &[Case]) -> bool) -> Vec<Case> {
    loop {
        let Some(next) = simpler(&cases, 0).find(|candidate| is_better(&cases, candidate)) else {
            return cases;
        };
        cases = next;
    }
}

/// Shrinks by running the solution. What it returns was really seen to fail like `trial`.
pub fn by_trial(
    bench: &Bench,
    suite: &Suite,
    mut best: Trial,
    progress: &dyn Fn(usize),
) -> Result<Trial> {
    let Some(fault) = best.fault.clone() else { return Ok(best) };
    let started = bench.clock();
    let (hasher, passed) = (RandomState::new(), Mutex::new(HashSet::new()));
    // Candidates before the last success have mostly just failed, so they wait for the next lap.
    let mut from = 0;
    loop {
        progress(best.input.text.len());
        let deadline = started + allowance(bench, suite, &best);
        let patience = if fault.is_runaway() {
            Patience::Brief
        } else {
            Patience::Until(
                3 * best.run.cost.cpu + 2 * bench.runtime.start_up() + Duration::from_millis(50),
            )
        };
        let attempt = |cases: Vec<Case>, unwanted: cores::Unwanted| {
            let input = Input::fair(bench.problem, cases)?;
            let key = hasher.hash_one(&input.text);
            if lock(&passed).contains(&key) {
                return None;
            }
            // A slow solution may be given many seconds for one try.
            let is_overdue = || bench.clock() > deadline + GRACE;
            match bench.attempt(input, patience, &|| unwanted() || is_overdue()) {
                Err(Error::Interrupted) if is_overdue() && !cores::is_interrupted() => None,
                Ok(trial) if !trial.fault.as_ref().is_some_and(|other| other.is_like(&fault)) => {
                    lock(&passed).insert(key);
                    None
                }
                result => Some(result),
            }
        };

        // A problem's shrinker cannot move between threads, so its candidates go out in batches.
        let mut found = None;
        let mut candidates = simpler(&best.input.cases, best.wrong_case()).skip(from);
        let mut position = from;
        while found.is_none() && bench.clock() < deadline {
            let batch: Vec<_> = candidates.by_ref().take(4 * cores::count()).collect();
            let length = batch.len();
            if length == 0 {
                break;
            }
            found = cores::first(batch.into_iter(), attempt);
            position += found.as_ref().map_or(length, |&(offset, _)| offset);
        }
        drop(candidates);
        match found {
            Some((_, trial)) => {
                let trial = trial?;
                from = if trial.input.cases.len() < best.input.cases.len() { 0 } else { position };
                best = trial;
            }
            None if from > 0 && bench.clock() < deadline => from = 0,
            None => return Ok(best),
        }
    }
}

/// How long shrinking may go on. An input that can be followed by hand is not worth a long wait,
/// and a witness has been shrunk once already. A native program tries everything in far less.
fn allowance(bench: &Bench, suite: &Suite, best: &Trial) -> Duration {
    let is_witness = suite.witnesses.iter().any(|(_, cases)| *cases == best.input.cases);
    let seconds = match best.input.text.len() {
        _ if is_witness => 0.5,
        _ if best.input.is_tiny() && best.ran_away() => 1.0,
        ..=80 => 2.0,
        _ if best.input.is_tiny() => 5.0,
        // Here the input is likely to be large for good reason, and each try is slow.
        _ if best.never_ended() => 2.5,
        _ => 8.0,
    };
    Duration::from_secs_f64(seconds * if bench.runtime == Runtime::Jvm { 3.0 } else { 1.0 })
}
