//! Known mistakes: what people are told about each, and below that the misread rule.

use kit::puzzle::Mistake;
use kit::{Grid, Spot, Text};

use super::case::Room;
use super::rules::{AsStated, Rules, carry};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    SPREAD_IN_PLACE,
    SPREAD_INTO_PURIFIER,
    PURIFIER_KEEPS_DUST,
    NO_CLEAN_AIR,
    WIND_REVERSED,
    WIND_REVERSED_ABOVE,
    WIND_REVERSED_BOTH,
];

const SPREAD_IN_PLACE: Mistake<dyn Rules> = Mistake::new(
    "spread_in_place",
    &InPlace,
    Text::new(
        "A cell spreads dust that it received earlier in the same second.",
        "방금 옆 칸에서 확산되어 온 먼지까지 더해서 확산시킵니다.",
    ),
    Text::new(
        "Read the amounts from the old board, and add the shares on a second one.",
        "확산량은 원래 배열에서 읽고, 결과는 다른 배열에 더하세요.",
    ),
);

struct InPlace;

impl Rules for InPlace {
    fn spread(&self, room: &Room, before: &Grid<u16>) -> Grid<u16> {
        let mut dust = before.clone();
        for at in before.spots() {
            let share = dust[at] / 5;
            self.give(room, &mut dust, at, share);
        }
        dust
    }
}

const SPREAD_INTO_PURIFIER: Mistake<dyn Rules> = Mistake::new(
    "spread_into_purifier",
    &IntoPurifier,
    Text::new(
        "Dust spreads into the purifier's cells, and is lost there.",
        "공기청정기가 있는 칸으로도 먼지가 확산되어 사라집니다.",
    ),
    Text::new(
        "Skip the purifier as you skip a wall, and mark it on every board that you test.",
        "공기청정기 칸은 벽처럼 건너뛰고, 검사에 쓰는 배열마다 공기청정기를 표시해 두세요.",
    ),
);

struct IntoPurifier;

impl Rules for IntoPurifier {
    fn give(&self, room: &Room, dust: &mut Grid<u16>, at: Spot, share: u16) {
        AsStated.give(room, dust, at, share);
        if room.purifier().iter().any(|cell| cell.distance(at) == 1) {
            dust[at] -= share;
        }
    }
}

const PURIFIER_KEEPS_DUST: Mistake<dyn Rules> = Mistake::new(
    "purifier_keeps_dust",
    &Entering(|dust, cells| dust[cells[cells.len() - 1]]),
    Text::new(
        "Dust that is blown into the purifier comes out of it again.",
        "공기청정기로 들어간 먼지가 없어지지 않고 다시 나옵니다.",
    ),
    Text::new(
        "Drop the dust that enters the purifier, and put 0 in the cell to its right.",
        "공기청정기로 들어간 먼지는 버리고, 바로 오른쪽 칸은 0으로 만드세요.",
    ),
);

const NO_CLEAN_AIR: Mistake<dyn Rules> = Mistake::new(
    "no_clean_air",
    &Entering(|dust, cells| dust[cells[0]]),
    Text::new(
        "The cell to the right of the purifier keeps its dust as well as passing it on.",
        "공기청정기 바로 오른쪽 칸의 먼지를 밀어낸 뒤에도 그 칸에 그대로 둡니다.",
    ),
    Text::new(
        "After the wind, put 0 in the cell to the right of each half of the purifier.",
        "바람이 분 뒤 공기청정기 위아래 칸의 바로 오른쪽 칸을 0으로 만드세요.",
    ),
);

/// Gives what the first of a loop's cells gets in place of clean air.
struct Entering(fn(&Grid<u16>, &[Spot]) -> u16);

impl Rules for Entering {
    fn blow(&self, dust: &mut Grid<u16>, cells: &[Spot]) {
        carry(dust, cells, self.0(dust, cells));
    }
}

const WIND_REVERSED: Mistake<dyn Rules> = Mistake::new(
    "wind_reversed",
    &Reversed([false, true]),
    Text::new("A wind goes round its loop the wrong way.", "바람이 반대 방향으로 돕니다."),
    Text::new(
        "Both winds leave the purifier to the right. The upper one then turns up, and the lower one down.",
        "두 바람 모두 공기청정기에서 오른쪽으로 나갑니다. 그다음 위쪽 바람은 위로, 아래쪽 바람은 아래로 꺾입니다.",
    ),
);

const WIND_REVERSED_ABOVE: Mistake<dyn Rules> = WIND_REVERSED.or(&Reversed([true, false]));

const WIND_REVERSED_BOTH: Mistake<dyn Rules> = WIND_REVERSED.or(&Reversed([true, true]));

/// Says whether the upper wind is reversed, and whether the lower one is.
struct Reversed([bool; 2]);

impl Rules for Reversed {
    fn loops(&self, room: &Room) -> [Vec<Spot>; 2] {
        let mut loops = AsStated.loops(room);
        loops
            .iter_mut()
            .zip(self.0)
            .filter(|&(_, is_reversed)| is_reversed)
            .for_each(|(cells, _)| cells.reverse());
        loops
    }
}
