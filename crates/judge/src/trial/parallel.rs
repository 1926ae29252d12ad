//! Spreading work over the host's workers, with the result that a plain loop would give.

use std::iter::from_fn;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::interface::{Cancel, Host, Result};
use crate::tuning::BATCH;

/// A panic on another thread is reported there; what is guarded here stays usable.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The first item, in the iterator's order, for which `attempt` gives something, with its position.
///
/// Which worker finishes first does not matter, so a search is repeatable. Attempts on later items
/// are cancelled.
pub fn find_first<T, R: Send>(
    host: &dyn Host,
    items: impl Iterator<Item = T> + Send,
    attempt: impl Fn(T, Cancel) -> Option<R> + Sync,
) -> Option<(usize, R)> {
    let queue = Mutex::new(items.enumerate().fuse());
    let earliest = AtomicUsize::new(usize::MAX);
    let found = Mutex::new(Vec::new());
    host.on_every_worker(&|| {
        while earliest.load(Ordering::Relaxed) == usize::MAX {
            let Some((position, item)) = lock(&queue).next() else { return };
            if let Some(result) = attempt(item, &|| earliest.load(Ordering::Relaxed) < position) {
                earliest.fetch_min(position, Ordering::Relaxed);
                lock(&found).push((position, result));
            }
        }
    });
    lock(&found).drain(..).min_by_key(|&(position, _)| position)
}

/// What `work` gives for every item, in order; or the first error.
pub fn map_all<T: Sync, R: Send>(
    host: &dyn Host,
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let results = Mutex::new(Vec::new());
    let failure = find_first(host, items.iter().enumerate(), |(position, item), _| {
        work(item).map(|result| lock(&results).push((position, result))).err()
    });
    if let Some((_, error)) = failure {
        return Err(error);
    }
    let mut results = std::mem::take(&mut *lock(&results));
    results.sort_by_key(|&(position, _)| position);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}

/// [`Iterator::filter_map`], a batch at a time.
pub fn filter_map<T: Send, R: Send>(
    host: &dyn Host,
    mut items: impl Iterator<Item = T>,
    work: impl Fn(T) -> Option<R> + Sync,
) -> impl Iterator<Item = R> {
    let next_batch = move || {
        let batch: Vec<_> = items.by_ref().take(BATCH * host.workers()).enumerate().collect();
        let (is_last, results) = (batch.is_empty(), Mutex::new(Vec::new()));
        find_first(host, batch.into_iter(), |(position, item), _| {
            let result = work(item);
            lock(&results).extend(result.map(|result| (position, result)));
            None::<()>
        });
        let mut results = std::mem::take(&mut *lock(&results));
        results.sort_by_key(|&(position, _)| position);
        (!is_last).then_some(results)
    };
    from_fn(next_batch).flatten().map(|(_, result)| result)
}
