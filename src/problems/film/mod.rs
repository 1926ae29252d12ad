//! Protective film (보호 필름, SWEA 2112): the fewest rows to overwrite so that every column has
//! a run of equal bits.
//!
//! ```
//! use gridjudge::film::{self, Film};
//!
//! // Each column needs two equal bits, one above the other.
//! let bits = [0, 1, /**/ 1, 0, /**/ 0, 0].map(|bit| bit == 1);
//! let film = Film::new(3, 2, 2, bits)?;
//! assert_eq!(film::solve(&film).len(), 1);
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

pub use case::Film;

use crate::base::{Answer, Outcome, Text};
use crate::input::{Error, Parsed};
use crate::puzzle::{self, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Slowdown};
use crate::scene::Replay;

/// Reads the films of a file in the judge's format.
///
/// # Errors
/// If the input cannot be read or is not a list of legal films.
pub fn parse(input: impl Read) -> Result<Parsed<Vec<Film>>, Error> {
    puzzle::parse(input)
}

/// One row, overwritten from end to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dose {
    /// The row.
    pub row: usize,
    /// What its bits become.
    pub bit: bool,
}

/// A smallest set of doses after which the film passes, top row first. The judge's output is their
/// number. Which of several sets it is may change between releases.
pub fn solve(film: &Film) -> Vec<Dose> {
    solve::fewest_doses(film)
}

impl Puzzle for Film {
    type Rules = dyn rules::Rules;

    const INFO: &'static Info = &statement::INFO;
    const RULES: &'static Self::Rules = &rules::AsStated;
    const SHAPES: &'static [Shape<Self>] = generate::SHAPES;
    const MISTAKES: &'static [Mistake<Self::Rules>] = mistakes::MISTAKES;
    const SLOWDOWNS: &'static [Slowdown<Self>] = mistakes::SLOWDOWNS;
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;

    fn solve(&self, _: Progress<'_>) -> Answer {
        Answer::from(solve(self).len() as i64)
    }

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        rules
            .cure(self)
            .map_or(Outcome::Endless, |cure| Outcome::Answer(cure.doses as i64))
            .printed()
    }

    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn facts(&self) -> Vec<Fact> {
        facts::of(self)
    }
}
