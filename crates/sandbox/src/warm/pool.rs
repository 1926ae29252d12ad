//! A few warm processes of one program.

use std::path::Path;
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use judge::{Result, Run};

use super::harness::Harness;
use crate::cores::{CorePermit, core_count};
use crate::process::{Cancellation, Invocation};
use crate::watchdog::Quota;

/// Each warm process pays for its own warm-up, so more than a few gain little on small inputs.
const MOST_PROCESSES: usize = 4;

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

    /// As [`exchange`](crate::exchange), where `invocation` starts the harness. Each process gets
    /// a folder of its own in `parent`.
    pub fn exchange(
        &self,
        invocation: &Invocation,
        parent: &Path,
        given: (&str, Option<&str>),
        quota: Quota,
        cancel: Cancellation,
    ) -> Result<(Run, String)> {
        let (arrived, idle) =
            (Instant::now(), || self.idle.lock().unwrap_or_else(PoisonError::into_inner));
        let waited = self.freed.wait_while(idle(), |idle| idle.is_empty());
        let mut place = waited.unwrap_or_else(PoisonError::into_inner).pop().flatten();
        let run = run_in(&mut place, invocation, parent, given, quota, cancel, arrived);
        idle().push(place);
        self.freed.notify_one();
        run
    }
}

fn run_in(
    place: &mut Option<Harness>,
    invocation: &Invocation,
    parent: &Path,
    given: (&str, Option<&str>),
    quota: Quota,
    cancel: Cancellation,
    arrived: Instant,
) -> Result<(Run, String)> {
    let _permit = CorePermit::acquire(quota.sharing, cancel.token)?;
    cancel.check()?;
    let (queued, mut start_up) = (arrived.elapsed(), Duration::ZERO);
    place.take_if(|harness| !harness.can_run(quota));
    let harness = match place {
        Some(harness) => harness,
        None => {
            let harness = Harness::start(invocation, parent, quota, cancel.token)?;
            start_up = harness.used();
            place.insert(harness)
        }
    };
    let (run, record) = harness.run(invocation, given, quota, cancel)?;
    Ok((Run { queued, overhead: run.overhead + start_up, ..run }, record))
}
