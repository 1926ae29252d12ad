//! Fishing king (낚시왕, problem 17143): what an angler catches while sharks swim and eat.
//!
//! ```
//! use gridjudge::Heading;
//! use gridjudge::fishing::{self, Pond, Shark};
//!
//! // The shark swims from the last column to the middle one just as the angler gets there.
//! let shark = Shark { row: 1, col: 2, speed: 1, heading: Heading::Left, size: 7 };
//! let haul = fishing::solve(&Pond::new(2, 3, [shark])?);
//!
//! assert_eq!(haul.total, 7);
//! assert_eq!((haul.catches[0].shark, haul.catches[0].col), (0, 1));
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

pub use case::{Pond, Shark};

use crate::base::{Answer, Outcome, Text, Vectors};
use crate::input::{Error, Parsed};
use crate::puzzle::{self, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Slowdown};
use crate::scene::Replay;

/// All that the angler caught.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Haul {
    /// The answer: the sum of the sizes.
    pub total: u64,
    /// From the first column to the last.
    pub catches: Vec<Catch>,
}

/// One shark caught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Catch {
    /// Its index in [`Pond::sharks`].
    pub shark: usize,
    /// The row where it was caught.
    pub row: usize,
    /// The column where it was caught, which is also the number of seconds gone by.
    pub col: usize,
    /// Its size.
    pub size: u32,
}

/// Reads a pond in the judge's format.
///
/// # Errors
/// If the input cannot be read or is not one legal pond.
pub fn parse(input: impl Read) -> Result<Parsed<Pond>, Error> {
    Ok(puzzle::parse(input)?.map(|mut ponds| ponds.remove(0)))
}

/// What the angler catches, in constant time per living shark and second.
pub fn solve(pond: &Pond) -> Haul {
    solve::haul(pond, Vectors::detect(), &mut |_, _| ())
}

impl Puzzle for Pond {
    type Rules = dyn rules::Rules;

    const INFO: &'static Info = &statement::INFO;
    const RULES: &'static Self::Rules = &rules::AsStated;
    const SHAPES: &'static [Shape<Self>] = generate::SHAPES;
    const MISTAKES: &'static [Mistake<Self::Rules>] = mistakes::MISTAKES;
    const SLOWDOWNS: &'static [Slowdown<Self>] = mistakes::SLOWDOWNS;
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;

    fn solve(&self, progress: Progress<'_>) -> Answer {
        Answer::from(solve::haul(self, Vectors::detect(), progress).total as i64)
    }

    fn play(&self, rules: &Self::Rules, _earlier: &[&Self]) -> Outcome {
        rules.fish(self, &mut |_, _| ()).printed()
    }

    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn facts(&self) -> Vec<Fact> {
        facts::of(self)
    }
}
