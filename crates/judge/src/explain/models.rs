//! Holding a modelled mistake's predictions against the solution's runs.

use kit::puzzle::{AnyMistake, AnyPuzzle, Case};
use kit::{Answer, Outcome};

use crate::interface::{Cancel, Comparison, Result, compare};
use crate::trial::{Fault, Input, Tester, TimeBudget, Trial};
use crate::tuning::BRIEF_FACTOR;

/// A solution under test, and the rules of its problem.
pub struct Models<'a> {
    pub tester: &'a Tester<'a>,
    pub puzzle: AnyPuzzle,
}

impl<'a> Models<'a> {
    /// `None` for a problem that has no rules to model.
    pub fn of(tester: &'a Tester<'a>) -> Option<Self> {
        Some(Self { tester, puzzle: tester.problem.puzzle()? })
    }

    /// Whether `trial` went as it would for a solution with `mistake`.
    pub fn agrees(&self, mistake: AnyMistake, trial: &Trial) -> bool {
        let outcomes = mistake.predict(&trial.input.cases);
        let answers: Option<Vec<Answer>> =
            outcomes.iter().map(|one| one.answer().cloned()).collect();
        match answers {
            Some(answers) => {
                let comparison = compare(self.puzzle.info.site, &answers, &trial.run.output);
                trial.run.succeeded() && !matches!(comparison, Comparison::Wrong { .. })
            }
            None if outcomes.ends_with(&[Outcome::Endless]) => trial.never_ended(),
            None => matches!(trial.fault, Some(Fault::Crash(_))) || self.is_undefined(&outcomes),
        }
    }

    /// Past the end of an array an unchecked program may do anything, which is evidence of nothing.
    pub fn is_undefined(&self, outcomes: &[Outcome]) -> bool {
        self.tester.solution.environment.is_unchecked && outcomes.ends_with(&[Outcome::Crash])
    }

    /// Whether a solution with `mistake` is sure to fail on `cases`, and may be judged on them.
    pub fn exposes(&self, mistake: AnyMistake, cases: &[Case]) -> bool {
        mistake.shows_on(cases)
            && !self.is_undefined(&mistake.predict(cases))
            && self.puzzle.is_fair(cases)
    }

    /// A brief run. One cut short against the prediction may only have been unlucky, and gets another.
    pub fn attempt(&self, input: Input, suspect: AnyMistake, cancel: Cancel) -> Result<Trial> {
        let trial = self.tester.recall(input, cancel)?;
        if !trial.was_cut_short || self.agrees(suspect, &trial) {
            return Ok(trial);
        }
        let longer = BRIEF_FACTOR * trial.run.cost.cpu.max(self.tester.start_up_allowance());
        self.tester.screen(trial.input, TimeBudget::UpTo(longer), cancel)
    }
}
