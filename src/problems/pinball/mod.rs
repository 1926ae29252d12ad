//! Pinball (핀볼 게임, SWEA 5650): the most hits that one ball can make on a board.
//!
//! ```
//! use gridjudge::pinball::{self, Board, Cell, Corner};
//!
//! // A triangle that turns the ball into the wall is hit again on the way back.
//! let mut cells = [Cell::Empty; 25];
//! cells[6] = Cell::Triangle(Corner::BottomRight);
//! let board = Board::new(5, cells)?;
//!
//! let game = pinball::solve(&board).expect("the board has an empty cell");
//! assert_eq!(game.score, 3);
//! println!("start at row {}, column {}, heading {:?}", game.row, game.col, game.heading);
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

pub use case::{Board, Cell, Corner};

use crate::base::{Answer, Heading, Outcome, Text, Vectors};
use crate::input::{Error, Parsed};
use crate::puzzle::{self, Fact, Info, Mistake, Progress, Puzzle, Request, Shape};
use crate::scene::Replay;

/// A start, and what the game from it scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// Hits on blocks and on the wall.
    pub score: u64,
    /// The start's row.
    pub row: usize,
    /// The start's column.
    pub col: usize,
    /// The ball's first heading.
    pub heading: Heading,
}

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
    solve::best_game(board, Vectors::detect(), &mut |_, _| ())
}

impl Puzzle for Board {
    type Rules = dyn rules::Rules;

    const INFO: &'static Info = &statement::INFO;
    const RULES: &'static Self::Rules = &rules::AsStated;
    const SHAPES: &'static [Shape<Self>] = generate::SHAPES;
    const MISTAKES: &'static [Mistake<Self::Rules>] = mistakes::MISTAKES;
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;

    fn solve(&self, progress: Progress<'_>) -> Answer {
        Answer::from(
            solve::best_game(self, Vectors::detect(), progress).map_or(0, |game| game.score as i64),
        )
    }

    fn play(&self, rules: &Self::Rules, earlier: &[&Self]) -> Outcome {
        rules.best_score(self, earlier).printed()
    }

    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn facts(&self) -> Vec<Fact> {
        facts::of(self)
    }

    fn is_disputed(&self) -> bool {
        !self.codes().contains(&Cell::Empty.code())
    }
}
