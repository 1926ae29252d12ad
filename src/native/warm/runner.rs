//! A few warm processes as the judge's runner.

use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::harness::Harness;
use crate::judge::{Cancel, Caps, Result, Run, Runner, Trace};
use crate::native::cores::CorePermit;
use crate::native::runner::ProcessRunner;

pub struct WarmRunner<'a> {
    /// Its program is the harness.
    program: ProcessRunner<'a>,
    /// The places that no run holds. Those with a process come last, and are taken first.
    idle: Mutex<Vec<Option<Harness>>>,
    freed: Condvar,
}

impl<'a> WarmRunner<'a> {
    /// Up to `processes` are started, as runs overlap.
    pub fn new(program: ProcessRunner<'a>, processes: usize) -> Self {
        let idle = Mutex::new((0..processes).map(|_| None).collect());
        Self { program, idle, freed: Condvar::new() }
    }

    fn run_in(
        &self,
        place: &mut Option<Harness>,
        input: &str,
        caps: Caps,
        cancel: Cancel,
        arrived: Instant,
    ) -> Result<Run> {
        let (invocation, quota) = (self.program.invocation, self.program.quota(caps));
        let _permit = CorePermit::acquire(quota.sharing);
        invocation.proceed(cancel)?;
        let (queued, mut start_up) = (arrived.elapsed(), Duration::ZERO);
        place.take_if(|harness| !harness.can_run(quota));
        let harness = match place {
            Some(harness) => harness,
            None => {
                let harness = Harness::start(invocation, self.program.scratch, quota)?;
                start_up = harness.used();
                place.insert(harness)
            }
        };
        let run = harness.run(invocation, input, quota, cancel)?;
        Ok(Run { queued, overhead: run.overhead + start_up, ..run })
    }
}

impl Runner for WarmRunner<'_> {
    fn run(&self, input: &str, caps: Caps, cancel: Cancel) -> Result<Run> {
        let (arrived, idle) =
            (Instant::now(), || self.idle.lock().unwrap_or_else(PoisonError::into_inner));
        let waited = self.freed.wait_while(idle(), |idle| idle.is_empty());
        let mut place = waited.unwrap_or_else(PoisonError::into_inner).pop().flatten();
        let run = self.run_in(&mut place, input, caps, cancel, arrived);
        idle().push(place);
        self.freed.notify_one();
        run
    }

    fn trace(&self, run: &Run) -> Option<Trace> {
        self.program.trace(run)
    }
}
