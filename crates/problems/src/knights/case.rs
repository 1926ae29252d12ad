//! The cells that a knight covers, and the promise that he has room.

use kit::input::Error;
use kit::{Grid, Heading, Spot};

use super::declared::{Knight, say};

pub const TRAP: u8 = 1;
pub const WALL: u8 = 2;

/// `at` is his top left cell. At a `health` of 0 he is dead.
impl Knight {
    pub fn cells(self) -> impl Iterator<Item = Spot> {
        Spot::all(self.rows, self.cols)
            .map(move |by| Spot { row: self.at.row + by.row, col: self.at.col + by.col })
    }

    pub fn overlaps(self, other: Self) -> bool {
        let begins_before_end = |one: Self, other: Self| {
            one.at.row < other.at.row + other.rows as i32
                && one.at.col < other.at.col + other.cols as i32
        };
        begins_before_end(self, other) && begins_before_end(other, self)
    }

    /// Whether he is on the board and on no wall.
    pub fn fits(self, board: &Grid<u8>) -> bool {
        self.cells().all(|at| board.at(at).is_some_and(|cell| cell != WALL))
    }

    pub fn traps(self, board: &Grid<u8>) -> usize {
        self.cells().filter(|&at| board[at] == TRAP).count()
    }

    pub fn shifted(self, heading: Heading) -> Self {
        Self { at: self.at.step(heading), ..self }
    }
}

pub fn check_place(earlier: &[Knight], knight: Knight, board: &Grid<u8>) -> Result<(), Error> {
    let message = match earlier.iter().position(|other| other.overlaps(knight)) {
        Some(other) => say::overlap(other + 1),
        None if knight.fits(board) => return Ok(()),
        None => say::no_room(),
    };
    Err(Error::inconsistent(message, say::place_hint()))
}
