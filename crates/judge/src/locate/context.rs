//! What every step of the search of a source needs, and the work that it may still do.

use std::sync::Mutex;
use std::time::Duration;

use crate::interface::{Activity, Caps, Comparison, Observer, Prices, Result, Run};
use crate::search::Options;
use crate::suite::Suite;
use crate::trial::{Input, Tester, lock};
use crate::tuning::{
    EDITED_RUN_TIME, LOCATE_CLOCK_FACTOR, LOCATE_TIME, LONG_RUN_STEPS, PRINTING_PRICE,
    UNPRICED_TIME, WALL_FACTOR,
};

pub struct Context<'a> {
    pub tester: &'a Tester<'a>,
    pub suite: &'a Suite,
    pub options: &'a Options,
    pub observer: Observer<'a>,
    pub prices: Prices,
    /// The most [`work`](Self::work).
    pub time: Duration,
    work: Mutex<Duration>,
    /// How long our runs have stood in line for a core, which others may be using.
    queued: Mutex<Duration>,
}

impl<'a> Context<'a> {
    pub fn new(
        tester: &'a Tester<'a>,
        suite: &'a Suite,
        options: &'a Options,
        prices: Prices,
        observer: Observer<'a>,
    ) -> Self {
        let time = options.budget.unwrap_or_default().max(LOCATE_TIME);
        let (work, queued) = Default::default();
        Self { tester, suite, options, observer, prices, time, work, queued }
    }

    /// What has been done so far, at its prices. Only a search that takes many times as long on
    /// this machine is counted by the clock.
    pub fn work(&self) -> Duration {
        let queued = *lock(&self.queued) / self.tester.host.workers() as u32;
        let by_clock = self.tester.clock().saturating_sub(queued) / LOCATE_CLOCK_FACTOR;
        let work = by_clock.div_f64(self.options.time_factor.max(1.0)).max(*lock(&self.work));
        let [done, of] = [work, self.time].map(|time| time.as_millis() as usize);
        (self.observer)(Activity::Locating { done, of });
        work
    }

    /// Only for work that would be done with any number of cores.
    pub fn charge(&self, work: Duration) {
        *lock(&self.work) += work;
    }

    pub fn price_of(&self, run: &Run, steps: u32) -> Duration {
        let printing = PRINTING_PRICE * run.output.len() as u32;
        let price = self.prices.run + self.prices.step * steps + printing;
        let time = run.cost.cpu;
        let margin = UNPRICED_TIME[usize::from(steps >= LONG_RUN_STEPS)];
        let is_unpriced = time > 2 * price + margin.mul_f64(self.options.time_factor.max(1.0));
        if is_unpriced { time / 2 } else { price }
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
