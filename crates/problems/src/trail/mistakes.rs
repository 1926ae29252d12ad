//! Known mistakes: what people are told about each, and below that the misread rule.

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::Mistake;
use kit::{Heading, Spot, Text};

use super::rules::{Rules, Search};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    CUT_ALWAYS_FULL,
    WRONG_HEIGHT_AFTER_CUT,
    WRONG_HEIGHT_AFTER_CUT_UNCHANGED,
    TRAIL_CROSSES_ITSELF,
    TRAIL_CROSSES_ITSELF_AT_THE_PEAK,
    CELLS_STAY_MARKED,
    CELLS_STAY_MARKED_RIGHT_FIRST,
];

const CUT_ALWAYS_FULL: Mistake<dyn Rules> = Mistake::new(
    "cut_always_full",
    &CutTo(|height, depth| height - depth),
    Text::new("A cut always takes the whole K.", "깎을 때 항상 K만큼 다 깎습니다."),
    Text::new(
        "Cut only to one below the previous cell, which leaves the most room to go on.",
        "직전 칸보다 1만 낮게 깎으세요. 그래야 가장 멀리 이어 갈 수 있습니다.",
    ),
);

const WRONG_HEIGHT_AFTER_CUT: Mistake<dyn Rules> = Mistake::new(
    "wrong_height_after_cut",
    &CutTo(|height, _| height - 1),
    Text::new(
        "After a cut the trail goes on from the cell's old height, or from 1 below that.",
        "깎은 뒤에도 그 칸의 원래 높이(또는 거기서 1을 뺀 높이)를 기준으로 이어 갑니다.",
    ),
    Text::new(
        "Go on from the previous cell's height less 1.",
        "직전 칸의 높이에서 1을 뺀 값을 기준으로 이어 가세요.",
    ),
);

const WRONG_HEIGHT_AFTER_CUT_UNCHANGED: Mistake<dyn Rules> =
    WRONG_HEIGHT_AFTER_CUT.or(&CutTo(|height, _| height));

/// Gives the height that the trail goes on from, from the cell's own and from K.
struct CutTo(fn(i32, i32) -> i32);

impl Rules for CutTo {
    fn after_cut(&self, height: i32, depth: i32, _: i32) -> i32 {
        self.0(height, depth)
    }
}

const TRAIL_CROSSES_ITSELF: Mistake<dyn Rules> = Mistake::new(
    "trail_crosses_itself",
    &MarksFrom(usize::MAX),
    Text::new(
        "The trail comes back to one of its own cells by cutting it.",
        "이미 지나온 칸을 깎아서 그 칸으로 되돌아갑니다.",
    ),
    Text::new(
        "Mark every cell of the trail as visited, the peak too.",
        "출발한 봉우리까지 포함해 지나온 칸에 모두 방문 표시를 하세요.",
    ),
);

const TRAIL_CROSSES_ITSELF_AT_THE_PEAK: Mistake<dyn Rules> = TRAIL_CROSSES_ITSELF.or(&MarksFrom(2));

/// Holds the number, from 1, of the first cell of a trail that gets a mark.
struct MarksFrom(usize);

impl Rules for MarksFrom {
    fn enter(&self, search: &mut Search<'_>, at: Spot) {
        search.is_used[at] = search.trail.len() >= self.0;
    }
}

const CELLS_STAY_MARKED: Mistake<dyn Rules> = Mistake::new(
    "cells_stay_marked",
    &NeverUnmarked([Up, Down, Left, Right]),
    Text::new(
        "A cell that one trail has used stays marked, so no other trail from that peak can use it.",
        "한 등산로가 지나간 칸의 방문 표시를 지우지 않아서, 다른 등산로가 그 칸을 쓰지 못합니다.",
    ),
    Text::new(
        "Search depth first, and take the mark off a cell when you go back from it.",
        "DFS로 탐색하고, 되돌아 나올 때 방문 표시를 지우세요.",
    ),
);

const CELLS_STAY_MARKED_RIGHT_FIRST: Mistake<dyn Rules> =
    CELLS_STAY_MARKED.or(&NeverUnmarked([Right, Down, Left, Up]));

/// Holds the order in which directions are tried.
struct NeverUnmarked([Heading; 4]);

impl Rules for NeverUnmarked {
    fn headings(&self) -> [Heading; 4] {
        self.0
    }

    fn leave(&self, _: &mut Search<'_>, _: Spot) {}
}
