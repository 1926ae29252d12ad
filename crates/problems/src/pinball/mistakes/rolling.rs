//! Mistakes in how the ball leaves the wall, and in where a game ends.

use kit::Text;
use kit::puzzle::Mistake;

use super::super::case::Board;
use super::super::rules::{AsStated, Ball, Event, Rules};

pub const EDGE_CELL_MISSED: Mistake<dyn Rules> = Mistake::new(
    "edge_cell_not_met_again",
    &EdgeCellNotMetAgain { misses_start: false },
    Text::new(
        "After a bounce off the wall, a block or wormhole beside it is not met again.",
        "벽에 튕긴 뒤, 벽에 붙은 블록이나 웜홀을 다시 만나지 않고 지나칩니다.",
    ),
    Text::new(
        "Surround the board with block 5, so that the ball steps into the wall and then enters the edge cell again.",
        "보드 둘레를 5번 블록으로 감싸세요. 그러면 공이 벽 칸에 들어갔다가 가장자리 칸을 다시 밟습니다.",
    ),
);

pub const EDGE_CELL_AND_START_MISSED: Mistake<dyn Rules> =
    EDGE_CELL_MISSED.or(&EdgeCellNotMetAgain { misses_start: true });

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

const STOP_AT_START: Text = Text::new(
    "End the game whenever the ball enters its start cell, from any side.",
    "어느 방향에서든 공이 출발 칸에 들어오면 게임을 끝내세요.",
);

pub const NEVER_STOPS_AT_START: Mistake<dyn Rules> = Mistake::new(
    "never_stops_at_start",
    &NeverStopsAtStart,
    Text::new(
        "The game does not end when the ball returns to its start.",
        "공이 출발 칸으로 돌아와도 게임이 끝나지 않습니다.",
    ),
    STOP_AT_START,
);

struct NeverStopsAtStart;

impl Rules for NeverStopsAtStart {
    fn is_back(&self, _ball: Ball, _start: Ball) -> bool {
        false
    }
}

pub const START_NEEDS_FIRST_HEADING: Mistake<dyn Rules> = Mistake::new(
    "start_needs_first_heading",
    &StartNeedsFirstHeading,
    Text::new(
        "The game ends at the start only when the ball has its first heading again.",
        "출발 칸에 처음과 같은 방향으로 들어올 때만 게임을 끝냅니다.",
    ),
    STOP_AT_START,
);

struct StartNeedsFirstHeading;

impl Rules for StartNeedsFirstHeading {
    fn is_back(&self, ball: Ball, start: Ball) -> bool {
        ball == start
    }
}
