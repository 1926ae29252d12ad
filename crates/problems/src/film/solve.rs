//! Let the columns choose the doses, instead of trying all 3^D choices on the columns.
//!
//! A column that fails must get its run somewhere: in one of D - K + 1 windows, with one of two
//! values. That choice leaves no freedom, since each row of the window that holds the other value
//! must be dosed.
//!
//! ```text
//! K = 4   column   1 0 1 1 0 1
//!         window   . 1 1 1 1 .     forces doses of 1 on rows 1 and 4
//! ```
//!
//! So take a failing column, branch on its windows, and go on until no column fails. A best set of
//! doses mends that column in some window, so it contains one of the branches: the search is exact.
//! K doses always do, so only cheaper branches are followed, and the column with the fewest of
//! those goes first. A long run, the worst case for trying all choices, has few windows and each
//! forces many doses.
//!
//! Columns and sets of rows are bit masks, so a window costs a few instructions.

use super::case::{MOST_COLS, MOST_ROWS};
use super::declared::Film;

/// One row, overwritten from end to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dose {
    /// The row.
    pub row: usize,
    /// What its bits become.
    pub bit: bool,
}

/// A set of rows.
type Rows = u16;
/// The rows dosed with 0, and those dosed with 1.
type Doses = [Rows; 2];

pub(super) fn fewest_doses(film: &Film) -> Vec<Dose> {
    let mut columns = [0; MOST_COLS];
    for row in 0..film.bits.rows() {
        for (ones, &bit) in columns.iter_mut().zip(film.bits.row(row)) {
            *ones |= (bit as Rows) << row;
        }
    }
    let window = (1 << film.run) - 1;
    let mut search = Search {
        columns: &columns[..film.bits.cols()],
        window,
        last_top: film.bits.rows() - film.run,
        best: [window, 0],
    };
    search.extend([0, 0]);
    let [zeros, ones] = search.best;
    let dosed = (0..film.bits.rows()).filter(|row| (zeros | ones) >> row & 1 == 1);
    dosed.map(|row| Dose { row, bit: ones >> row & 1 == 1 }).collect()
}

struct Search<'a> {
    /// The rows in which each column holds a 1.
    columns: &'a [Rows],
    /// The top K rows.
    window: Rows,
    last_top: usize,
    best: Doses,
}

impl Search<'_> {
    /// Looks for a better set that contains `doses`.
    fn extend(&mut self, doses: Doses) {
        if count(doses) >= count(self.best) {
            return;
        }
        let mut fewest: Option<Branches> = None;
        for &column in self.columns {
            match self.ways_to_mend(column, doses) {
                Some(branches) if branches.count == 0 => return,
                Some(branches) if fewest.as_ref().is_none_or(|few| branches.count < few.count) => {
                    fewest = Some(branches);
                }
                _ => {}
            }
        }
        let Some(mut branches) = fewest else {
            self.best = doses;
            return;
        };
        let branches = &mut branches.doses[..branches.count];
        branches.sort_unstable_by_key(|&doses| count(doses));
        branches.iter().for_each(|&doses| self.extend(doses));
    }

    /// `doses` with what each window forces, where that could beat the best. `None` if the column
    /// passes as it is.
    fn ways_to_mend(&self, column: Rows, doses: Doses) -> Option<Branches> {
        let ones = column & !doses[0] | doses[1];
        let windows = (0..=self.last_top).map(|top| self.window << top);
        if windows.clone().any(|window| ones & window == 0 || !ones & window == 0) {
            return None;
        }
        let mut branches = Branches { doses: [doses; 2 * MOST_ROWS], count: 0 };
        for window in windows {
            for (value, unlike) in [(0, ones), (1, !ones)] {
                let mut more = doses;
                more[value] |= window & unlike;
                branches.doses[branches.count] = more;
                let is_open = more[0] & more[1] == 0 && count(more) < count(self.best);
                branches.count += usize::from(is_open);
            }
        }
        Some(branches)
    }
}

struct Branches {
    doses: [Doses; 2 * MOST_ROWS],
    count: usize,
}

fn count([zeros, ones]: Doses) -> u32 {
    (zeros | ones).count_ones()
}

#[cfg(test)]
mod tests {
    use kit::{Grid, Rng};
    use proptest::prelude::*;

    use super::super::declared::AsStated;
    use super::super::rules::Rules;
    use super::*;
    use crate::testing::seeded;

    /// The doses are as few as the plain rules need, and the film really passes after them.
    fn assert_agrees(film: &Film) {
        let doses = fewest_doses(film);
        assert_eq!(doses.len(), AsStated.cure(film).unwrap().doses, "{film:?}");
        let mut bits = film.bits.clone();
        doses.iter().for_each(|dose| bits.row_mut(dose.row).fill(dose.bit.into()));
        assert!(AsStated.passes(&bits, film.run), "{film:?}");
    }

    fn noise(seed: u64, rows: usize, cols: usize, ones: usize) -> Film {
        let mut rng = Rng::new(seed);
        Film {
            run: rng.within(1..=rows),
            bits: Grid::from_fn(rows, cols, |_| rng.percent(ones).into()),
        }
    }

    proptest! {
        #![proptest_config(seeded(1500))]

        #[test]
        fn agrees_on_thin_films(seed: u64, rows in 1..=9_usize, cols in 1..=20_usize, ones in 5..=95_usize) {
            assert_agrees(&noise(seed, rows, cols, ones));
        }
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn agrees_on_the_thickest_films(seed: u64, cols in 1..=20_usize, ones in 20..=80_usize) {
            assert_agrees(&noise(seed, 13, cols, ones));
        }
    }

    #[test]
    fn agrees_on_every_film_of_four_by_three() {
        for (bits, run) in (0..1 << 12).flat_map(|bits| (1..=4).map(move |run| (bits, run))) {
            assert_agrees(
                &Film::new(4, 3, run, (0..12).map(|index| bits >> index & 1 == 1)).unwrap(),
            );
        }
    }

    #[test]
    fn a_chessboard_needs_every_row_of_a_full_run() {
        let bits = Grid::from_fn(13, 20, |spot| ((spot.row + spot.col) % 2) as u8);
        assert_eq!(fewest_doses(&Film { bits, run: 13 }).len(), 13);
    }
}
