//! Known mistakes: what people are told about each, and below that the misread rule.

use kit::Text;
use kit::puzzle::Mistake;

use super::case::{Game, Turn};
use super::rules::{Rules, Snake};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    TAIL_MOVES_FIRST,
    APPLE_NOT_REMOVED,
    TURN_OFF_BY_A_SECOND,
    TURN_OFF_BY_A_SECOND_LATE,
    BODY_IGNORED_AFTER_LAST_TURN,
];

const TAIL_MOVES_FIRST: Mistake<dyn Rules> = Mistake::new(
    "tail_moves_first",
    &TailFirst,
    Text::new(
        "The tail leaves its cell before the head is tested, so the snake survives running into its tail.",
        "머리의 충돌을 검사하기 전에 꼬리를 먼저 줄여서, 꼬리에 부딪혀도 살아남습니다.",
    ),
    Text::new(
        "Test the new cell against the whole body, and only then free the tail's cell.",
        "꼬리까지 포함한 몸 전체와 충돌을 검사한 다음에 꼬리를 줄이세요.",
    ),
);

struct TailFirst;

impl Rules for TailFirst {
    fn hits_itself(&self, _: &Game, snake: &Snake) -> bool {
        snake.is_body[snake.ahead()] && snake.ahead() != snake.tail()
    }
}

const APPLE_NOT_REMOVED: Mistake<dyn Rules> = Mistake::new(
    "apple_not_removed",
    &AppleStays,
    Text::new(
        "An eaten apple stays on the board, and the snake grows again when it comes back.",
        "먹은 사과를 지우지 않아서, 그 칸을 다시 지날 때 또 길어집니다.",
    ),
    Text::new("Clear the cell when its apple is eaten.", "사과를 먹으면 그 칸의 사과를 지우세요."),
);

struct AppleStays;

impl Rules for AppleStays {
    fn eat(&self, is_apple: &mut bool) -> bool {
        *is_apple
    }
}

const TURN_OFF_BY_A_SECOND: Mistake<dyn Rules> = Mistake::new(
    "turn_off_by_a_second",
    &Shifted(|second| second - 1),
    Text::new(
        "Each turn comes a second too early or too late.",
        "방향 전환이 1초 이르거나 늦습니다.",
    ),
    Text::new(
        "A turn listed for X comes after the move of second X, where the first move is second 1.",
        "첫 이동을 1초로 세고, X초의 이동을 마친 뒤에 방향을 바꾸세요.",
    ),
);

const TURN_OFF_BY_A_SECOND_LATE: Mistake<dyn Rules> =
    TURN_OFF_BY_A_SECOND.or(&Shifted(|second| second + 1));

/// Turns X into the second at whose end the solution turns.
struct Shifted(fn(usize) -> usize);

impl Rules for Shifted {
    fn time_of(&self, turn: Turn) -> usize {
        self.0(turn.second)
    }
}

const BODY_IGNORED_AFTER_LAST_TURN: Mistake<dyn Rules> = Mistake::new(
    "body_ignored_after_last_turn",
    &StraightToWall,
    Text::new(
        "After the last turn the snake goes on to the wall, even through its own body.",
        "마지막 방향 전환 뒤에는 몸에 부딪혀도 벽까지 그대로 갑니다.",
    ),
    Text::new(
        "Go on second by second after the last turn, with the same tests as before.",
        "마지막 방향 전환 뒤에도 같은 검사를 하면서 1초씩 진행하세요.",
    ),
);

struct StraightToWall;

impl Rules for StraightToWall {
    fn hits_itself(&self, game: &Game, snake: &Snake) -> bool {
        snake.is_body[snake.ahead()]
            && game.turns.last().is_some_and(|last| snake.second <= last.second)
    }
}
