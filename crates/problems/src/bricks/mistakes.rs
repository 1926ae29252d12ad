//! Known mistakes: what people are told about each, and below that the misread rule.

use kit::puzzle::Mistake;
use kit::{Grid, Text};

use super::case::Wall;
use super::rules::{Rules, count};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] =
    &[BRICKS_DO_NOT_FALL, COLUMN_SHOT_ONLY_ONCE, MISS_COUNTED_AS_BRICK, NUMBERS_ADDED_UP];

const BRICKS_DO_NOT_FALL: Mistake<dyn Rules> = Mistake::new(
    "bricks_do_not_fall",
    &NoFall,
    Text::new(
        "The bricks do not fall between one shot and the next.",
        "구슬을 한 번 쏜 뒤 다음 구슬을 쏘기 전에 벽돌을 떨어뜨리지 않습니다.",
    ),
    Text::new(
        "After each shot's chain is over, drop the bricks of every column to the floor.",
        "연쇄 폭발이 끝날 때마다 모든 열의 벽돌을 바닥으로 내리세요.",
    ),
);

struct NoFall;

impl Rules for NoFall {
    fn settled(&self, bricks: Grid<u8>) -> Grid<u8> {
        bricks
    }
}

const COLUMN_SHOT_ONLY_ONCE: Mistake<dyn Rules> = Mistake::new(
    "column_shot_only_once",
    &NoRepeats,
    Text::new("No column is shot at twice.", "같은 열에 두 번 쏘는 경우를 탐색하지 않습니다."),
    Text::new(
        "Choose among all W columns for every shot: orders with repeats, not permutations.",
        "구슬마다 W개의 열을 모두 후보로 두세요. 순열이 아니라 중복순열입니다.",
    ),
);

struct NoRepeats;

impl Rules for NoRepeats {
    fn targets(&self, wall: &Wall, earlier: &[usize]) -> Vec<usize> {
        (0..wall.bricks.cols()).filter(|col| !earlier.contains(col)).collect()
    }
}

const MISS_COUNTED_AS_BRICK: Mistake<dyn Rules> = Mistake::new(
    "miss_counted_as_brick",
    &Counted(|bricks, misses| count(bricks) as i64 - misses as i64),
    Text::new(
        "A shot at an empty column counts as breaking a brick.",
        "빈 열에 쏜 구슬도 벽돌 하나를 깬 것으로 셉니다.",
    ),
    Text::new(
        "If a column has no brick, break nothing. It is safest to count the bricks that are left at the end.",
        "벽돌이 없는 열에 쏘면 아무것도 깨지지 않아야 합니다. 남은 벽돌은 마지막에 직접 세는 편이 안전합니다.",
    ),
);

const NUMBERS_ADDED_UP: Mistake<dyn Rules> = Mistake::new(
    "numbers_added_up",
    &Counted(|bricks, _| bricks.cells().iter().map(|&brick| i64::from(brick)).sum()),
    Text::new(
        "The numbers on the bricks that are left are added up.",
        "남은 벽돌의 개수가 아니라 벽돌에 적힌 수를 더합니다.",
    ),
    Text::new("Count 1 for each cell that is not 0.", "0이 아닌 칸의 개수를 세세요."),
);

/// Gives the result from the bricks that are left, and from the number of shots that met none.
struct Counted(fn(&Grid<u8>, usize) -> i64);

impl Rules for Counted {
    fn left(&self, bricks: &Grid<u8>, misses: usize) -> i64 {
        self.0(bricks, misses)
    }
}
