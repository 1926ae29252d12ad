//! From a run that looks wrong to a real failure, shrunk; or back to the search, if it was none.

use std::sync::Mutex;

use super::state::Search;
use crate::interface::{Cancel, Legality, NEVER, Result};
use crate::shrink::shrink_by_running;
use crate::trial::{Fault, Input, Pass, TimeBudget, Trial, find_first, lock};
use crate::tuning::{HARSH_SHARE, NEW_WORST};

/// The process in which an input is first tried.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// Warm, where the solution allows it.
    Warm,
    /// For inputs whose time matters.
    Fresh,
}

impl Search<'_> {
    /// The first of `inputs` that really fails, shrunk.
    pub fn first_failure(
        &self,
        inputs: impl Iterator<Item = Result<Input>> + Send,
        start: Start,
    ) -> Result<Option<Trial>> {
        let mut inputs = inputs.enumerate();
        // Those that another worker had begun when a suspect came up. They go on if it is cleared.
        let mut unfinished = Vec::new();
        let passes = Mutex::new(Vec::new());
        // What other workers got through beyond a failure is a matter of timing, and is not counted.
        let count_up_to = |last| {
            let passes = lock(&passes);
            let counted = passes.iter().filter(|&&(number, _)| number < last);
            self.tester.count(counted.map(|&(_, pass)| pass));
        };
        loop {
            let begun = Mutex::new(Vec::new());
            let queue = unfinished.into_iter().chain(inputs.by_ref());
            let suspect = find_first(self.tester.host, queue, |(number, input), cancel| {
                lock(&begun).push((number, input.clone()));
                match input.and_then(|input| self.try_input(input, start, cancel)) {
                    Ok(trial) if !self.is_suspect(&trial) => {
                        lock(&begun).retain(|&(other, _)| other != number);
                        lock(&passes).extend(Pass::of(&trial).map(|pass| (number, pass)));
                        self.count_input();
                        None
                    }
                    suspect => Some((number, suspect)),
                }
            });
            let Some((_, (number, trial))) = suspect else {
                count_up_to(usize::MAX);
                return Ok(None);
            };
            count_up_to(number);
            if let Some(failure) = self.settle(self.remeasure(trial?)?)? {
                return Ok(Some(failure));
            }
            unfinished = std::mem::take(&mut *lock(&begun));
            unfinished.retain(|&(other, _)| other != number);
            unfinished.sort_by_key(|&(number, _)| number);
        }
    }

    /// An excused time decides nothing, and is not worth a second wait.
    pub fn remeasure(&self, trial: Trial) -> Result<Trial> {
        if self.is_excused(&trial) { Ok(trial) } else { self.tester.remeasure(trial) }
    }

    /// The smallest real failure that `trial` leads to, if it is one. It is from a fresh process.
    pub fn settle(&self, trial: Trial) -> Result<Option<Trial>> {
        match trial.fault {
            Some(Fault::Flawed(_)) if trial.is_warm => self.settle(self.tester.refresh(trial)?),
            None | Some(Fault::Flawed(_)) => {
                self.tester.count(Pass::of(&trial));
                if trial.fault.is_some() {
                    lock(&self.outcome).flawed.get_or_insert(trial);
                }
                Ok(None)
            }
            _ if trial.ran_away() => self.settle_runaway(trial),
            // Its shrunk copy may be illegal, so the verdict must not rest on that alone.
            _ if trial.is_warm && self.tester.problem.profile().legality != Legality::Certain => {
                self.settle(self.tester.refresh(trial)?)
            }
            _ => match self.shrink(&trial)? {
                Some(smallest) => Ok(Some(smallest)),
                None => self.settle(self.tester.refresh(trial)?),
            },
        }
    }

    /// `trial` shrunk, as a fresh process has it. `None` if a warm process has misled the
    /// shrinking, and then its harness is not used again.
    pub fn shrink(&self, trial: &Trial) -> Result<Option<Trial>> {
        let (tester, site) = (self.tester, self.tester.problem.profile().site);
        // Otherwise a fault that warm runs lack would not shrink at all.
        while !trial.is_warm && self.is_hidden_when_warm(trial)? {
            tester.distrust(tester.harness());
        }
        let smallest = shrink_by_running(tester, trial.clone(), self.observer)?;
        let fresh = tester.refresh(smallest.clone())?;
        if !fresh.is_like(&smallest, site) {
            return Ok(None);
        }
        // State that outlives a run can hide the fault from all but a process's first.
        if self.is_hidden_when_warm(&fresh)? {
            tester.distrust(tester.harness());
            return self.shrink(&fresh);
        }
        Ok(Some(fresh))
    }

    fn is_hidden_when_warm(&self, failure: &Trial) -> Result<bool> {
        let tester = self.tester;
        if !tester.is_warm() || failure.never_ended() {
            return Ok(false);
        }
        let warm = tester.screen(failure.input.clone(), TimeBudget::Limit, NEVER)?;
        Ok(!warm.is_like(failure, tester.problem.profile().site))
    }

    fn try_input(&self, input: Input, start: Start, cancel: Cancel) -> Result<Trial> {
        let tester = self.tester;
        let budget = if self.ignores_slowness_on(&input) {
            TimeBudget::UpTo(tester.limits.time / HARSH_SHARE)
        } else if input.is_small() && !tester.has_slow_inputs() {
            TimeBudget::Brief
        } else {
            TimeBudget::NearLimit
        };
        match start {
            Start::Warm => tester.screen(input, budget, cancel),
            Start::Fresh => tester.attempt(input, budget, cancel),
        }
    }

    fn is_suspect(&self, trial: &Trial) -> bool {
        let cpu = trial.run.cost.cpu;
        match trial.fault {
            Some(Fault::Flawed(_)) => !self.has_flawed_output(),
            Some(Fault::Time) if !trial.input.is_small() => !self.ignores_slowness_on(&trial.input),
            Some(_) => true,
            None => {
                self.tester.is_near_limit(cpu)
                    && cpu > self.tester.tally().worst.cpu.mul_f64(NEW_WORST)
            }
        }
    }
}
