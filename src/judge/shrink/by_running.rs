//! Shrinking by running the solution on each candidate.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Mutex;
use std::time::Duration;

use super::candidates::simpler;
use crate::judge::interface::{Activity, Cancel, Error, Observer, Result};
use crate::judge::trial::{Fault, Input, Tester, TimeBudget, Trial, find_first, lock};
use crate::judge::tuning::{
    SHRINK_BATCH, SHRINK_GRACE, SHRINK_LARGE, SHRINK_LARGE_HANG, SHRINK_MINIMAL, SHRINK_RUN_FACTOR,
    SHRINK_TINY, SHRINK_TINY_HANG, SHRINK_WITNESS,
};
use crate::puzzle::Case;

/// The smallest input found in the time allowed. It was really seen to fail as `best` does.
/// `is_witness` knows the files that have been shrunk against a model already.
pub fn shrink_by_running(
    tester: &Tester,
    mut best: Trial,
    is_witness: &dyn Fn(&[Case]) -> bool,
    observer: Observer,
) -> Result<Trial> {
    let Some(fault) = best.fault.clone() else { return Ok(best) };
    let (shrinker, started) =
        (Shrinker { tester, fault, cleared: Mutex::default() }, tester.clock());
    // Candidates before the last success have mostly just failed, so they wait for the next lap.
    let mut from = 0;
    loop {
        observer(Activity::Shrinking { bytes: best.input.text.len() });
        let allowed = time_allowed(&best, is_witness(&best.input.cases));
        let deadline = started + allowed * tester.effort.shrink_factor;
        match shrinker.first_failing(&best, from, deadline)? {
            Some((position, trial)) => {
                from = if trial.input.cases.len() < best.input.cases.len() { 0 } else { position };
                best = trial;
            }
            None if from > 0 && tester.clock() < deadline => from = 0,
            None => return Ok(best),
        }
    }
}

fn time_allowed(best: &Trial, is_witness: bool) -> Duration {
    match &best.input {
        _ if is_witness => SHRINK_WITNESS,
        input if input.is_tiny() && best.ran_away() => SHRINK_TINY_HANG,
        input if input.is_minimal() => SHRINK_MINIMAL,
        input if input.is_tiny() => SHRINK_TINY,
        _ if best.never_ended() => SHRINK_LARGE_HANG,
        _ => SHRINK_LARGE,
    }
}

struct Shrinker<'a> {
    tester: &'a Tester<'a>,
    fault: Fault,
    /// The hashes of the candidates that did not show the fault.
    cleared: Mutex<HashSet<u64>>,
}

impl Shrinker<'_> {
    /// The first of `best`'s candidates, from position `from` on, that has the fault.
    fn first_failing(
        &self,
        best: &Trial,
        from: usize,
        deadline: Duration,
    ) -> Result<Option<(usize, Trial)>> {
        let tester = self.tester;
        let budget = if self.fault.is_runaway() {
            TimeBudget::Brief
        } else {
            TimeBudget::UpTo(SHRINK_RUN_FACTOR * best.run.cost.cpu + tester.start_up_allowance())
        };
        // A problem's shrinker cannot move between threads, so its candidates go out in batches.
        let mut candidates = simpler(&best.input.cases, best.wrong_case()).enumerate().skip(from);
        while tester.clock() < deadline {
            let batch: Vec<_> =
                candidates.by_ref().take(SHRINK_BATCH * tester.host.workers()).collect();
            if batch.is_empty() {
                break;
            }
            let found = find_first(tester.host, batch.into_iter(), |(position, cases), cancel| {
                // A slow solution may be given many seconds for one run.
                let cancel = || cancel() || tester.clock() > deadline + SHRINK_GRACE;
                Some((position, self.attempt(cases, budget, &cancel).transpose()?))
            });
            if let Some((_, (position, trial))) = found {
                return Ok(Some((position, trial?)));
            }
        }
        Ok(None)
    }

    /// The trial on `cases`, if it has the fault.
    fn attempt(
        &self,
        cases: Vec<Case>,
        budget: TimeBudget,
        cancel: Cancel,
    ) -> Result<Option<Trial>> {
        let Some(input) = Input::fair(self.tester.problem, cases)? else { return Ok(None) };
        let key = BuildHasherDefault::<DefaultHasher>::default().hash_one(&input.text);
        if lock(&self.cleared).contains(&key) {
            return Ok(None);
        }
        match self.tester.attempt(input, budget, cancel) {
            Err(Error::Cancelled) => Ok(None),
            Ok(trial) if !trial.fault.as_ref().is_some_and(|fault| fault.is_like(&self.fault)) => {
                lock(&self.cleared).insert(key);
                Ok(None)
            }
            result => result.map(Some),
        }
    }
}
