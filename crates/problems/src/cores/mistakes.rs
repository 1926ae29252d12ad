//! Known mistakes: each is the rules with a step misread.

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::Mistake;
use kit::{Grid, Heading, Spot};

use super::declared::lessons;
use super::rules::{Best, Cell, Rules, Wire, length, reach};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::SHORTER_WIRING_OF_FEWER_CORES_KEPT.made_by(&LengthKept([Up, Down, Left, Right])),
    lessons::SHORTER_WIRING_OF_FEWER_CORES_KEPT.made_by(&LengthKept([Up, Right, Down, Left])),
    lessons::SHORTER_WIRING_OF_FEWER_CORES_KEPT.made_by(&LengthKept([Right, Down, Left, Up])),
    lessons::CORE_LEFT_OUT_ONLY_IF_BLOCKED.made_by(&OnlyIfBlocked),
    lessons::BLOCKED_WIRE_COUNTED.made_by(&StopsAtObstacle),
];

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

struct OnlyIfBlocked;

impl Rules for OnlyIfBlocked {
    fn may_leave_out(&self, has_a_way: bool) -> bool {
        !has_a_way
    }
}

struct StopsAtObstacle;

impl Rules for StopsAtObstacle {
    fn wire(&self, board: &Grid<Cell>, core: Spot, heading: Heading) -> Option<Wire> {
        Some(reach(core, heading, |at| board.at(at) == Some(Cell::Empty)))
            .filter(|wire| wire.length > 0)
    }
}
