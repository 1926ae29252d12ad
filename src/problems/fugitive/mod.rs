//! Catching the fugitive (탈주범 검거, SWEA 1953): how many squares of a pipe network a man can
//! have reached.
//!
//! ```
//! use gridjudge::fugitive::{self, Tunnels};
//!
//! // Two level pipes join. The upright one at the end is closed towards them.
//! let tunnels = Tunnels::new(1, 3, [3, 3, 2], (0, 0), 10)?;
//! assert_eq!(fugitive::solve(&tunnels), 2);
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

pub use case::Tunnels;

use crate::base::{Answer, Outcome, Text};
use crate::input::{Error, Parsed};
use crate::puzzle::{self, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Slowdown};
use crate::scene::Replay;

/// Reads the maps of a file in the judge's format.
///
/// # Errors
/// If the input cannot be read or is not a list of legal maps.
pub fn parse(input: impl Read) -> Result<Parsed<Vec<Tunnels>>, Error> {
    puzzle::parse(input)
}

/// The number of squares that the fugitive could be on when the hours are up.
pub fn solve(tunnels: &Tunnels) -> u64 {
    solve::hiding_places(tunnels)
}

impl Puzzle for Tunnels {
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
        Outcome::prints(rules.visits(self, earlier).len() as i64)
    }

    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn facts(&self) -> Vec<Fact> {
        facts::of(self)
    }
}
