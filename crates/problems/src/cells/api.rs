//! The library's typed interface to this problem.

use std::io::Read;

use kit::input::{Error, Parsed};
use kit::{Vectors, puzzle};

use super::declared::{COLS, Dish, HOURS, ROWS, VITALITY};
use super::solve::survivors;

/// Reads the dishes of a file in the judge's format.
///
/// # Errors
/// If the input cannot be read or is not a list of legal dishes.
pub fn parse(input: impl Read) -> Result<Parsed<Vec<Dish>>, Error> {
    puzzle::parse(input)
}

/// The number of cells that are dormant or active when the hours are up.
pub fn solve(dish: &Dish) -> u64 {
    survivors(dish, Vectors::detect())
}

impl Dish {
    /// A window of `rows` × `cols` squares on a dish with no edge, left for `hours`. The
    /// `vitalities` go row by row, with 0 for an empty square.
    ///
    /// # Errors
    /// If `rows`, `cols` or `hours` is not from 1 to 1,000, a vitality is above 10, or the
    /// vitalities do not fill the window exactly.
    pub fn new(
        rows: usize,
        cols: usize,
        hours: usize,
        vitalities: impl IntoIterator<Item = u8>,
    ) -> Result<Self, Error> {
        ROWS.check(rows)?;
        COLS.check(cols)?;
        HOURS.check(hours)?;
        Ok(Self { window: VITALITY.check_grid(rows, cols, vitalities)?, hours })
    }

    /// The window's height, N.
    pub fn rows(&self) -> usize {
        self.window.rows()
    }

    /// The window's width, M.
    pub fn cols(&self) -> usize {
        self.window.cols()
    }

    /// The hour at which the living cells are counted, K.
    pub fn hours(&self) -> usize {
        self.hours
    }

    /// The vitality at `row` and `col`: 0 for an empty square, and `None` outside the window.
    pub fn vitality(&self, row: usize, col: usize) -> Option<u8> {
        self.window.get(row, col).map(i8::cast_unsigned)
    }
}
