//! When a game's points are scored. The rules report each event but only a final score, so the
//! game is played once beforehand to see which events that score counts.

use kit::Outcome;

use super::super::case::Board;
use super::super::rules::{Ball, Event, Rules};

#[derive(Clone, Copy)]
pub(super) struct Tally {
    counts_walls: bool,
    counts_warps: bool,
    pub is_endless: bool,
}

impl Tally {
    /// The stated scoring, unless only another accounts for the score that `rules` give.
    pub(super) fn of(board: &Board, earlier: &[&Board], rules: &dyn Rules, start: Ball) -> Self {
        let mut sums =
            [(true, false), (true, true), (false, false)].map(|(counts_walls, counts_warps)| {
                (Self { counts_walls, counts_warps, is_endless: false }, 0)
            });
        let outcome = rules.game(board, earlier, start, &mut |&ball, event| {
            sums.iter_mut().for_each(|(tally, sum)| *sum += tally.points(board, event, ball));
        });
        let fitting = sums.iter().find(|(_, sum)| outcome == Outcome::Answer(*sum));
        Self { is_endless: outcome == Outcome::Endless, ..fitting.unwrap_or(&sums[0]).0 }
    }

    pub(super) fn points(self, board: &Board, event: Event, ball: Ball) -> i64 {
        i64::from(match event {
            Event::Hits => self.counts_walls || board.at(ball.at).is_some(),
            Event::Warps(_) => self.counts_warps,
            Event::Rolls | Event::Sinks | Event::Returns => false,
        })
    }
}
