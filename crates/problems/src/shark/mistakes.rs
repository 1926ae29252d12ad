//! Known mistakes: what people are told about each, and below that the misread rule.

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::Mistake;
use kit::{Heading, Spot, Text};

use super::case::{MARKER, Sea};
use super::rules::{AsStated, Hunt, Rules};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    FIRST_FISH_FOUND_EATEN,
    FIRST_FISH_FOUND_EATEN_DOWN_THIRD,
    FIRST_FISH_FOUND_EATEN_DOWN_SECOND,
    START_MARKER_LEFT,
    BIGGER_FISH_CROSSED,
];

const FIRST_FISH_FOUND_EATEN: Mistake<dyn Rules> = Mistake::new(
    "first_fish_found_eaten",
    &FirstFound([Up, Left, Right, Down]),
    Text::new(
        "The shark eats the first fish that the search meets, which is not always the topmost and leftmost.",
        "탐색에서 처음 만난 물고기를 먹습니다. 그 물고기가 늘 가장 위, 가장 왼쪽인 것은 아닙니다.",
    ),
    Text::new(
        "No order of directions gives the tie rule. Collect all fish at the least distance, and take the smallest row, then column.",
        "방향 순서만으로는 우선순위를 맞출 수 없습니다. 가장 가까운 물고기를 모두 모은 뒤 행, 열 순으로 가장 작은 것을 고르세요.",
    ),
);

const FIRST_FISH_FOUND_EATEN_DOWN_THIRD: Mistake<dyn Rules> =
    FIRST_FISH_FOUND_EATEN.or(&FirstFound([Up, Left, Down, Right]));

const FIRST_FISH_FOUND_EATEN_DOWN_SECOND: Mistake<dyn Rules> =
    FIRST_FISH_FOUND_EATEN.or(&FirstFound([Up, Down, Left, Right]));

/// Holds the order in which the search looks round a cell.
struct FirstFound([Heading; 4]);

impl Rules for FirstFound {
    fn onward(&self, at: Spot) -> [Spot; 4] {
        self.0.map(|heading| at.step(heading))
    }

    fn choose(&self, nearest: &[Spot]) -> Option<Spot> {
        nearest.first().copied()
    }
}

const START_MARKER_LEFT: Mistake<dyn Rules> = Mistake::new(
    "start_marker_left",
    &MarkerLeft,
    Text::new(
        "The 9 stays on the board, where it acts as a fish of size 9 and blocks the way.",
        "처음 위치의 9를 지우지 않아서, 그 칸이 크기 9인 물고기처럼 길을 막습니다.",
    ),
    Text::new(
        "Set the cell to 0 once you have noted where the shark starts.",
        "아기 상어의 위치를 기록한 뒤 그 칸을 0으로 바꾸세요.",
    ),
);

struct MarkerLeft;

impl Rules for MarkerLeft {
    fn start(&self, sea: &Sea) -> Hunt {
        Hunt { fish: sea.fish.with([sea.shark], MARKER), ..AsStated.start(sea) }
    }
}

const BIGGER_FISH_CROSSED: Mistake<dyn Rules> = Mistake::new(
    "bigger_fish_crossed",
    &CrossesAll,
    Text::new(
        "Distance is taken as rows plus columns, as if the shark could swim through bigger fish.",
        "거리를 행 차이와 열 차이의 합으로 구해서, 자기보다 큰 물고기도 뚫고 지나갑니다.",
    ),
    Text::new(
        "Find distances by a breadth-first search that does not enter a bigger fish's cell.",
        "자기보다 큰 물고기가 있는 칸을 피하는 BFS로 거리를 구하세요.",
    ),
);

struct CrossesAll;

impl Rules for CrossesAll {
    fn can_cross(&self, _: &Hunt, _: Spot) -> bool {
        true
    }
}
