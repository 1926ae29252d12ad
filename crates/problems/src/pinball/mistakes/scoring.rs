//! Mistakes in what scores.

use kit::Outcome;
use kit::puzzle::{Mistake, Watch};

use super::super::case::Board;
use super::super::declared::{AsStated, lessons};
use super::super::rules::{Ball, Event, Rules};

pub(super) const WORMHOLE_SCORES: Mistake<dyn Rules> =
    lessons::WORMHOLE_SCORES.made_by(&WormholeScores);

struct WormholeScores;

impl Rules for WormholeScores {
    fn game(
        &self,
        board: &Board,
        earlier: &[&Board],
        start: Ball,
        watch: Watch<Ball, Event>,
    ) -> Outcome<i64> {
        rescored(board, earlier, start, watch, |event, _| {
            i64::from(matches!(event, Event::Warps(_)))
        })
    }
}

pub(super) const WALL_SCORES_NOTHING: Mistake<dyn Rules> =
    lessons::WALL_SCORES_NOTHING.made_by(&WallScoresNothing);

struct WallScoresNothing;

impl Rules for WallScoresNothing {
    fn game(
        &self,
        board: &Board,
        earlier: &[&Board],
        start: Ball,
        watch: Watch<Ball, Event>,
    ) -> Outcome<i64> {
        rescored(board, earlier, start, watch, |_, ball| -i64::from(board.at(ball.at).is_none()))
    }
}

/// The right game, with `extra` points for each of its events.
fn rescored(
    board: &Board,
    earlier: &[&Board],
    start: Ball,
    watch: Watch<Ball, Event>,
    extra: impl Fn(Event, Ball) -> i64,
) -> Outcome<i64> {
    let mut extras = 0;
    let outcome = AsStated.game(board, earlier, start, &mut |&ball, event| {
        extras += extra(event, ball);
        watch(&ball, event);
    });
    if let Outcome::Answer(score) = outcome { Outcome::Answer(score + extras) } else { outcome }
}
