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

use crate::base::{Answer, Outcome, Text, Vectors};
use crate::input::{Error, Parsed};
use crate::puzzle::{self, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Slowdown};
use crate::scene::Replay;

/// Reads the dishes of a file in the judge's format.
///
/// # Errors
/// If the input cannot be read or is not a list of legal dishes.
pub fn parse(input: impl Read) -> Result<Parsed<Vec<Dish>>, Error> {
    puzzle::parse(input)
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
    const MISTAKES: &'static [Mistake<Self::Rules>] = mistakes::MISTAKES;
    const SLOWDOWNS: &'static [Slowdown<Self>] = mistakes::SLOWDOWNS;
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;

    fn solve(&self, _: Progress<'_>) -> Answer {
        Answer::from(solve(self) as i64)
    }

    fn play(&self, rules: &Self::Rules, earlier: &[&Self]) -> Outcome {
        Outcome::prints(rules.count(self, &rules.history(self, earlier)))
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
