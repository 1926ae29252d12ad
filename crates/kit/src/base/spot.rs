//! Places on a board.

use super::direction::{Direction, Heading};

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
    #[inline]
    pub const fn at(row: usize, col: usize) -> Self {
        Self { row: row as i32, col: col as i32 }
    }

    /// The cell that an input names by a row and a column counted from 1.
    pub const fn from_numbers(row: i64, col: i64) -> Self {
        Self { row: row as i32 - 1, col: col as i32 - 1 }
    }

    /// Its row and column, counted from 1.
    pub const fn numbers(self) -> [i64; 2] {
        [self.row as i64 + 1, self.col as i64 + 1]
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

    /// The cell `count` steps on in a direction.
    #[must_use]
    pub fn steps(self, direction: impl Into<Direction>, count: usize) -> Self {
        let ((down, across), count) = (direction.into().offset(), count as i32);
        Self { row: self.row + down * count, col: self.col + across * count }
    }

    /// The four cells beside it, in the order of [`Heading::ALL`].
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Heading::ALL.map(|heading| self.step(heading))
    }

    /// The difference of the rows plus that of the columns.
    pub fn distance(self, other: Self) -> usize {
        (self.row.abs_diff(other.row) + self.col.abs_diff(other.col)) as usize
    }

    /// Whether it is in the first or last row or column of a square board.
    pub fn is_on_rim(self, side: usize) -> bool {
        [self.row, self.col].iter().any(|&line| line == 0 || line == side as i32 - 1)
    }

    /// Where the cell stands in a row-by-row list of a board's cells, if it is on the board.
    #[inline]
    pub fn index(self, rows: usize, cols: usize) -> Option<usize> {
        let (row, col) = (usize::try_from(self.row).ok()?, usize::try_from(self.col).ok()?);
        (row < rows && col < cols).then(|| row * cols + col)
    }
}
