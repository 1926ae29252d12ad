//! Shrinking by running the solution on each candidate.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use kit::puzzle::Case;

use super::candidates::simpler;
use crate::interface::{Activity, Cancel, Error, Observer, Result};
use crate::trial::{Fault, Tester, TimeBudget, Trial, find_first, lock};
use crate::tuning::{
    BATCH, SHRINK_LARGE_HANG, SHRINK_RUN_FACTOR, SHRINK_SLOWING_FACTOR, SHRINK_TIME,
};

/// The smallest input found. It was seen to fail as `best` does, though perhaps in a warm process.
pub fn shrink_by_running(tester: &Tester, mut best: Trial, observer: Observer) -> Result<Trial> {
    let Some(fault) = best.fault.clone() else { return Ok(best) };
    let (shrinker, started) =
        (Shrinker { tester, fault, cleared: Mutex::default() }, tester.spent());
    // Candidates before the last success have mostly just failed, so they wait for the next lap.
    let (mut from, first) = (0, best.run.cost.cpu);
    loop {
        observer(Activity::Shrinking { bytes: best.input.text.len() });
        let may_be_slow = !best.input.is_small()
            || best.run.cost.cpu > SHRINK_SLOWING_FACTOR * first
            || tester.has_false_alarms()
            || !tester.problem.profile().is_short_input_light;
        let deadline = started
            + if best.never_ended() && may_be_slow { SHRINK_LARGE_HANG } else { SHRINK_TIME };
        match shrinker.first_failing(&best, from, deadline)? {
            Some((position, trial)) => {
                from = if trial.input.cases.len() < best.input.cases.len() { 0 } else { position };
                best = trial;
            }
            None if tester.spent() >= deadline => {
                return Ok(Trial { may_shrink_further: true, ..best });
            }
            None if from > 0 => from = 0,
            None => return Ok(best),
        }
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
        while tester.spent() < deadline {
            let batch: Vec<_> = candidates.by_ref().take(BATCH * tester.host.workers()).collect();
            if batch.is_empty() {
                break;
            }
            let found = find_first(tester.host, batch.into_iter(), |(position, cases), cancel| {
                if tester.spent() >= deadline {
                    return None;
                }
                Some((position, self.attempt(cases, budget, cancel).transpose()?))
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
        let Some(input) = self.tester.fair(cases)? else { return Ok(None) };
        let key = input.key();
        if lock(&self.cleared).contains(&key) {
            return Ok(None);
        }
        // A warm process has compiled its code, whose frames are of another size.
        let trial = if self.fault == Fault::StackOverflow && !input.is_tiny() {
            self.tester.attempt(input, budget, cancel)
        } else {
            self.tester.screen(input, budget, cancel)
        };
        match trial {
            Err(Error::Cancelled) => Ok(None),
            Ok(trial) if !trial.fault.as_ref().is_some_and(|fault| fault.is_like(&self.fault)) => {
                lock(&self.cleared).insert(key);
                Ok(None)
            }
            result => result.map(Some),
        }
    }
}
