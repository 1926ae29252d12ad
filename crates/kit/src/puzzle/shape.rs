//! Named kinds of input, and the draws that take one to the limits.

use std::ops::RangeInclusive;

use crate::base::{Rng, Spot, Text};

/// Every problem has a shape of this name, whose cases make the answer depend on a limit. One case
/// cannot do so for all of them, so a search draws many at the largest size, and each must be light.
pub const LIMITS_SHAPE: &str = "limits";

/// A generator, named for what its cases look like.
pub struct Shape<P> {
    /// The name that `gen --shape` takes.
    pub name: &'static str,
    /// What its cases look like, in a line.
    pub about: Text,
    /// Whether being slow on it counts.
    pub load: Load,
    /// Makes a case of any size in [`Info::sizes`](super::Info::sizes). At one of the
    /// exam's sizes the case is within the exam's limits.
    pub build: fn(&mut Rng, usize) -> P,
}

/// How hard a shape is on a slow solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Load {
    /// Like the real judge's tests: being too slow on it counts.
    Ordinary,
    /// Legal, but as much work as the limits allow: being slow on it earns a warning at most.
    Harsh,
}

impl Rng {
    /// An end of `range`: mostly the upper one, since small cases meet the lower one anyway.
    pub fn extreme(&mut self, range: RangeInclusive<usize>) -> usize {
        if self.percent(70) { *range.end() } else { *range.start() }
    }

    /// The rows and columns of the largest board with sides in `range`, or of a narrowest one.
    pub fn extreme_sides(&mut self, range: RangeInclusive<usize>) -> [usize; 2] {
        let (least, most) = (*range.start().min(range.end()), *range.end());
        self.pick(&[[most, most], [most, most], [most, most], [most, least], [least, most]])
    }

    /// The cells of a board: a corner, and then the others roughly by their distance from it. The
    /// last corner comes most often, since that is where an array runs out.
    pub fn spots_from_corner(&mut self, rows: usize, cols: usize) -> Vec<Spot> {
        let corner = Spot::at(self.extreme(0..=rows - 1), self.extreme(0..=cols - 1));
        let mut spots = self.spots(rows, cols);
        spots.sort_by_cached_key(|at| at.distance(corner) * self.within(2..=3));
        spots
    }

    /// One of the eight ways to turn or mirror a square board.
    pub fn symmetry(&mut self, side: usize) -> impl Fn(Spot) -> Spot + Copy + use<> {
        let [is_transposed, flips_rows, flips_cols] = [0; 3].map(|_| self.percent(50));
        move |Spot { row, col }| {
            let (row, col) = if is_transposed { (col, row) } else { (row, col) };
            let flipped = |line, flips| if flips { side as i32 - 1 - line } else { line };
            Spot { row: flipped(row, flips_rows), col: flipped(col, flips_cols) }
        }
    }
}

impl Spot {
    /// Whether it is one of the four corners of a square board.
    pub fn is_corner(self, side: usize) -> bool {
        [self.row, self.col].iter().all(|&line| line == 0 || line == side as i32 - 1)
    }

    /// A long corridor from the first cell of a square board, to and fro along every other row.
    pub fn winding(side: usize) -> impl Iterator<Item = Self> {
        (0..side).flat_map(move |row| {
            let length = if row % 2 == 0 { side } else { 1 };
            let col = move |along| if matches!(row % 4, 0 | 3) { along } else { side - 1 - along };
            (0..length).map(move |along| Self::at(row, col(along)))
        })
    }
}
