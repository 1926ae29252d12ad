//! The library's typed interface to this problem.

use std::io::Read;

use kit::input::{Error, Parsed};
use kit::{Vectors, puzzle};

use super::case::Pond;
use super::solve::{Haul, haul};

/// Reads a pond in the judge's format.
///
/// # Errors
/// If the input cannot be read or is not one legal pond.
pub fn parse(input: impl Read) -> Result<Parsed<Pond>, Error> {
    Ok(puzzle::parse(input)?.map(|mut ponds| ponds.remove(0)))
}

/// What the angler catches, in constant time per living shark and second.
pub fn solve(pond: &Pond) -> Haul {
    haul(pond, Vectors::detect(), &mut |_, _| ())
}
