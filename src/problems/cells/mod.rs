//! Stem cell culture (줄기세포배양, SWEA 5653): how many cells are alive after some hours of growth.
//!
//! ```
//! use gridjudge::cells::{self, Dish};
//!
//! // A cell of vitality 1 has four children at hour 2, and dies in that same hour.
//! let dish = Dish::new(1, 1, 2, [1])?;
//! assert_eq!(cells::solve(&dish), 4);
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

pub use case::Dish;

use crate::input::{self, Error, Parsed, Reader};
use crate::mistake::{Fact, Mistake, Outcome, Slowdown};
use crate::problem::{Info, Progress, Puzzle};
use crate::scene::{Replay, Request};
use crate::shape::Shape;
use crate::text::Text;
use crate::vectors::Vectors;

/// Reads the dishes of a file in the judge's format.
///
/// # Errors
/// If the input cannot be read or is not a list of legal dishes.
pub fn parse(input: impl Read) -> Result<Parsed<Vec<Dish>>, Error> {
    input::parse(input)
}

/// The number of cells that are dormant or active when the hours are up.
pub fn solve(dish: &Dish) -> u64 {
    solve::survivors(dish, Vectors::detect())
}

impl Puzzle for Dish {
    type Rules = dyn rules::Rules;

    const INFO: &'static Info = &statement::INFO;
    const RULES: &'static Self::Rules = &rules::AsStated;
    const SHAPES: &'static [Shape<Self>] = generate::SHAPES;
    const MISTAKES: &'static [Mistake<Self>] = mistakes::MISTAKES;
    const SLOWDOWNS: &'static [Slowdown<Self>] = mistakes::SLOWDOWNS;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        case::read(reader)
    }

    fn write(&self, out: &mut String) {
        case::write(self, out);
    }

    fn solve(&self, _: Progress<'_>) -> i64 {
        solve(self) as i64
    }

    fn play(&self, rules: &Self::Rules, earlier: &[&Self]) -> Outcome {
        Outcome::Answer(rules.count(self, &rules.history(self, earlier)))
    }

    fn replay(&self, request: &Request<'_, Self>) -> Result<Replay, Text> {
        replay::replay(self, request)
    }

    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn facts(&self) -> Vec<Fact> {
        facts::of(self)
    }

    /// It is not known whether the real tests can have a dish with no cell.
    fn is_disputed(&self) -> bool {
        self.window.cells().iter().all(|&vitality| vitality == 0)
    }
}
