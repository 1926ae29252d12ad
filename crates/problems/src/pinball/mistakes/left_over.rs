//! Mistakes that keep something from an earlier case.

use kit::puzzle::Mistake;
use kit::{Outcome, Spot, Text};

use super::super::case::{Board, Cell};
use super::super::rules::{AsStated, Rules};

pub const BLACK_HOLE_LEFT_OVER: Mistake<dyn Rules> = Mistake::new(
    "black_hole_left_over",
    &BlackHoleLeftOver,
    Text::new(
        "State is left over between cases: a -1 of an earlier, larger board is read where the wall should be.",
        "앞 케이스의 상태가 남아 있습니다. 벽이어야 할 자리에서 이전의 더 큰 보드에 있던 -1을 읽습니다.",
    ),
    Text::new(
        "Test the bounds before you read the cell, or clear the whole array for each case.",
        "칸을 읽기 전에 범위부터 검사하거나, 케이스마다 배열 전체를 초기화하세요.",
    ),
);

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

pub const WORMHOLES_LEFT_OVER: Mistake<dyn Rules> = Mistake::new(
    "wormholes_left_over",
    &WormholesLeftOver,
    Text::new(
        "State is left over between cases: the wormhole table still holds an earlier board's cells.",
        "앞 케이스의 상태가 남아 있습니다. 웜홀 배열에 이전 보드의 좌표가 그대로 있습니다.",
    ),
    Text::new(
        "Clear the wormhole table at the start of each case.",
        "케이스를 시작할 때마다 웜홀 배열을 초기화하세요.",
    ),
);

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

pub const BEST_SCORE_LEFT_OVER: Mistake<dyn Rules> = Mistake::new(
    "best_score_left_over",
    &BestScoreLeftOver,
    Text::new(
        "State is left over between cases: the best score of an earlier board is kept.",
        "앞 케이스의 상태가 남아 있습니다. 이전 보드의 최고 점수가 그대로 이어집니다.",
    ),
    Text::new(
        "Set the best score to 0 at the start of each case.",
        "케이스를 시작할 때마다 최고 점수를 0으로 초기화하세요.",
    ),
);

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
