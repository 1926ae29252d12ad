//! What every step of the search of a source needs, and the time that is left for it.

use std::sync::Mutex;
use std::time::Duration;

use crate::interface::{Activity, Caps, Comparison, Observer, Result, Run};
use crate::search::Options;
use crate::suite::Suite;
use crate::trial::{Input, Tester, lock};
use crate::tuning::{EDITED_RUN_TIME, LOCATE_TIME, WALL_FACTOR};

pub struct Context<'a> {
    pub tester: &'a Tester<'a>,
    pub suite: &'a Suite,
    pub options: &'a Options,
    pub observer: Observer<'a>,
    pub time: Duration,
    /// How long our runs have stood in line for a core, which others may be using.
    queued: Mutex<Duration>,
}

impl<'a> Context<'a> {
    pub fn new(
        tester: &'a Tester<'a>,
        suite: &'a Suite,
        options: &'a Options,
        observer: Observer<'a>,
    ) -> Self {
        let usual = LOCATE_TIME.mul_f64(options.time_factor.max(1.0));
        let time = options.budget.unwrap_or_default().max(usual);
        Self { tester, suite, options, observer, time, queued: Mutex::default() }
    }

    /// The time used so far.
    pub fn clock(&self) -> Duration {
        let queued = *lock(&self.queued) / self.tester.host.workers() as u32;
        let used = self.tester.clock().saturating_sub(queued);
        let [done, of] = [used, self.time].map(|time| time.as_millis() as usize);
        (self.observer)(Activity::Locating { done, of });
        used
    }

    pub fn caps(&self, steps: u32) -> Caps {
        let cpu = (EDITED_RUN_TIME + Duration::from_micros(steps.into()))
            .mul_f64(self.options.time_factor.max(1.0));
        Caps { cpu, wall: WALL_FACTOR * cpu, ..self.tester.limits.caps() }
    }

    /// How the output of `run` stands to the answers; `None` if it did not end well.
    pub fn compare(&self, input: &Input, run: &Run) -> Result<Option<Comparison>> {
        *lock(&self.queued) += run.queued;
        let compare = || self.tester.problem.compare(&input.cases, &input.answers, &run.output);
        run.succeeded().then(compare).transpose()
    }
}
