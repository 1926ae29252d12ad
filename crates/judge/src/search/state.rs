//! A search under way, and what it has found so far.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::options::Options;
use crate::interface::{Activity, Observer, Warning};
use crate::report::{Cause, Doubt, OtherFailure};
use crate::suite::Suite;
use crate::trial::{Input, Tester, Trial, lock};

/// What a search comes to.
#[derive(Default)]
pub struct Outcome {
    /// The smallest failure, other than in the look of the output.
    pub failure: Option<Trial>,
    /// The user's input that it was shrunk from.
    pub origin: Option<String>,
    pub other_failures: Vec<OtherFailure>,
    /// A run whose answers were right but badly printed.
    pub flawed: Option<Trial>,
    pub slowdown: Option<Cause>,
    /// Whether the list of random inputs was given up before its end.
    pub is_cut_short: bool,
    /// Why the solution cannot be accepted even if nothing has failed.
    pub undecided: Option<Doubt>,
    pub warnings: Vec<Warning>,
}

pub struct Search<'a> {
    pub tester: &'a Tester<'a>,
    pub suite: &'a Suite,
    pub options: &'a Options,
    pub observer: Observer<'a>,
    /// How many inputs the progress bar expects, and how many have passed.
    pub planned: usize,
    pub done: AtomicUsize,
    pub outcome: Mutex<Outcome>,
}

impl Search<'_> {
    pub fn count_input(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if done <= self.planned {
            (self.observer)(Activity::Searching { done, of: self.planned });
        }
    }

    /// Keeps the first warning of each kind.
    pub fn warn(&self, warning: Warning) {
        let warnings = &mut lock(&self.outcome).warnings;
        if warnings.iter().all(|other| other.id != warning.id) {
            warnings.push(warning);
        }
    }

    /// Whether mere slowness on `input` can change nothing in the verdict.
    pub fn ignores_slowness_on(&self, input: &Input) -> bool {
        (input.is_harsh && !self.options.strict) || lock(&self.outcome).undecided.is_some()
    }

    pub fn has_flawed_output(&self) -> bool {
        lock(&self.outcome).flawed.is_some()
    }

    /// One of the judge's own waits, on a machine as slow as the user says.
    pub fn scaled(&self, time: Duration) -> Duration {
        time.mul_f64(self.options.time_factor)
    }
}
