//! Known mistakes: each is the rules with a step misread.

use kit::puzzle::Mistake;

use super::declared::{Game, Turn, lessons};
use super::rules::{Rules, Snake};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::TAIL_MOVES_FIRST.made_by(&TailFirst),
    lessons::APPLE_NOT_REMOVED.made_by(&AppleStays),
    lessons::TURN_OFF_BY_A_SECOND.made_by(&Shifted(|second| second - 1)),
    lessons::TURN_OFF_BY_A_SECOND.made_by(&Shifted(|second| second + 1)),
    lessons::BODY_IGNORED_AFTER_LAST_TURN.made_by(&StraightToWall),
];

struct TailFirst;

impl Rules for TailFirst {
    fn hits_itself(&self, _: &Game, snake: &Snake) -> bool {
        snake.is_body[snake.ahead()] && snake.ahead() != snake.tail()
    }
}

struct AppleStays;

impl Rules for AppleStays {
    fn eat(&self, is_apple: &mut bool) -> bool {
        *is_apple
    }
}

/// Turns X into the second at whose end the solution turns.
struct Shifted(fn(usize) -> usize);

impl Rules for Shifted {
    fn time_of(&self, turn: Turn) -> usize {
        self.0(turn.second)
    }
}

struct StraightToWall;

impl Rules for StraightToWall {
    fn hits_itself(&self, game: &Game, snake: &Snake) -> bool {
        snake.is_body[snake.ahead()]
            && game.turns.last().is_some_and(|last| snake.second <= last.second)
    }
}
