//! Known mistakes: what people are told about each, and below that the misread rule.

use kit::puzzle::Mistake;
use kit::{Grid, Spot, Text};

use super::case::{EMPTY, Lab, VIRUS};
use super::rules::{AsStated, Rules, waves};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] =
    &[SAFE_COUNTED_BEFORE_SPREAD, BOUNDS_SWAPPED, FIRST_CELL_NEVER_WALLED, SPREAD_IN_ONE_SWEEP];

const SAFE_COUNTED_BEFORE_SPREAD: Mistake<dyn Rules> = Mistake::new(
    "safe_counted_before_spread",
    &CountedBeforeSpread,
    Text::new(
        "Safe cells are counted on the board as it was before the virus spread.",
        "바이러스가 퍼지기 전의 지도에서 안전 영역을 셉니다.",
    ),
    Text::new(
        "Count the empty cells of the copy that the virus has spread on.",
        "바이러스를 퍼뜨린 복사본에서 빈칸을 세세요.",
    ),
);

struct CountedBeforeSpread;

impl Rules for CountedBeforeSpread {
    fn safe(&self, cells: &Grid<u8>, _: &[Vec<Spot>]) -> usize {
        cells.count(|&cell| cell == EMPTY)
    }
}

const BOUNDS_SWAPPED: Mistake<dyn Rules> = Mistake::new(
    "bounds_swapped",
    &BoundsSwapped,
    Text::new(
        "The row is tested against M and the column against N.",
        "행을 M과, 열을 N과 비교해 범위를 검사합니다.",
    ),
    Text::new("Test `row < N` and `column < M`.", "`행 < N`, `열 < M`으로 검사하세요."),
);

struct BoundsSwapped;

impl Rules for BoundsSwapped {
    fn spread(&self, cells: &Grid<u8>) -> Option<Vec<Vec<Spot>>> {
        let seems_inside = |at: Spot| at.index(cells.cols(), cells.rows()).is_some();
        let waves = waves(cells, |to| seems_inside(to) && cells.at(to) == Some(EMPTY));
        let infected = [cells.find(|&cell| cell == VIRUS), waves.concat()].concat();
        let mut tested = infected.into_iter().flat_map(Spot::neighbours);
        tested.all(|to| cells.contains(to) || !seems_inside(to)).then_some(waves)
    }
}

const FIRST_CELL_NEVER_WALLED: Mistake<dyn Rules> = Mistake::new(
    "first_cell_never_walled",
    &FirstCellSkipped,
    Text::new("The top left cell never gets a wall.", "맨 왼쪽 위 칸에는 벽을 세워 보지 않습니다."),
    Text::new(
        "Start the choice of walls at that cell, not after it.",
        "벽을 고르는 탐색을 그 칸의 다음이 아니라 그 칸부터 시작하세요.",
    ),
);

struct FirstCellSkipped;

impl Rules for FirstCellSkipped {
    fn sites(&self, lab: &Lab) -> Vec<Spot> {
        AsStated.sites(lab).into_iter().filter(|&at| at != Spot::at(0, 0)).collect()
    }
}

const SPREAD_IN_ONE_SWEEP: Mistake<dyn Rules> = Mistake::new(
    "spread_in_one_sweep",
    &OneSweep,
    Text::new(
        "The virus spreads in one pass over the board, so it gets only one cell up or to the left.",
        "지도를 한 번만 훑으며 퍼뜨려서, 바이러스가 위쪽과 왼쪽으로는 한 칸밖에 못 갑니다.",
    ),
    Text::new(
        "Spread with a queue or by recursion, until no new cell is reached.",
        "새로 감염되는 칸이 없을 때까지 BFS나 DFS로 퍼뜨리세요.",
    ),
);

struct OneSweep;

impl Rules for OneSweep {
    fn spread(&self, cells: &Grid<u8>) -> Option<Vec<Vec<Spot>>> {
        let (mut cells, mut infected) = (cells.clone(), Vec::new());
        for at in cells.spots() {
            for to in at.neighbours() {
                if cells[at] == VIRUS && cells.at(to) == Some(EMPTY) {
                    cells[to] = VIRUS;
                    infected.push(to);
                }
            }
        }
        Some(vec![infected])
    }
}
