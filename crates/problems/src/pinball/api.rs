//! The library's typed interface to this problem.

use std::io::Read;

use kit::input::{Error, Parsed};
use kit::{Vectors, puzzle};

use super::case::Board;
use super::solve::{Game, best_game};

/// Reads the boards of a file in the judge's format.
///
/// # Errors
/// If the input cannot be read or is not a list of legal boards.
pub fn parse(input: impl Read) -> Result<Parsed<Vec<Board>>, Error> {
    puzzle::parse(input)
}

/// A best game, in time linear in the number of cells. Which of several it is may change between
/// releases. `None` if no cell is empty; the judge's output is then 0.
pub fn solve(board: &Board) -> Option<Game> {
    best_game(board, Vectors::detect(), &mut |_, _| ())
}
