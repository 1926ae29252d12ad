//! Known mistakes: what people are told about each, and below that the misread rule.

use kit::puzzle::Mistake;
use kit::{Spot, Text};

use super::rules::{AsStated, Game, Rules, Square, nearer};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    SQUARES_AT_THE_EDGE_MISSED,
    SQUARE_TIE_BY_COLUMN,
    RUNNER_TURNED_TWICE,
    RUNNER_TURNED_TWICE_BY_NEW_CELL,
    RUNNERS_IN_ONE_CELL_MERGED,
    NO_SIDEWAYS_STEP_AT_A_WALL,
];

const SQUARES_AT_THE_EDGE_MISSED: Mistake<dyn Rules> = Mistake::new(
    "squares_at_the_edge_missed",
    &Corners(|count| Spot::all(count - 1, count - 1).collect()),
    Text::new(
        "The search for the square stops short, and misses those that touch the last row or column.",
        "정사각형을 찾는 범위가 하나 모자라, 마지막 행이나 열에 닿는 정사각형을 놓칩니다.",
    ),
    Text::new(
        "For a side s, let the top row and the left column each take all N - s + 1 values.",
        "한 변이 s인 정사각형의 왼쪽 위 칸은 행과 열 모두 N - s + 1가지를 다 봐야 합니다.",
    ),
);

const SQUARE_TIE_BY_COLUMN: Mistake<dyn Rules> = Mistake::new(
    "square_tie_by_column",
    &Corners(|count| Spot::all(count, count).map(|at| Spot { row: at.col, col: at.row }).collect()),
    Text::new(
        "Among equally small squares, the leftmost wins before the topmost.",
        "크기가 같은 정사각형 중에서 행보다 열이 작은 것을 먼저 고릅니다.",
    ),
    Text::new(
        "Compare the top row first, and the left column only after that.",
        "왼쪽 위 칸의 행을 먼저 비교하고, 행이 같을 때만 열을 비교하세요.",
    ),
);

struct Corners(fn(usize) -> Vec<Spot>);

impl Rules for Corners {
    fn corners(&self, count: usize) -> Vec<Spot> {
        self.0(count)
    }
}

const RUNNER_TURNED_TWICE: Mistake<dyn Rules> = Mistake::new(
    "runner_turned_twice",
    &DuringScan { by_new_cell: false },
    Text::new(
        "Runners are moved while the square is scanned, so one who is met again turns twice.",
        "정사각형을 훑는 도중에 참가자를 옮겨서, 다시 마주친 참가자가 한 번 더 회전합니다.",
    ),
    Text::new(
        "Go through the runners once, apart from the cells, and turn each who is in the square.",
        "칸을 훑는 것과 따로 참가자 리스트를 한 번만 돌면서, 정사각형 안의 참가자를 회전시키세요.",
    ),
);

const RUNNER_TURNED_TWICE_BY_NEW_CELL: Mistake<dyn Rules> =
    RUNNER_TURNED_TWICE.or(&DuringScan { by_new_cell: true });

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

const RUNNERS_IN_ONE_CELL_MERGED: Mistake<dyn Rules> = Mistake::new(
    "runners_in_one_cell_merged",
    &Merged,
    Text::new(
        "Runners who share a cell become one, so the others' steps are lost.",
        "한 칸에 모인 참가자들을 한 명으로 처리해서, 나머지의 이동 거리가 빠집니다.",
    ),
    Text::new(
        "Keep the runners in a list, or keep a count in each cell.",
        "참가자를 리스트로 관리하거나, 칸마다 사람 수를 기록하세요.",
    ),
);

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

const NO_SIDEWAYS_STEP_AT_A_WALL: Mistake<dyn Rules> = Mistake::new(
    "no_sideways_step_at_a_wall",
    &OneTry,
    Text::new(
        "A runner whose step up or down is walled does not try the one to the side.",
        "위아래로 가는 길이 벽에 막힌 참가자가 좌우로는 움직여 보지 않습니다.",
    ),
    Text::new(
        "Try the sideways step whenever the vertical one was not taken.",
        "상하로 움직이지 못했으면 좌우도 검사하세요.",
    ),
);

struct OneTry;

impl Rules for OneTry {
    fn step(&self, game: &Game, at: Spot) -> Option<Spot> {
        nearer(game, at).next().filter(|&to| game.walls[to] == 0)
    }
}
