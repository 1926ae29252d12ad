//! Mistakes in how the walkers move, and at which moments they charge.

use kit::puzzle::Mistake;
use kit::{Heading, Spot, Text};

use super::super::case::Walk;
use super::super::rules::{AsStated, Charge, Moment, Rules};

pub const FIRST_MOMENT_SKIPPED: Mistake<dyn Rules> = Mistake::new(
    "first_moment_skipped",
    &Skips(<[_]>::first_mut),
    Text::new("Nobody charges before the first move.", "움직이기 전, 0초의 충전을 빠뜨립니다."),
    Text::new(
        "There are M + 1 moments: charge once at the start squares too.",
        "충전은 모두 M + 1번입니다. 출발 위치에서도 한 번 충전하세요.",
    ),
);

pub const LAST_MOMENT_SKIPPED: Mistake<dyn Rules> = Mistake::new(
    "last_moment_skipped",
    &Skips(<[_]>::last_mut),
    Text::new("Nobody charges after the last move.", "마지막으로 움직인 뒤의 충전을 빠뜨립니다."),
    Text::new(
        "There are M + 1 moments: charge once more after move M.",
        "충전은 모두 M + 1번입니다. M번째 이동 뒤에도 충전하세요.",
    ),
);

/// Nobody charges at the moment that this picks.
struct Skips(fn(&mut [Moment]) -> Option<&mut Moment>);

impl Rules for Skips {
    fn moments(&self, walk: &Walk) -> Vec<Moment> {
        let mut moments = AsStated.moments(walk);
        if let Some(moment) = self.0(&mut moments) {
            moment.charge = Some(Charge::default());
        }
        moments
    }
}

pub const STAY_IS_A_STEP: Mistake<dyn Rules> = Mistake::new(
    "stay_is_a_step",
    &StayMoves(Heading::Left),
    Text::new(
        "Move 0 makes a step instead of staying, as when a table of four directions is read at -1.",
        "이동 방향이 0인데도 제자리에 있지 않고 한 칸 움직입니다. 네 칸짜리 방향 배열을 인덱스 -1로 읽으면 이렇게 됩니다.",
    ),
    Text::new(
        "Give the table five entries, with (0, 0) first, and index it by the move itself.",
        "방향 배열을 (0, 0)으로 시작하는 다섯 칸으로 만들고, 이동 번호를 그대로 인덱스로 쓰세요.",
    ),
);

pub const STAY_IS_A_STEP_UP: Mistake<dyn Rules> = STAY_IS_A_STEP.or(&StayMoves(Heading::Up));

/// A table of four directions is read at -1. In Python that is its last entry, left; in C it is
/// whatever lies before the table.
struct StayMoves(Heading);

impl Rules for StayMoves {
    fn step(&self, from: Spot, heading: Option<Heading>) -> Spot {
        from.step(heading.unwrap_or(self.0))
    }
}
