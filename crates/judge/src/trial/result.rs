//! One run of a solution on one input, and what was wrong with it.

use kit::puzzle::Site;
use kit::{Text, seconds, text};

use super::fault::{Fault, Verdict};
use super::input::Input;
use crate::interface::{Comparison, Ending, Mismatch, Run, Trace};

#[derive(Clone, Debug)]
pub struct Trial {
    pub input: Input,
    pub run: Run,
    pub comparison: Comparison,
    pub fault: Option<Fault>,
    /// It was stopped well before the time limit, so it is only suspected of hanging.
    pub was_cut_short: bool,
    /// It ran in a warm process, so it is only a suspect and is never reported.
    pub is_warm: bool,
    /// Which one, as in [`Variant::Warm`](crate::Variant).
    pub harness: usize,
    /// The loop that was shown to repeat itself on this input.
    pub endless_loop: Option<Trace>,
    /// Shrinking ran out of time here, so a simpler input may fail too.
    pub may_shrink_further: bool,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        self.fault.as_ref().map_or(Verdict::Accepted, Fault::verdict)
    }

    /// Its CPU time in words. A run that was out of time may have been stopped.
    pub fn time_taken(&self) -> Text {
        let time = seconds(self.run.cost.cpu);
        if self.fault == Some(Fault::Time) {
            text!("at least {time}", "{time} 이상"; time)
        } else {
            time
        }
    }

    /// Whether something worse than the look of the output went wrong.
    pub fn failed(&self) -> bool {
        !matches!(self.fault, None | Some(Fault::Flawed(_)))
    }

    pub fn crashed(&self) -> bool {
        matches!(self.fault, Some(Fault::Crash(_)))
    }

    /// Whether it was still computing when its time was up, and is not known to be in an endless loop.
    pub fn is_merely_slow(&self) -> bool {
        self.run.ending == Ending::OutOfTime && self.endless_loop.is_none()
    }

    pub fn ran_away(&self) -> bool {
        self.fault.as_ref().is_some_and(Fault::is_runaway)
    }

    /// Whether it looks like a loop or a recursion without end.
    pub fn never_ended(&self) -> bool {
        self.ran_away() || self.fault == Some(Fault::StackOverflow)
    }

    /// Whether `other`, on the same input, gave the same result. Debug lines may differ.
    pub fn is_like(&self, other: &Self, site: &Site) -> bool {
        let printed = |trial: &Self| {
            Mismatch::of(site, &trial.input.answers, &trial.run.output, trial.wrong_case()).printed
        };
        match (&self.fault, &other.fault) {
            (Some(Fault::Wrong), Some(Fault::Wrong)) => {
                self.run.output == other.run.output
                    || (self.comparison == other.comparison && printed(self) == printed(other))
            }
            (Some(one), Some(other)) => one.is_like(other),
            (one, other) => one == other,
        }
    }

    /// The case that went wrong. After a crash, buffered answers are lost, so it may be a later one.
    pub fn wrong_case(&self) -> usize {
        match self.comparison {
            Comparison::Wrong { case, .. } => case,
            _ => self.input.cases.len() - 1,
        }
    }
}
