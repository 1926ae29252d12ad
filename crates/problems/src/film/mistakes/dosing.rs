//! Mistakes in overwriting a row, and in restoring it.

use kit::puzzle::Mistake;

use super::super::declared::{Film, lessons};
use super::super::rules::{Attempt, Rules};

pub(super) const MEMSET_WRITES_NO_ONES: Mistake<dyn Rules> =
    lessons::MEMSET_WRITES_NO_ONES.made_by(&MemsetOne);

/// 2 stands for 0x01010101, which equals neither bit.
struct MemsetOne;

impl Rules for MemsetOne {
    fn fills(&self, row: &[u8]) -> Vec<Vec<u8>> {
        vec![vec![0; row.len()], vec![2; row.len()]]
    }
}

pub(super) const DOSE_STOPS_PARTWAY: Mistake<dyn Rules> =
    lessons::DOSE_STOPS_PARTWAY.made_by(&DoseStopsPartway);

/// The search goes on from inside the loop that writes the 0s, and then from the one for the 1s.
struct DoseStopsPartway;

impl Rules for DoseStopsPartway {
    fn fills(&self, row: &[u8]) -> Vec<Vec<u8>> {
        let (mut bits, mut fills) = (row.to_vec(), Vec::new());
        for (value, col) in
            [0, 1].into_iter().flat_map(|value| (0..row.len()).map(move |col| (value, col)))
        {
            bits[col] = value;
            fills.push(bits.clone());
        }
        fills.dedup();
        fills
    }
}

pub(super) const DOSES_LEFT_BEHIND: Mistake<dyn Rules> =
    lessons::DOSES_LEFT_BEHIND.made_by(&DosesLeftBehind);

/// A depth-first search on one shared film, which returns on a success before it restores the film.
struct DosesLeftBehind;

impl Rules for DosesLeftBehind {
    fn cure(&self, film: &Film) -> Option<Attempt> {
        let mut shared = Attempt::untouched(film);
        if self.passes(&shared.bits, film.run) {
            return Some(shared);
        }
        let mut best = None;
        self.visit(film, 0, 1, &mut shared, &mut best);
        best
    }
}

impl DosesLeftBehind {
    /// Leaves `row` alone, and then makes it dose number `doses`.
    fn visit(
        &self,
        film: &Film,
        row: usize,
        doses: usize,
        shared: &mut Attempt,
        best: &mut Option<Attempt>,
    ) {
        let is_beaten =
            |best: &Option<Attempt>| best.as_ref().is_some_and(|best| best.doses <= doses);
        if row == film.bits.rows() || doses > film.run || is_beaten(best) {
            return;
        }
        let saved = shared.clone();
        self.visit(film, row + 1, doses, shared, best);
        for value in [0, 1] {
            shared.bits.row_mut(row).fill(value);
            if !shared.dosed_rows.contains(&row) {
                shared.dosed_rows.push(row);
            }
            if !is_beaten(best) && self.passes(&shared.bits, film.run) {
                *best = Some(Attempt { doses, ..shared.clone() });
            }
            if is_beaten(best) {
                return;
            }
            self.visit(film, row + 1, doses + 1, shared, best);
        }
        *shared = saved;
    }
}
