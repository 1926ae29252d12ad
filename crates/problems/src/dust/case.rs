//! Where the purifier can be.

use std::ops::RangeInclusive;

use kit::input::Error;
use kit::{Grid, Spot};

use super::declared::{Room, say};

pub const MOST_DUST: u16 = 1000;
/// Stands for the purifier in the input.
const PURIFIER: i32 = -1;

/// Where the purifier's upper cell can be, with two rows above it and two below the lower.
pub fn upper_rows(rows: usize) -> RangeInclusive<usize> {
    2..=rows - 4
}

impl Room {
    /// With no dust where the purifier is.
    pub fn new(dust: &Grid<u16>, upper_row: usize, seconds: usize) -> Self {
        let purifier = [Spot::at(upper_row, 0), Spot::at(upper_row + 1, 0)];
        Self { dust: dust.with(purifier, 0), purifier, seconds }
    }
}

pub fn check_purifier(
    earlier: &[i32],
    at: Spot,
    cell: i32,
    &rows: &usize,
    &cols: &usize,
) -> Result<(), Error> {
    let is_above =
        |rise| earlier.len() >= rise * cols && earlier[earlier.len() - rise * cols] == PURIFIER;
    let is_lower = at.col == 0 && is_above(1) && !is_above(2);
    let may_be_upper = at.col == 0 && upper_rows(rows).contains(&(at.row as usize));
    let message = match cell {
        PURIFIER if is_lower || may_be_upper && !earlier.contains(&PURIFIER) => return Ok(()),
        PURIFIER => say::misplaced(),
        _ if is_lower => say::lower_cell_missing(),
        _ => return Ok(()),
    };
    let (first, last) = upper_rows(rows).into_inner();
    Err(Error::inconsistent(message, say::purifier_hint(first + 1, last + 2)))
}
