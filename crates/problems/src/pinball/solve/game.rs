//! What the solver finds.

use kit::Heading;

/// A start, and what the game from it scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// Hits on blocks and on the wall.
    pub score: u64,
    /// The start's row.
    pub row: usize,
    /// The start's column.
    pub col: usize,
    /// The ball's first heading.
    pub heading: Heading,
}
