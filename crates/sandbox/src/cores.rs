//! Sharing the machine: one process to a core, or one process alone when its time decides a verdict.

use std::sync::{Condvar, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use judge::{CancelToken, Host, Result};

/// How often a run that waits for a core looks at its token.
const CANCEL_POLL: Duration = Duration::from_millis(20);

pub fn core_count() -> usize {
    static COUNT: OnceLock<usize> = OnceLock::new();
    *COUNT.get_or_init(|| thread::available_parallelism().map_or(1, usize::from))
}

/// This machine as the judge's host: its clock, and a thread for each core.
pub struct Machine(Instant);

impl Machine {
    pub fn new() -> Self {
        Self(Instant::now())
    }
}

impl Default for Machine {
    fn default() -> Self {
        Self::new()
    }
}

impl Host for Machine {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }

    fn workers(&self) -> usize {
        core_count()
    }

    fn on_every_worker(&self, work: &(dyn Fn() + Sync)) {
        thread::scope(|scope| {
            for _ in 1..core_count() {
                scope.spawn(work);
            }
            work();
        });
    }
}

/// Whether other processes may run beside one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sharing {
    Shared,
    /// Shared, and likely to be long.
    Compiler,
    Alone,
}

struct Occupancy {
    cores_taken: usize,
    compilers: usize,
    waiting_alone: usize,
}

impl Occupancy {
    /// While a run waits to be alone no other starts, or it might wait for ever. But as long as it
    /// must wait for a compiler anyway, short runs keep the other cores busy.
    fn admits(&self, sharing: Sharing) -> bool {
        let has_room = self.cores_taken < core_count();
        match sharing {
            Sharing::Alone => self.cores_taken == 0,
            Sharing::Compiler => has_room && self.waiting_alone == 0,
            Sharing::Shared => has_room && (self.waiting_alone == 0 || self.compilers > 0),
        }
    }
}

static OCCUPANCY: Mutex<Occupancy> =
    Mutex::new(Occupancy { cores_taken: 0, compilers: 0, waiting_alone: 0 });
static FREED: Condvar = Condvar::new();

/// The right to run one process. It holds for the whole program, however many solutions are
/// being judged at once.
pub struct CorePermit(Sharing);

impl CorePermit {
    pub fn acquire(sharing: Sharing, token: &CancelToken) -> Result<Self> {
        let alone = usize::from(sharing == Sharing::Alone);
        let mut now = OCCUPANCY.lock().unwrap_or_else(PoisonError::into_inner);
        now.waiting_alone += alone;
        while !now.admits(sharing) && !token.is_cancelled() {
            now = FREED.wait_timeout(now, CANCEL_POLL).unwrap_or_else(PoisonError::into_inner).0;
        }
        now.waiting_alone -= alone;
        token.check()?;
        let permit = Self(sharing);
        now.cores_taken += permit.cores();
        now.compilers += usize::from(sharing == Sharing::Compiler);
        Ok(permit)
    }

    fn cores(&self) -> usize {
        if self.0 == Sharing::Alone { core_count() } else { 1 }
    }
}

impl Drop for CorePermit {
    fn drop(&mut self) {
        let mut now = OCCUPANCY.lock().unwrap_or_else(PoisonError::into_inner);
        now.cores_taken -= self.cores();
        now.compilers -= usize::from(self.0 == Sharing::Compiler);
        FREED.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn a_run_that_is_alone_shares_the_machine_with_none() {
        let running = AtomicUsize::new(0);
        thread::scope(|scope| {
            for sharing in [Sharing::Shared, Sharing::Compiler, Sharing::Alone].repeat(6) {
                let running = &running;
                scope.spawn(move || {
                    let _permit = CorePermit::acquire(sharing, &CancelToken::new()).unwrap();
                    running.fetch_add(1, Ordering::SeqCst);
                    thread::sleep(Duration::from_millis(3));
                    let together = running.fetch_sub(1, Ordering::SeqCst);
                    assert!(together <= if sharing == Sharing::Alone { 1 } else { core_count() });
                });
            }
        });
    }

    #[test]
    fn a_cancelled_wait_ends_and_holds_up_nobody() {
        let (cancelled, other) = (CancelToken::new(), CancelToken::new());
        let held = CorePermit::acquire(Sharing::Alone, &other).unwrap();
        thread::scope(|scope| {
            let waiter = scope.spawn(|| CorePermit::acquire(Sharing::Alone, &cancelled).map(drop));
            cancelled.cancel();
            assert!(matches!(waiter.join().unwrap(), Err(judge::Error::Interrupted)));
        });
        drop(held);
        assert!(CorePermit::acquire(Sharing::Compiler, &other).is_ok());
    }
}
