//! The plain rules, each with one step as a wrong solution has it.

use std::ops::Range;

use super::super::case::Film;
use super::super::rules::{AsStated, Attempt, Choice, Rules};

/// The length is compared with K from the second row on, so a run of one is seen only at a change.
pub struct RunTestedFromSecondRow;

impl Rules for RunTestedFromSecondRow {
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (0..film.run).collect()
    }

    fn find_run(&self, column: &[i8], run: usize) -> Option<Range<usize>> {
        if run > 1 {
            return AsStated.find_run(column, run);
        }
        let row = (1..column.len()).find(|&row| column[row] != column[row - 1])?;
        Some(row..row + 1)
    }
}

pub struct RunOfOneNeverFound;

impl Rules for RunOfOneNeverFound {
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (0..=film.run).collect()
    }

    fn find_run(&self, column: &[i8], run: usize) -> Option<Range<usize>> {
        AsStated.find_run(column, run).filter(|_| run > 1)
    }
}

pub struct BottomRunMissed;

impl Rules for BottomRunMissed {
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (0..=film.run).collect()
    }

    fn find_run(&self, column: &[i8], run: usize) -> Option<Range<usize>> {
        AsStated.find_run(&column[..column.len() - 1], run)
    }
}

pub struct UntouchedNotTested;

impl Rules for UntouchedNotTested {
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (1..=film.rows()).collect()
    }
}

pub struct AllButOneRowSkipped;

impl Rules for AllButOneRowSkipped {
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (0..=film.rows()).filter(|doses| doses + 1 != film.rows()).collect()
    }
}

pub struct OneValueForAll;

impl Rules for OneValueForAll {
    fn allows(&self, _: &Film, above: Option<Choice>, choice: Choice) -> bool {
        above.is_none_or(|above| above.fill == choice.fill)
    }
}

pub struct DosedRowsTouch;

impl Rules for DosedRowsTouch {
    fn allows(&self, _: &Film, above: Option<Choice>, choice: Choice) -> bool {
        above.is_none_or(|above| above.row + 1 == choice.row)
    }
}

pub struct BottomRowNeverDosed;

impl Rules for BottomRowNeverDosed {
    fn allows(&self, film: &Film, _: Option<Choice>, choice: Choice) -> bool {
        choice.row + 1 < film.rows()
    }
}

/// 2 stands for 0x01010101, which equals neither bit.
pub struct MemsetOne;

impl Rules for MemsetOne {
    fn fills(&self, row: &[i8]) -> Vec<Vec<i8>> {
        vec![vec![0; row.len()], vec![2; row.len()]]
    }
}

/// The search goes on from inside the loop that writes the 0s, and then from the one for the 1s.
pub struct DoseStopsPartway;

impl Rules for DoseStopsPartway {
    fn fills(&self, row: &[i8]) -> Vec<Vec<i8>> {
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

/// A depth-first search on one shared film, which returns on a success before it restores the film.
pub struct DosesLeftBehind;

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
        if row == film.rows() || doses > film.run || is_beaten(best) {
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
