//! Places and directions on a board.

use crate::text::Text;

/// One of the four directions on a board whose first row is at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Heading {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Heading {
    /// Every heading.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The opposite heading.
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub(crate) const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    #[doc(hidden)]
    pub const fn name(self) -> Text {
        match self {
            Self::Up => Text::new("up", "위쪽"),
            Self::Down => Text::new("down", "아래쪽"),
            Self::Left => Text::new("left", "왼쪽"),
            Self::Right => Text::new("right", "오른쪽"),
        }
    }
}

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
    pub const fn step(self, heading: Heading) -> Self {
        match heading {
            Heading::Up => Self { row: self.row - 1, ..self },
            Heading::Down => Self { row: self.row + 1, ..self },
            Heading::Left => Self { col: self.col - 1, ..self },
            Heading::Right => Self { col: self.col + 1, ..self },
        }
    }

    /// Where the cell stands in a row-by-row list of a board's cells, if it is on the board.
    pub fn index(self, rows: usize, cols: usize) -> Option<usize> {
        let (row, col) = (usize::try_from(self.row).ok()?, usize::try_from(self.col).ok()?);
        (row < rows && col < cols).then(|| row * cols + col)
    }
}
