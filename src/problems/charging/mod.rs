//! Wireless charging (무선 충전, SWEA 5644): the most charge that two walkers can collect together.
//!
//! ```
//! use gridjudge::Heading;
//! use gridjudge::charging::{self, Charger, Walk};
//!
//! // A starts in range and steps out of it, while B stands still far away.
//! let charger = Charger { row: 1, col: 0, range: 1, power: 40 };
//! let walk = Walk::new([[Some(Heading::Right), None]], [charger])?;
//! assert_eq!(charging::solve(&walk), 40);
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

pub use case::{Charger, Walk};

use crate::base::{Answer, Outcome, Text};
use crate::input::{Error, Parsed};
use crate::puzzle::{self, Fact, Info, Mistake, Progress, Puzzle, Request, Shape};
use crate::scene::Replay;

/// Reads the walks of a file in the judge's format.
///
/// # Errors
/// If the input cannot be read or is not a list of legal walks.
pub fn parse(input: impl Read) -> Result<Parsed<Vec<Walk>>, Error> {
    puzzle::parse(input)
}

/// The total charge of both walkers, in constant time for each second.
pub fn solve(walk: &Walk) -> u64 {
    solve::total_charge(walk)
}

impl Puzzle for Walk {
    type Rules = dyn rules::Rules;

    const INFO: &'static Info = &statement::INFO;
    const RULES: &'static Self::Rules = &rules::AsStated;
    const SHAPES: &'static [Shape<Self>] = generate::SHAPES;
    const MISTAKES: &'static [Mistake<Self::Rules>] = mistakes::MISTAKES;
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;

    fn solve(&self, _: Progress<'_>) -> Answer {
        Answer::from(solve(self) as i64)
    }

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        rules::total(&rules.moments(self)).printed()
    }

    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn facts(&self) -> Vec<Fact> {
        facts::of(self)
    }
}
