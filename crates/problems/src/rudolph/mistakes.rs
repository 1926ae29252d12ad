//! Known mistakes: each is the rules with a step misread.

use kit::puzzle::Mistake;
use kit::{Direction, Reason, Spot};

use super::declared::{Game, lessons};
use super::rules::{Board, Crash, Rules, Santa, distance, land};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::OUT_SANTA_BLOCKS.made_by(&OutBlocks),
    lessons::OUT_SANTA_TARGETED.made_by(&OutTargeted),
    lessons::TARGET_TIE_BROKEN_WRONGLY.made_by(&TieBy(|at| (at.row, -at.col))),
    lessons::TARGET_TIE_BROKEN_WRONGLY.made_by(&TieBy(|at| (-at.row, -at.col))),
    lessons::TARGET_TIE_BROKEN_WRONGLY.made_by(&TieBy(|at| (at.col, at.row))),
    lessons::SANTA_SHOVES_HIMSELF.made_by(&ShovesHimself),
    lessons::SHOVE_NOT_PASSED_ON.made_by(&OneShove),
    lessons::SANTAS_WALK_IN_INPUT_ORDER.made_by(&InputOrder),
];

struct OutBlocks;

impl Rules for OutBlocks {
    fn is_free(&self, board: &Board, at: Spot) -> bool {
        board.santas.iter().all(|santa| santa.at != at)
    }
}

struct OutTargeted;

impl Rules for OutTargeted {
    fn is_target(&self, _: &Santa) -> bool {
        true
    }
}

/// Of two Santas who are equally near, the one with the larger pair is the target.
struct TieBy(fn(Spot) -> (i32, i32));

impl Rules for TieBy {
    fn target(&self, board: &Board) -> Option<(usize, Reason)> {
        let in_play = board.santas.iter().enumerate().filter(|(_, santa)| !santa.is_out);
        let rank = |at| (-distance(board.rudolph, at), self.0(at));
        Some((in_play.max_by_key(|(_, santa)| rank(santa.at))?.0, Reason::default()))
    }
}

struct ShovesHimself;

impl Rules for ShovesHimself {
    fn landing(&self, board: &Board, Crash { way, strength, is_hit, .. }: Crash) -> Spot {
        board.rudolph.steps(way, if strength == 1 && !is_hit { 2 } else { strength })
    }
}

struct OneShove;

impl Rules for OneShove {
    fn throw(&self, board: &mut Board, santa: usize, to: Spot, way: Direction) -> Vec<usize> {
        let shoved = land(board, santa, to);
        shoved.and_then(|next| land(board, next, to.step(way)));
        shoved.into_iter().collect()
    }
}

struct InputOrder;

impl Rules for InputOrder {
    fn order(&self, game: &Game) -> Vec<usize> {
        game.santas.iter().map(|entry| entry.santa).collect()
    }
}
