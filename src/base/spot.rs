//! Places on a board.

use super::direction::Direction;

/// A cell, from 0 at the top left. Signed, so that it can lie just outside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spot {
    /// Counted downwards.
    pub row: i32,
    /// Counted to the right.
    pub col: i32,
}

impl Spot {
    /// The cell at `row` and `col` of a board, whose sides are far below `i32::MAX`.
    pub const fn at(row: usize, col: usize) -> Self {
        Self { row: row as i32, col: col as i32 }
    }

    /// Every cell of a board, row by row.
    pub fn all(rows: usize, cols: usize) -> impl Iterator<Item = Self> + Clone {
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Self::at(row, col)))
    }

    /// The next cell in a direction.
    #[must_use]
    #[inline]
    pub fn step(self, direction: impl Into<Direction>) -> Self {
        let (down, across) = direction.into().offset();
        Self { row: self.row + down, col: self.col + across }
    }

    /// Where the cell stands in a row-by-row list of a board's cells, if it is on the board.
    pub fn index(self, rows: usize, cols: usize) -> Option<usize> {
        let (row, col) = (usize::try_from(self.row).ok()?, usize::try_from(self.col).ok()?);
        (row < rows && col < cols).then(|| row * cols + col)
    }
}
