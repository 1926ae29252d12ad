//! From a run that looks wrong to a real failure, shrunk; or back to the search, if it was none.

use std::sync::Mutex;

use super::state::Search;
use crate::judge::interface::{Activity, Ending, NEVER, Result};
use crate::judge::shrink::shrink_by_running;
use crate::judge::trial::{Fault, Input, TimeBudget, Trial, find_first, lock};
use crate::judge::tuning::{FIRST_HANG_TIME, HANG_FACTOR, HANG_TIME, HARSH_SHARE, NEW_WORST};

impl Search<'_> {
    /// The first of `inputs` that really fails, shrunk.
    pub fn first_failure(
        &self,
        inputs: impl Iterator<Item = Result<Input>> + Send,
    ) -> Result<Option<Trial>> {
        let mut inputs = inputs.enumerate();
        // Those that another worker had begun when a suspect came up. They go on if it is cleared.
        let mut unfinished = Vec::new();
        loop {
            let begun = Mutex::new(Vec::new());
            let queue = unfinished.into_iter().chain(inputs.by_ref());
            let suspect = find_first(self.tester.host, queue, |(number, input), cancel| {
                lock(&begun).push((number, input.clone()));
                let trial = input.and_then(|input| {
                    let budget = self.budget_for(&input);
                    self.tester.attempt(input, budget, cancel)
                });
                let is_suspect = trial.as_ref().map_or(true, |trial| self.is_suspect(trial));
                if !is_suspect {
                    lock(&begun).retain(|&(other, _)| other != number);
                    self.count_input();
                }
                is_suspect.then_some((number, trial))
            });
            let Some((_, (number, trial))) = suspect else { return Ok(None) };
            let trial = trial?;
            let trial = if trial.was_cut_short { trial } else { self.tester.remeasure(trial)? };
            if let Some(failure) = self.settle(trial)? {
                return Ok(Some(failure));
            }
            unfinished = std::mem::take(&mut *lock(&begun));
            unfinished.retain(|&(other, _)| other != number);
            unfinished.sort_by_key(|&(number, _)| number);
        }
    }

    /// The smallest real failure that `trial` leads to, if it is one.
    pub fn settle(&self, trial: Trial) -> Result<Option<Trial>> {
        match trial.fault {
            None => Ok(None),
            Some(Fault::Flawed(_)) => {
                lock(&self.findings).flawed.get_or_insert(trial);
                Ok(None)
            }
            _ if trial.ran_away() => self.settle_runaway(trial),
            _ => self.shrink(trial).map(Some),
        }
    }

    pub fn shrink(&self, trial: Trial) -> Result<Trial> {
        shrink_by_running(self.tester, trial, &|cases| self.suite.is_witness(cases), self.observer)
    }

    fn budget_for(&self, input: &Input) -> TimeBudget {
        match input {
            _ if input.is_small() => TimeBudget::Brief,
            _ if self.is_too_harsh(input) => {
                TimeBudget::UpTo(self.tester.limits.time / HARSH_SHARE)
            }
            _ => TimeBudget::Limit,
        }
    }

    fn is_suspect(&self, trial: &Trial) -> bool {
        let cpu = trial.run.cost.cpu;
        match trial.fault {
            Some(Fault::Flawed(_)) => !self.has_flawed_output(),
            Some(Fault::Time) if !trial.input.is_small() => !self.is_too_harsh(&trial.input),
            Some(_) => true,
            None => {
                self.tester.is_near_limit(cpu)
                    && cpu > self.tester.tally().worst.cpu.mul_f64(NEW_WORST)
            }
        }
    }

    /// Whether mere slowness on `input` leaves the verdict alone.
    fn is_too_harsh(&self, input: &Input) -> bool {
        input.is_harsh && !self.options.strict
    }

    /// An endless loop survives shrinking; slowness does not.
    fn settle_runaway(&self, trial: Trial) -> Result<Option<Trial>> {
        // A time-out that is sure already is bettered only by a tiny input, or by another fault.
        let is_more_than_slow =
            |trial: &Trial| trial.input.is_tiny() || trial.fault != Some(Fault::Time);
        let smallest = self.shrink(trial.clone())?;
        let is_smaller = smallest.input.text != trial.input.text;
        if (is_smaller && is_more_than_slow(&smallest)) || trial.was_cut_short {
            let confirmed = self.confirm_hang(smallest)?;
            if confirmed.ran_away() && is_more_than_slow(&confirmed) {
                return Ok(Some(confirmed));
            }
            self.tester.note_false_alarm();
            if !confirmed.ran_away()
                && let Some(failure) = self.settle(confirmed)?
            {
                return Ok(Some(failure));
            }
        }
        let trial = if trial.was_cut_short { self.tester.measure(trial.input)? } else { trial };
        if !trial.ran_away() {
            return self.settle(trial);
        }
        let is_excused = trial.run.ending == Ending::OutOfTime
            && (self.is_too_harsh(&trial.input) || self.excuse_slow_tool(&trial));
        // Debug output may be what takes the time, and it has its own verdict.
        Ok((!self.has_flawed_output() && !is_excused).then_some(trial))
    }

    /// Runs a suspected hang for long enough to be sure.
    fn confirm_hang(&self, suspect: Trial) -> Result<Trial> {
        if !suspect.was_cut_short {
            return Ok(suspect);
        }
        (self.observer)(Activity::Timing);
        let is_limit_for_many = self.tester.problem.profile().site.numbers_cases();
        let budget = match self.tester.quickest() {
            _ if self.options.strict || !suspect.input.is_tiny() => TimeBudget::Limit,
            Some(quickest) => TimeBudget::UpTo(self.scaled(HANG_TIME).max(HANG_FACTOR * quickest)),
            None if is_limit_for_many => TimeBudget::UpTo(self.scaled(FIRST_HANG_TIME)),
            None => TimeBudget::Limit,
        };
        self.tester.attempt(suspect.input, budget, NEVER)
    }

    /// Whether the real judge's faster tool excuses this time-out. Warns if so.
    fn excuse_slow_tool(&self, trial: &Trial) -> bool {
        let excuse =
            self.tester.solution.environment.slowness_excuse.filter(|_| !self.options.strict);
        let Some(warning) = excuse else { return false };
        self.warn(warning(self.tester.problem.profile().site.name, trial.run.cost.cpu));
        true
    }
}
