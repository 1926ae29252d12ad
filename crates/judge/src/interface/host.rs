//! The machine that the judge runs on, and the person who waits for it.

use std::time::Duration;

/// The time, and workers.
pub trait Host: Sync {
    /// How long it is since some fixed moment.
    fn now(&self) -> Duration;

    /// How many runs can go on at once; at least 1.
    fn workers(&self) -> usize;

    /// Calls `work` on every worker at once, and returns when all of them have.
    fn on_every_worker(&self, work: &(dyn Fn() + Sync));
}

/// What is being done for a solution, for a progress bar.
#[derive(Clone, Copy, Debug)]
pub enum Activity {
    /// Trying it on every problem's example.
    Recognising,
    Building,
    /// Building the problem's own programs, and making its inputs.
    Preparing,
    Searching {
        done: usize,
        of: usize,
    },
    Timing,
    Shrinking {
        bytes: usize,
    },
    Explaining,
    /// In the source, for this many milliseconds of so many.
    Locating {
        done: usize,
        of: usize,
    },
    Confirming,
    /// Waiting for the assistant's answer.
    Asking,
    /// Judging a proposed fix as a whole.
    Proving,
    Reducing {
        changes: usize,
    },
}

/// Is told of each [`Activity`].
pub type Observer<'a> = &'a (dyn Fn(Activity) + Sync);
