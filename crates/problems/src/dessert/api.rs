//! The library's typed interface to this problem.

use std::io::Read;

use kit::input::{Error, Parsed};
use kit::{Vectors, puzzle};

use super::declared::{KIND, SIDE, Town};
use super::solve::{Tour, longest_tour};

/// Reads the towns of a file in the judge's format.
///
/// # Errors
/// If the input cannot be read or is not a list of legal towns.
pub fn parse(input: impl Read) -> Result<Parsed<Vec<Town>>, Error> {
    puzzle::parse(input)
}

/// A longest tour with no dessert twice. Which of several it is may change between releases.
/// `None` if there is no such tour; the judge's output is then -1.
pub fn solve(town: &Town) -> Option<Tour> {
    longest_tour(town, Vectors::detect())
}

impl Town {
    /// A town of `side` × `side` cafes, whose `kinds` go row by row.
    ///
    /// # Errors
    /// If `side` is not from 1 to 200, a kind is not from 1 to 100, or the kinds do not fill the
    /// town exactly.
    pub fn new(side: usize, kinds: impl IntoIterator<Item = u8>) -> Result<Self, Error> {
        SIDE.check(side)?;
        Ok(Self { kinds: KIND.check_grid(side, side, kinds)?.map(i8::cast_unsigned) })
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> usize {
        self.kinds.rows()
    }

    /// The kind sold at `row` and `col`, or `None` outside the town.
    pub fn kind(&self, row: usize, col: usize) -> Option<u8> {
        self.kinds.get(row, col)
    }
}
