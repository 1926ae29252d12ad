//! Mistakes that keep something from an earlier case.

use kit::puzzle::Mistake;
use kit::{Outcome, Spot};

use super::super::case::{Board, Cell};
use super::super::declared::{AsStated, lessons};
use super::super::rules::Rules;

pub(super) const BLACK_HOLE_LEFT_OVER: Mistake<dyn Rules> =
    lessons::BLACK_HOLE_LEFT_OVER.made_by(&BlackHoleLeftOver);

/// One array serves every case, and is asked for a black hole before the bounds are.
struct BlackHoleLeftOver;

impl Rules for BlackHoleLeftOver {
    fn cell(&self, board: &Board, earlier: &[&Board], spot: Spot) -> Cell {
        let left_over = || {
            earlier
                .iter()
                .rev()
                .find_map(|board| board.at(spot))
                .filter(|&cell| cell == Cell::BlackHole)
        };
        board.at(spot).or_else(left_over).unwrap_or(Cell::Square)
    }
}

pub(super) const WORMHOLES_LEFT_OVER: Mistake<dyn Rules> =
    lessons::WORMHOLES_LEFT_OVER.made_by(&WormholesLeftOver);

/// Each number's cells are appended to a list that is never cleared, and its first two are used.
struct WormholesLeftOver;

impl Rules for WormholesLeftOver {
    fn twin(&self, board: &Board, earlier: &[&Board], wormhole: Spot) -> Spot {
        let pair_on =
            |old: &Board| old.twins().find(|&[first, _]| old.at(first) == board.at(wormhole));
        match earlier.iter().find_map(|old| pair_on(old)) {
            Some([first, second]) => {
                if wormhole == first {
                    second
                } else {
                    first
                }
            }
            None => AsStated.twin(board, earlier, wormhole),
        }
    }
}

pub(super) const BEST_SCORE_LEFT_OVER: Mistake<dyn Rules> =
    lessons::BEST_SCORE_LEFT_OVER.made_by(&BestScoreLeftOver);

struct BestScoreLeftOver;

impl Rules for BestScoreLeftOver {
    fn best_score(&self, board: &Board, earlier: &[&Board]) -> Outcome<i64> {
        let scores =
            earlier.iter().chain([&board]).map(|board| match AsStated.best_score(board, &[]) {
                Outcome::Answer(score) => score,
                _ => 0,
            });
        Outcome::Answer(scores.max().unwrap_or(0))
    }
}
