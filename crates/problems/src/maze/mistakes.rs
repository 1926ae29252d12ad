//! Known mistakes: each is the rules with a step misread.

use kit::puzzle::Mistake;
use kit::{Reason, Spot};

use super::declared::{AsStated, lessons};
use super::rules::{Game, Rules, Square, nearer};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::SQUARES_AT_THE_EDGE_MISSED.made_by(&OneCornerShort),
    lessons::SQUARE_TIE_BY_COLUMN.made_by(&ColumnFirst),
    lessons::RUNNER_TURNED_TWICE.made_by(&DuringScan { by_new_cell: false }),
    lessons::RUNNER_TURNED_TWICE.made_by(&DuringScan { by_new_cell: true }),
    lessons::RUNNERS_IN_ONE_CELL_MERGED.made_by(&Merged),
    lessons::NO_SIDEWAYS_STEP_AT_A_WALL.made_by(&OneTry),
];

struct OneCornerShort;

impl Rules for OneCornerShort {
    fn corner_count(&self, board_side: usize, side: usize) -> usize {
        board_side - side
    }
}

struct ColumnFirst;

impl Rules for ColumnFirst {
    fn choose(&self, squares: &mut dyn Iterator<Item = Square>) -> Option<(Square, Reason)> {
        Some((squares.min_by_key(|it| (it.top_left.col, it.top_left.row))?, Reason::default()))
    }
}

/// The scan goes row by row through the old cells, or through the new ones.
struct DuringScan {
    by_new_cell: bool,
}

impl Rules for DuringScan {
    fn carry(&self, runners: &mut [Option<Spot>], square: Square) {
        let mut cells: Vec<_> = square.cells().collect();
        if self.by_new_cell {
            cells.sort_by_key(|&at| square.turned(at));
        }
        for cell in cells {
            runners
                .iter_mut()
                .flatten()
                .filter(|at| **at == cell)
                .for_each(|at| *at = square.turned(cell));
        }
    }
}

struct Merged;

impl Rules for Merged {
    fn run(&self, game: &mut Game) {
        for number in 0..game.runners.len() {
            if game.runners[..number].contains(&game.runners[number]) {
                game.runners[number] = None;
            }
        }
        AsStated.run(game);
    }
}

struct OneTry;

impl Rules for OneTry {
    fn step(&self, game: &Game, at: Spot) -> Option<Spot> {
        nearer(game, at).next().filter(|&to| game.walls[to] == 0)
    }
}
