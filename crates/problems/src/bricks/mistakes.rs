//! Known mistakes: each is the rules with a step misread.

use kit::Grid;
use kit::puzzle::Mistake;

use super::declared::{Wall, lessons};
use super::rules::{Rules, count};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::BRICKS_DO_NOT_FALL.made_by(&NoFall),
    lessons::COLUMN_SHOT_ONLY_ONCE.made_by(&NoRepeats),
    lessons::MISS_COUNTED_AS_BRICK
        .made_by(&Counted(|bricks, misses| count(bricks) as i64 - misses as i64)),
    lessons::NUMBERS_ADDED_UP
        .made_by(&Counted(|bricks, _| bricks.cells().iter().map(|&brick| i64::from(brick)).sum())),
];

struct NoFall;

impl Rules for NoFall {
    fn settled(&self, bricks: Grid<u8>) -> Grid<u8> {
        bricks
    }
}

struct NoRepeats;

impl Rules for NoRepeats {
    fn targets(&self, wall: &Wall, earlier: &[usize]) -> Vec<usize> {
        (0..wall.bricks.cols()).filter(|col| !earlier.contains(col)).collect()
    }
}

/// Gives the result from the bricks that are left, and from the number of shots that met none.
struct Counted(fn(&Grid<u8>, usize) -> i64);

impl Rules for Counted {
    fn left(&self, bricks: &Grid<u8>, misses: usize) -> i64 {
        self.0(bricks, misses)
    }
}
