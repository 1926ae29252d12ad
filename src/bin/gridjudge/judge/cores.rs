//! Sharing the machine: one process to a core, or one process alone when its time decides a verdict.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

pub fn count() -> usize {
    static COUNT: OnceLock<usize> = OnceLock::new();
    *COUNT.get_or_init(|| thread::available_parallelism().map_or(1, usize::from))
}

/// Whether a run may have company.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Company {
    Shared,
    /// Shared, and likely to be long.
    Compiler,
    Alone,
}

struct Seats {
    taken: usize,
    compilers: usize,
    waiting_alone: usize,
}

impl Seats {
    /// While a run waits to be alone no other starts, or it might wait for ever. But as long as it
    /// must wait for a compiler anyway, short runs keep the other cores busy.
    fn admit(&self, company: Company) -> bool {
        let has_room = self.taken < count();
        match company {
            Company::Alone => self.taken == 0,
            Company::Compiler => has_room && self.waiting_alone == 0,
            Company::Shared => has_room && (self.waiting_alone == 0 || self.compilers > 0),
        }
    }
}

static SEATS: Mutex<Seats> = Mutex::new(Seats { taken: 0, compilers: 0, waiting_alone: 0 });
static FREED: Condvar = Condvar::new();

/// The right to run one process. It holds for the whole program, however many solutions are
/// being judged at once.
pub struct Seat(Company);

impl Seat {
    pub fn take(company: Company) -> Seat {
        let alone = usize::from(company == Company::Alone);
        let mut seats = lock(&SEATS);
        seats.waiting_alone += alone;
        let must_wait = |seats: &mut Seats| !seats.admit(company);
        seats = FREED.wait_while(seats, must_wait).unwrap_or_else(PoisonError::into_inner);
        seats.waiting_alone -= alone;
        let seat = Seat(company);
        seats.taken += seat.width();
        seats.compilers += usize::from(company == Company::Compiler);
        seat
    }

    fn width(&self) -> usize {
        if self.0 == Company::Alone { count() } else { 1 }
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut seats = lock(&SEATS);
        seats.taken -= self.width();
        seats.compilers -= usize::from(self.0 == Company::Compiler);
        FREED.notify_all();
    }
}

/// A panic on another thread is reported there; the counts guarded here stay usable.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Ends every run, now and from now on. The judge then unwinds, which removes its scratch folders.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

static SET_ASIDE: AtomicBool = AtomicBool::new(false);

/// While this holds, every build and every run of a solution ends as if interrupted.
pub fn set_aside(holds: bool) {
    SET_ASIDE.store(holds, Ordering::Relaxed);
}

pub fn is_set_aside() -> bool {
    SET_ASIDE.load(Ordering::Relaxed)
}

/// Tells a run that nobody needs its result any more.
pub type Unwanted<'a> = &'a (dyn Fn() -> bool + Sync);

pub const WANTED: Unwanted = &|| false;

/// The first item, in the iterator's order, for which `attempt` gives something, with its position.
///
/// Items are tried on all cores, yet the result is the one a plain loop would give, which keeps
/// a search repeatable. Attempts after the winner are told that they are unwanted.
pub fn first<T, R: Send>(
    items: impl Iterator<Item = T> + Send,
    attempt: impl Fn(T, Unwanted) -> Option<R> + Sync,
) -> Option<(usize, R)> {
    let queue = Mutex::new(items.enumerate().fuse());
    let winner = AtomicUsize::new(usize::MAX);
    let found = Mutex::new(Vec::new());
    let work = || {
        while winner.load(Ordering::Relaxed) == usize::MAX {
            let Some((position, item)) = lock(&queue).next() else { return };
            let unwanted = || winner.load(Ordering::Relaxed) < position;
            if let Some(result) = attempt(item, &unwanted) {
                winner.fetch_min(position, Ordering::Relaxed);
                lock(&found).push((position, result));
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..count() {
            scope.spawn(work);
        }
        work();
    });
    lock(&found).drain(..).min_by_key(|&(position, _)| position)
}

/// `work` on every item, on all cores, in order.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let results = Mutex::new(Vec::new());
    first(items.iter().enumerate(), |(position, item), _| {
        let result = work(item);
        lock(&results).push((position, result));
        None::<()>
    });
    let mut results = std::mem::take(&mut *lock(&results));
    results.sort_by_key(|&(position, _)| position);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_earliest_item_wins_even_when_it_finishes_last() {
        let found = first(0..100, |item, _| {
            if item == 3 {
                thread::sleep(Duration::from_millis(30));
            }
            (item >= 3).then_some(item * 10)
        });
        assert_eq!(found, Some((3, 30)));
    }

    #[test]
    fn a_run_that_is_alone_has_no_company() {
        let running = AtomicUsize::new(0);
        thread::scope(|scope| {
            for company in [Company::Shared, Company::Compiler, Company::Alone].repeat(6) {
                let running = &running;
                scope.spawn(move || {
                    let _seat = Seat::take(company);
                    running.fetch_add(1, Ordering::SeqCst);
                    thread::sleep(Duration::from_millis(3));
                    let together = running.fetch_sub(1, Ordering::SeqCst);
                    assert!(together <= if company == Company::Alone { 1 } else { count() });
                });
            }
        });
    }
}
