//! Several workers give what one would.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crate::Host;
use crate::trial::{find_first, map_all};

struct TwoThreads;

impl Host for TwoThreads {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn workers(&self) -> usize {
        2
    }

    fn on_every_worker(&self, work: &(dyn Fn() + Sync)) {
        thread::scope(|scope| {
            scope.spawn(work);
            work();
        });
    }
}

fn wait_until(holds: impl Fn() -> bool) {
    while !holds() {
        thread::yield_now();
    }
}

#[test]
fn the_earliest_item_wins_even_when_it_finishes_last() {
    let is_later_done = AtomicBool::new(false);
    let found = find_first(&TwoThreads, 0..100, |item, _| {
        wait_until(|| item != 3 || is_later_done.load(Ordering::SeqCst));
        is_later_done.fetch_or(item == 4, Ordering::SeqCst);
        (item >= 3).then_some(item * 10)
    });
    assert_eq!(found, Some((3, 30)));
}

#[test]
fn an_attempt_after_the_winner_is_cancelled() {
    let has_later_begun = AtomicBool::new(false);
    let found = find_first(&TwoThreads, 0..2, |item, cancel| {
        has_later_begun.fetch_or(item == 1, Ordering::SeqCst);
        wait_until(|| if item == 0 { has_later_begun.load(Ordering::SeqCst) } else { cancel() });
        Some(cancel())
    });
    assert_eq!(found, Some((0, false)));
}

#[test]
fn results_keep_the_order_of_their_items() {
    let items: Vec<usize> = (0..500).collect();
    assert_eq!(map_all(&TwoThreads, &items, |&item| Ok(item)).unwrap(), items);
}
