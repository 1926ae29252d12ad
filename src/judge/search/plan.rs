//! The order of a search: the inputs that are quickest to run and to shrink come first.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;

use super::options::Options;
use super::state::{Findings, Search};
use super::{given, harsh, slowdown};
use crate::judge::interface::{Activity, Observer, Result};
use crate::judge::suite::{Suite, random_inputs};
use crate::judge::trial::{Fault, Input, Tester, Trial, lock};
use crate::judge::tuning::{ESSENTIAL_SHARE, LONG_LIMIT};
use crate::puzzle::Load;

/// Searches, trying `first` before anything else; or tries the user's inputs and nothing else.
pub fn search(
    tester: &Tester,
    suite: &Suite,
    options: &Options,
    first: Vec<Input>,
    observer: Observer,
) -> Result<Findings> {
    let harsh = tester.problem.profile().generators_with(Load::Harsh).len();
    let usual =
        first.len() + suite.aimed.len() + usual_random_files(tester) + suite.large.len() + harsh;
    let planned = if options.given.is_empty() { usual } else { options.given.len() };
    let (done, findings) = (AtomicUsize::new(0), Mutex::default());
    let search = Search { tester, suite, options, observer, planned, done, findings };

    let failure =
        if options.given.is_empty() { run(&search, first)? } else { given::run(&search)? };
    let mut findings = std::mem::take(&mut *lock(&search.findings));
    if failure.is_none() {
        findings.flawed = findings.flawed.map(|trial| search.shrink(trial)).transpose()?;
    }
    Ok(Findings { failure, ..findings })
}

fn usual_random_files(tester: &Tester) -> usize {
    let (effort, site) = (tester.effort, tester.problem.profile().site);
    if site.numbers_cases() { effort.batched_files } else { effort.lone_files }
}

/// Ends the search if this step has found a failure.
macro_rules! return_failure {
    ($step:expr) => {
        if let Some(failure) = $step? {
            return Ok(Some(failure));
        }
    };
}

fn run(search: &Search, first: Vec<Input>) -> Result<Option<Trial>> {
    let tester = search.tester;
    let started = tester.clock();
    let elapsed = || tester.clock().saturating_sub(started);
    let aimed = first.into_iter().chain(search.suite.aimed.iter().cloned());
    return_failure!(search.first_failure(aimed.map(Ok)));

    let probes = if search.has_flawed_output() { Vec::new() } else { harsh::probe(search)? };
    // Any other fault is likely to show on a small input too, which is quicker to shrink.
    return_failure!(harsh::settle_first(search, &probes, |fault| *fault == Fault::StackOverflow));

    let mut random = random_inputs(tester.problem);
    let (count, time) = (usual_random_files(tester), tester.effort.random_time);
    let has_time = |&index: &usize| {
        let is_essential = index < count / ESSENTIAL_SHARE as usize;
        elapsed() < if is_essential { ESSENTIAL_SHARE * time } else { time }
    };
    let usual = (0..count).take_while(has_time).zip(&mut random);
    return_failure!(search.first_failure(usual.filter_map(|(_, input)| input.transpose())));
    // On large inputs, debug lines would only earn a second verdict for the same fault.
    if search.has_flawed_output() {
        return Ok(None);
    }

    return_failure!(slowdown::run(search));
    return_failure!(harsh::settle_first(search, &probes, |fault| *fault != Fault::Time));
    return_failure!(largest(search));
    return_failure!(harsh::run(search, &probes));

    let Some(budget) = search.options.budget else { return Ok(None) };
    let milliseconds = |time: Duration| time.as_millis() as usize;
    let more = random.take_while(|_| {
        let (done, of) = (milliseconds(elapsed()), milliseconds(budget));
        (search.observer)(Activity::Searching { done, of });
        done < of
    });
    search.first_failure(more.filter_map(Result::transpose))
}

/// Tries each ordinary generator at the limits.
fn largest(search: &Search) -> Result<Option<Trial>> {
    let (tester, site) = (search.tester, search.tester.problem.profile().site);
    let goes_alone = |input: &Input| {
        let is_full_file = site.numbers_cases() && input.cases.len() == site.cases_per_file;
        is_full_file && tester.limits.time >= LONG_LIMIT && !search.options.is_group
    };
    let (alone, together): (Vec<_>, Vec<_>) =
        search.suite.large.iter().cloned().partition(goes_alone);
    return_failure!(search.first_failure(together.into_iter().map(Ok)));
    for input in alone {
        (search.observer)(Activity::Timing);
        return_failure!(search.settle(tester.measure_alone(input)?));
    }
    Ok(None)
}
