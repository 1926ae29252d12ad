//! Known mistakes: what people are told about each, and below that the misread rule.

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::Mistake;
use kit::{Grid, Heading, Spot, Text};

use super::rules::{Best, Cell, Rules, Wire, length, reach};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    SHORTER_WIRING_OF_FEWER_CORES_KEPT,
    SHORTER_WIRING_OF_FEWER_CORES_KEPT_CLOCKWISE,
    SHORTER_WIRING_OF_FEWER_CORES_KEPT_RIGHT_FIRST,
    CORE_LEFT_OUT_ONLY_IF_BLOCKED,
    BLOCKED_WIRE_COUNTED,
];

const SHORTER_WIRING_OF_FEWER_CORES_KEPT: Mistake<dyn Rules> = Mistake::new(
    "shorter_wiring_of_fewer_cores_kept",
    &LengthKept([Up, Down, Left, Right]),
    Text::new(
        "The shortest length is kept even when a wiring with more cores is found.",
        "코어를 더 많이 연결하는 방법을 찾아도 이전의 더 짧은 길이를 그대로 둡니다.",
    ),
    Text::new(
        "When the count of cores improves, take the new length whatever it is. Compare lengths only at an equal count.",
        "코어 수가 늘면 길이는 무조건 새 값으로 바꾸고, 코어 수가 같을 때만 길이를 비교하세요.",
    ),
);

const SHORTER_WIRING_OF_FEWER_CORES_KEPT_CLOCKWISE: Mistake<dyn Rules> =
    SHORTER_WIRING_OF_FEWER_CORES_KEPT.or(&LengthKept([Up, Right, Down, Left]));

const SHORTER_WIRING_OF_FEWER_CORES_KEPT_RIGHT_FIRST: Mistake<dyn Rules> =
    SHORTER_WIRING_OF_FEWER_CORES_KEPT.or(&LengthKept([Right, Down, Left, Up]));

/// Holds the order in which directions are tried, which decides the wirings that are met first.
struct LengthKept([Heading; 4]);

impl Rules for LengthKept {
    fn headings(&self) -> [Heading; 4] {
        self.0
    }

    fn compare(&self, laid: &[Wire], best: &mut Best) {
        if best.count == 0 || length(laid) < length(&best.wires) {
            best.wires = laid.to_vec();
        }
        best.count = laid.len();
    }
}

const CORE_LEFT_OUT_ONLY_IF_BLOCKED: Mistake<dyn Rules> = Mistake::new(
    "core_left_out_only_if_blocked",
    &OnlyIfBlocked,
    Text::new(
        "A core is left without a wire only when it has no way out.",
        "네 방향이 모두 막힌 코어만 연결하지 않고 넘어갑니다.",
    ),
    Text::new(
        "Try every core without a wire too: its wire may be long, or block others.",
        "연결할 수 있는 코어라도 건너뛰는 경우까지 탐색하세요. 그 전선이 길거나 다른 코어를 막을 수 있습니다.",
    ),
);

struct OnlyIfBlocked;

impl Rules for OnlyIfBlocked {
    fn may_leave_out(&self, has_a_way: bool) -> bool {
        !has_a_way
    }
}

const BLOCKED_WIRE_COUNTED: Mistake<dyn Rules> = Mistake::new(
    "blocked_wire_counted",
    &StopsAtObstacle,
    Text::new(
        "A wire that runs into a core or another wire counts as connected.",
        "코어나 다른 전선에 막혀 끊긴 전선도 연결된 것으로 셉니다.",
    ),
    Text::new(
        "First check that the way is free up to the edge, and only then lay the wire.",
        "가장자리까지 비어 있는지 먼저 확인한 뒤에 전선을 놓으세요.",
    ),
);

struct StopsAtObstacle;

impl Rules for StopsAtObstacle {
    fn wire(&self, board: &Grid<Cell>, core: Spot, heading: Heading) -> Option<Wire> {
        Some(reach(core, heading, |at| board.at(at) == Some(Cell::Empty)))
            .filter(|wire| wire.length > 0)
    }
}
