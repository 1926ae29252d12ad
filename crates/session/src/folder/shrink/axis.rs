//! The kinds of things that a count can announce.

use std::ops::Range;

use super::table::Place;

/// Things of one kind that are dropped by their index.
#[derive(Clone, Debug, PartialEq)]
pub enum Axis {
    /// Each is the lines from one of these bounds to the next.
    Lines(Vec<usize>),
    /// Each is a token in every one of these lines, after skipping so many.
    Tokens(Range<usize>, usize),
    /// Each is a letter in the last token of every one of these lines.
    Letters(Range<usize>),
    /// The numbers on this line add up to their count, and the one at this place gives way first.
    Shares(Place),
}

impl Axis {
    /// Each of `lines` is one thing.
    pub fn of_rows(lines: Range<usize>) -> Self {
        Self::Lines((lines.start..=lines.end).collect())
    }

    /// The lines that its things are on.
    pub fn lines(&self) -> Range<usize> {
        match self {
            Self::Lines(bounds) => bounds[0]..bounds[bounds.len() - 1],
            Self::Tokens(lines, _) | Self::Letters(lines) => lines.clone(),
            Self::Shares((line, _)) => *line..line + 1,
        }
    }
}
