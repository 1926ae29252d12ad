//! The order of a search: the inputs that are quickest to run and to shrink come first.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;

use super::options::Options;
use super::settle::Start;
use super::state::{Outcome, Search};
use super::{disputed, given, harsh, listed, slowdown};
use crate::interface::{Activity, Observer, Result};
use crate::suite::Suite;
use crate::trial::{Fault, Input, Tester, Trial, lock};
use crate::tuning::{EARLY_SHARE, LIMIT_CASES, LONG_LIMIT};

/// Searches, trying `first` before anything else; or tries the user's inputs and nothing else.
pub fn search(
    tester: &Tester,
    suite: &Suite,
    options: &Options,
    first: Vec<Input>,
    observer: Observer,
) -> Result<Outcome> {
    // About one large input comes from each generator, beside those at the limits.
    let profile = tester.problem.profile();
    let large = profile.generators.len() + LIMIT_CASES / profile.site.cases_per_file;
    let usual = first.len() + suite.aimed.len() + suite.list.len() + large;
    let planned = if options.given.is_empty() { usual } else { options.given.len() };
    let (done, outcome) = (AtomicUsize::new(0), Mutex::default());
    let search = Search { tester, suite, options, observer, planned, done, outcome };

    let failure =
        if options.given.is_empty() { run(&search, first)? } else { given::run(&search)? };
    let mut outcome = std::mem::take(&mut *lock(&search.outcome));
    if let (None, Some(flawed)) = (&failure, &mut outcome.flawed)
        && let Some(smallest) = search.shrink(flawed)?
    {
        *flawed = smallest;
    }
    Ok(Outcome { failure, ..outcome })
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
    let (tester, started) = (search.tester, search.tester.clock());
    let (lists, length) = (search.options.lists, search.suite.list.len());
    let milliseconds = |time: Duration| time.as_millis() as usize;
    let has_budget = || {
        let Some(budget) = search.options.budget else { return false };
        let (done, of) =
            (milliseconds(tester.clock().saturating_sub(started)), milliseconds(budget));
        (search.observer)(Activity::Searching { done, of });
        done < of
    };
    return_failure!(listed::briskly(search, &first, length / EARLY_SHARE));
    // The verdict is sure, and on large inputs debug lines would only earn a second one.
    if search.has_flawed_output() {
        return Ok(None);
    }

    // A solution that is slow, or recursive, would take long to get through the rest of the list.
    return_failure!(slowdown::run(search));
    let probes = harsh::probe(search)?;
    // Any other fault is likely to show on a small input too, which is quicker to shrink.
    return_failure!(harsh::settle_first(search, &probes, |fault| *fault == Fault::StackOverflow));
    return_failure!(listed::briskly(search, &first, length));
    // Nobody should sit through the rest of the list to hear that they are too slow.
    let is_timed_early = !listed::is_brisk(search) && !search.has_flawed_output();
    if is_timed_early {
        return_failure!(largest(search));
    }
    return_failure!(listed::whole(search, &first, &has_budget));
    if search.has_flawed_output() {
        return Ok(None);
    }

    let harness = tester.harness();
    return_failure!(harsh::settle_first(search, &probes, |fault| *fault != Fault::Time));
    if !is_timed_early {
        return_failure!(largest(search));
    }
    return_failure!(harsh::run(search, &probes));
    // What only a harness has passed counts for nothing once that is given up.
    if tester.harness() != harness {
        return_failure!(listed::whole(search, &first, &has_budget));
    }
    disputed::run(search)?;
    listed::require_enough(search);

    let can_generate = !tester.problem.profile().generators.is_empty();
    let more = (lists * length..).take_while(|_| can_generate && has_budget());
    search.first_failure(listed::files(search, more), Start::Warm)
}

/// Tries each ordinary generator at the limits, in fresh processes.
fn largest(search: &Search) -> Result<Option<Trial>> {
    let (tester, site) = (search.tester, search.tester.problem.profile().site);
    let goes_alone = |input: &Input| {
        let is_full_file = site.numbers_cases() && input.cases.len() == site.cases_per_file;
        is_full_file && tester.limits.time >= LONG_LIMIT && !search.options.is_group
    };
    let large = search.suite.large(tester.problem)?;
    // These come first, so that a slow solution runs into a long limit only once.
    for input in large.iter().filter(|input| goes_alone(input)).cloned() {
        (search.observer)(Activity::Timing);
        if search.has_slow_tool() {
            return_failure!(search.case_by_case(&input));
        } else {
            return_failure!(search.settle(tester.measure_alone(input)?));
        }
    }
    let mut together: Vec<_> = large.iter().filter(|input| !goes_alone(input)).cloned().collect();
    // A tool that is known to be too slow for a file is not waited for on further ones.
    for input in together.extract_if(.., |_| search.has_slow_tool()) {
        return_failure!(search.case_by_case(&input));
    }
    // Otherwise no fresh process would meet a small input.
    let sample = search.suite.aimed.last().cloned();
    search.first_failure(together.into_iter().chain(sample).map(Ok), Start::Fresh)
}
