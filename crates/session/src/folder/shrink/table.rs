//! An input as lines of tokens.

use std::fmt;
use std::fmt::Display;
use std::iter::successors;
use std::ops::Range;
use std::sync::Arc;

use super::Rewrite;

/// A line of more tokens than this is data, and no header.
pub const WIDEST_HEADER: usize = 6;

/// A token's line, and its place there.
pub type Place = (usize, usize);

/// Lines are split at each space, so that any spacing is written back as it was.
#[derive(Clone)]
pub struct Table {
    pub lines: Vec<Vec<String>>,
}

impl Table {
    pub fn parse(input: &str) -> Self {
        Self {
            lines: input.lines().map(|line| line.split(' ').map(String::from).collect()).collect(),
        }
    }

    pub fn width(&self, line: usize) -> usize {
        self.lines[line].len()
    }

    /// The token as a number, if it is written as numbers are. `007` is a word.
    pub fn number(&self, (line, place): Place) -> Option<i128> {
        let token = self.lines.get(line)?.get(place)?;
        let digits = token.strip_prefix('-').unwrap_or(token);
        let is_plain = !digits.starts_with(['0', '+']) || token == "0";
        token.parse().ok().filter(|_| is_plain)
    }

    /// The token as a number of things.
    pub fn count(&self, place: Place) -> Option<usize> {
        self.number(place)?.try_into().ok()
    }

    pub fn set(&mut self, (line, place): Place, number: impl Display) {
        self.lines[line][place] = number.to_string();
    }

    pub fn places(&self, lines: Range<usize>) -> impl Iterator<Item = Place> + '_ {
        lines.flat_map(|line| (0..self.width(line)).map(move |place| (line, place)))
    }

    /// The longest runs among `lines` in which all have as many tokens.
    pub fn blocks(&self, lines: Range<usize>) -> Vec<Range<usize>> {
        let mut next = lines.start;
        let blocks = self.lines[lines].chunk_by(|one, other| one.len() == other.len());
        blocks
            .map(|block| {
                next += block.len();
                next - block.len()..next
            })
            .collect()
    }

    /// A copy after `change`, which is made only when it is wanted.
    pub fn rewrite(self: &Arc<Self>, change: impl FnOnce(&mut Self) + Send + 'static) -> Rewrite {
        let table = Arc::clone(self);
        Box::new(move || {
            let mut copy = Self::clone(&table);
            change(&mut copy);
            copy.to_string()
        })
    }
}

impl Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(formatter, "{}", line.join(" ")))
    }
}

/// Runs among `count` things: all of them, each half, and so on down to each one. Later ones come
/// first, since what is left of a list then keeps its numbering.
pub fn runs(count: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths = successors((count > 0).then_some(count), |&length| {
        (length > 1).then(|| length.div_ceil(2))
    });
    lengths.flat_map(move |length| {
        (0..count).step_by(length).rev().map(move |start| start..count.min(start + length))
    })
}
