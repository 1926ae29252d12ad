//! Mistakes in how the ball leaves the wall, and in where a game ends.

use kit::puzzle::Mistake;

use super::super::case::Board;
use super::super::declared::{AsStated, lessons};
use super::super::rules::{Ball, Event, Rules};

pub(super) const EDGE_CELL_MISSED: Mistake<dyn Rules> =
    lessons::EDGE_CELL_NOT_MET_AGAIN.made_by(&EdgeCellNotMetAgain { misses_start: false });

pub(super) const EDGE_CELL_AND_START_MISSED: Mistake<dyn Rules> =
    lessons::EDGE_CELL_NOT_MET_AGAIN.made_by(&EdgeCellNotMetAgain { misses_start: true });

/// The ball turns round in the edge cell, instead of in the wall beyond it.
struct EdgeCellNotMetAgain {
    misses_start: bool,
}

impl Rules for EdgeCellNotMetAgain {
    fn roll(&self, board: &Board, earlier: &[&Board], start: Ball, ball: &mut Ball) -> Event {
        let next = ball.at.step(ball.heading);
        if board.at(ball.at).is_none() && (self.misses_start || next != start.at) {
            ball.at = next;
            return Event::Rolls;
        }
        AsStated.roll(board, earlier, start, ball)
    }
}

pub(super) const NEVER_STOPS_AT_START: Mistake<dyn Rules> =
    lessons::NEVER_STOPS_AT_START.made_by(&NeverStopsAtStart);

struct NeverStopsAtStart;

impl Rules for NeverStopsAtStart {
    fn is_back(&self, _ball: Ball, _start: Ball) -> bool {
        false
    }
}

pub(super) const START_NEEDS_FIRST_HEADING: Mistake<dyn Rules> =
    lessons::START_NEEDS_FIRST_HEADING.made_by(&StartNeedsFirstHeading);

struct StartNeedsFirstHeading;

impl Rules for StartNeedsFirstHeading {
    fn is_back(&self, ball: Ball, start: Ball) -> bool {
        ball == start
    }
}
