//! Dessert cafe (디저트 카페, SWEA 2105): the longest tour round a tilted rectangle on which no
//! dessert comes twice.
//!
//! ```
//! use gridjudge::dessert::{self, Town};
//!
//! let town = Town::new(3, [9, 1, 9, /**/ 2, 9, 3, /**/ 9, 4, 9])?;
//! let tour = dessert::solve(&town).expect("1, 3, 4 and 2 all differ");
//! assert_eq!((tour.row, tour.col, tour.cafes()), (0, 1, 4));
//! # Ok::<(), gridjudge::Error>(())
//! ```

mod case;
mod facts;
mod generate;
mod mistakes;
mod replay;
mod rules;
mod shrink;
mod solve;
mod statement;

use std::io::Read;

pub use case::Town;

use crate::base::{Answer, Outcome, Text, Vectors};
use crate::input::{Error, Parsed};
use crate::puzzle::{self, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Slowdown};
use crate::scene::Replay;

/// Reads the towns of a file in the judge's format.
///
/// # Errors
/// If the input cannot be read or is not a list of legal towns.
pub fn parse(input: impl Read) -> Result<Parsed<Vec<Town>>, Error> {
    puzzle::parse(input)
}

/// The outline of a rectangle that stands on a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tour {
    /// The top corner's row.
    pub row: usize,
    /// The top corner's column.
    pub col: usize,
    /// The steps from the top corner down to the right corner.
    pub right: usize,
    /// The steps from the top corner down to the left corner.
    pub left: usize,
}

impl Tour {
    /// The number of cafes on it, which is the judge's output.
    pub fn cafes(&self) -> usize {
        2 * (self.right + self.left)
    }
}

/// A longest tour with no dessert twice. Which of several it is may change between releases.
/// `None` if there is no such tour; the judge's output is then -1.
pub fn solve(town: &Town) -> Option<Tour> {
    solve::longest_tour(town, Vectors::detect())
}

impl Puzzle for Town {
    type Rules = dyn rules::Rules;

    const INFO: &'static Info = &statement::INFO;
    const RULES: &'static Self::Rules = &rules::AsStated;
    const SHAPES: &'static [Shape<Self>] = generate::SHAPES;
    const MISTAKES: &'static [Mistake<Self::Rules>] = mistakes::MISTAKES;
    const SLOWDOWNS: &'static [Slowdown<Self>] = mistakes::SLOWDOWNS;
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;

    fn solve(&self, _: Progress<'_>) -> Answer {
        Answer::from(solve(self).map_or(-1, |tour| tour.cafes() as i64))
    }

    fn play(&self, rules: &Self::Rules, earlier: &[&Self]) -> Outcome {
        rules.best(self, earlier).outcome.printed()
    }

    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn facts(&self) -> Vec<Fact> {
        facts::of(self)
    }
}
