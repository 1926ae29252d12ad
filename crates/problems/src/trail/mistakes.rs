//! Known mistakes: each is the rules with a step misread.

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::Mistake;
use kit::{Heading, Spot};

use super::declared::lessons;
use super::rules::{Rules, Search};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::CUT_ALWAYS_FULL.made_by(&CutTo(|height, depth| height - depth)),
    lessons::WRONG_HEIGHT_AFTER_CUT.made_by(&CutTo(|height, _| height - 1)),
    lessons::WRONG_HEIGHT_AFTER_CUT.made_by(&CutTo(|height, _| height)),
    lessons::TRAIL_CROSSES_ITSELF.made_by(&MarksFrom(usize::MAX)),
    lessons::TRAIL_CROSSES_ITSELF.made_by(&MarksFrom(2)),
    lessons::CELLS_STAY_MARKED.made_by(&NeverUnmarked([Up, Down, Left, Right])),
    lessons::CELLS_STAY_MARKED.made_by(&NeverUnmarked([Right, Down, Left, Up])),
];

/// Gives the height that the trail goes on from, from the cell's own and from K.
struct CutTo(fn(i32, i32) -> i32);

impl Rules for CutTo {
    fn after_cut(&self, height: i32, depth: i32, _: i32) -> i32 {
        self.0(height, depth)
    }
}

/// Holds the number, from 1, of the first cell of a trail that gets a mark.
struct MarksFrom(usize);

impl Rules for MarksFrom {
    fn enter(&self, search: &mut Search<'_>, at: Spot) {
        search.is_used[at] = search.trail.len() >= self.0;
    }
}

/// Holds the order in which directions are tried.
struct NeverUnmarked([Heading; 4]);

impl Rules for NeverUnmarked {
    fn headings(&self) -> [Heading; 4] {
        self.0
    }

    fn leave(&self, _: &mut Search<'_>, _: Spot) {}
}
