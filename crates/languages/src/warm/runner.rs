//! A few warm processes as the judge's runner.

use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use judge::{Cancel, Caps, Result, Run, Runner, Trace};
use sandbox::cores::{CorePermit, core_count};
use sandbox::process::Cancellation;

use super::harness::Harness;
use crate::runner::ProcessRunner;

/// Each warm process pays for its own warm-up, so more than a few gain little on small inputs.
const MOST_PROCESSES: usize = 4;

/// The warm processes of one program.
pub struct WarmPool {
    /// The places that no run holds. Those with a process come last, and are taken first.
    idle: Mutex<Vec<Option<Harness>>>,
    freed: Condvar,
}

impl WarmPool {
    /// Up to `processes` are started, as runs overlap.
    pub fn new(processes: usize) -> Self {
        Self { idle: Mutex::new((0..processes).map(|_| None).collect()), freed: Condvar::new() }
    }

    /// For a solution that has the machine to itself.
    pub fn usual_size() -> usize {
        core_count().min(MOST_PROCESSES)
    }

    /// As [`ProcessRunner::exchange`], where `program` is the harness.
    pub fn exchange(
        &self,
        program: ProcessRunner,
        input: &str,
        setting: Option<&str>,
        caps: Caps,
        cancel: Cancel,
    ) -> Result<(Run, String)> {
        let (arrived, idle) =
            (Instant::now(), || self.idle.lock().unwrap_or_else(PoisonError::into_inner));
        let waited = self.freed.wait_while(idle(), |idle| idle.is_empty());
        let mut place = waited.unwrap_or_else(PoisonError::into_inner).pop().flatten();
        let run = run_in(&mut place, program, (input, setting), caps, cancel, arrived);
        idle().push(place);
        self.freed.notify_one();
        run
    }
}

fn run_in(
    place: &mut Option<Harness>,
    program: ProcessRunner,
    given: (&str, Option<&str>),
    caps: Caps,
    cancel: Cancel,
    arrived: Instant,
) -> Result<(Run, String)> {
    let (invocation, quota) = (program.invocation, program.quota(caps));
    let _permit = CorePermit::acquire(quota.sharing, program.token)?;
    let cancel = Cancellation { token: program.token, run: cancel };
    cancel.check()?;
    let (queued, mut start_up) = (arrived.elapsed(), Duration::ZERO);
    place.take_if(|harness| !harness.can_run(quota));
    let harness = match place {
        Some(harness) => harness,
        None => {
            let harness = Harness::start(invocation, program.scratch, quota, program.token)?;
            start_up = harness.used();
            place.insert(harness)
        }
    };
    let (run, record) = harness.run(invocation, given, quota, cancel)?;
    Ok((Run { queued, overhead: run.overhead + start_up, ..run }, record))
}

pub struct WarmRunner<'a> {
    /// Its program is the harness.
    pub program: ProcessRunner<'a>,
    pub pool: WarmPool,
}

impl Runner for WarmRunner<'_> {
    fn run(&self, input: &str, caps: Caps, cancel: Cancel) -> Result<Run> {
        Ok(self.pool.exchange(self.program, input, None, caps, cancel)?.0)
    }

    fn trace(&self, run: &Run) -> Option<Trace> {
        self.program.trace(run)
    }
}
