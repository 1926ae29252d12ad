//! Smaller legal films: fewer rows and columns, a shorter run, fewer 1s.

use super::case::{Film, ROWS};
use crate::puzzle::shrink::lower;

pub(super) fn simpler(film: &Film) -> impl Iterator<Item = Film> + '_ {
    let smaller = film.bits.cuts(*ROWS.exam_sizes().start(), 1).flat_map(|cut| {
        let bits = film.bits.without(&cut);
        // The rows that go may have been part of the runs, or not.
        let mut runs =
            vec![film.run.min(bits.rows()), film.run.saturating_sub(cut.rows.len()).max(1)];
        runs.dedup();
        runs.into_iter().map(move |run| Film { bits: bits.clone(), run })
    });
    let shorter = lower(film.run, 1).map(|run| Film { run, ..film.clone() });
    smaller.chain(shorter).chain(film.bits.blanked(0).map(|bits| Film { bits, run: film.run }))
}
