//! Mistakes in what scores.

use kit::puzzle::Mistake;
use kit::{Outcome, Text};

use super::super::case::Board;
use super::super::rules::{AsStated, Ball, Event, Rules, Watch};

pub const WORMHOLE_SCORES: Mistake<dyn Rules> = Mistake::new(
    "wormhole_scores",
    &WormholeScores,
    Text::new("Passing through a wormhole scores a point.", "웜홀을 지날 때도 점수를 올립니다."),
    Text::new(
        "Score only hits on blocks and on the wall.",
        "블록과 벽에 부딪힐 때만 점수를 올리세요.",
    ),
);

struct WormholeScores;

impl Rules for WormholeScores {
    fn game(
        &self,
        board: &Board,
        earlier: &[&Board],
        start: Ball,
        watch: Watch<'_>,
    ) -> Outcome<i64> {
        rescored(board, earlier, start, watch, |event, _| {
            i64::from(matches!(event, Event::Warps(_)))
        })
    }
}

pub const WALL_SCORES_NOTHING: Mistake<dyn Rules> = Mistake::new(
    "wall_scores_nothing",
    &WallScoresNothing,
    Text::new("A hit on the wall scores nothing.", "벽에 부딪힐 때 점수를 올리지 않습니다."),
    Text::new("The wall scores 1, like a block.", "벽도 블록처럼 1점입니다."),
);

struct WallScoresNothing;

impl Rules for WallScoresNothing {
    fn game(
        &self,
        board: &Board,
        earlier: &[&Board],
        start: Ball,
        watch: Watch<'_>,
    ) -> Outcome<i64> {
        rescored(board, earlier, start, watch, |_, ball| -i64::from(board.at(ball.at).is_none()))
    }
}

/// The right game, with `extra` points for each of its events.
fn rescored(
    board: &Board,
    earlier: &[&Board],
    start: Ball,
    watch: Watch<'_>,
    extra: impl Fn(Event, Ball) -> i64,
) -> Outcome<i64> {
    let mut extras = 0;
    let outcome = AsStated.game(board, earlier, start, &mut |event, ball| {
        extras += extra(event, ball);
        watch(event, ball);
    });
    if let Outcome::Answer(score) = outcome { Outcome::Answer(score + extras) } else { outcome }
}
