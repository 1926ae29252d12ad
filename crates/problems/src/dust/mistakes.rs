//! Known mistakes: each is the rules with a step misread.

use kit::puzzle::Mistake;
use kit::{Grid, Spot};

use super::declared::{AsStated, Room, lessons};
use super::rules::{Rules, carry};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::SPREAD_IN_PLACE.made_by(&InPlace),
    lessons::SPREAD_INTO_PURIFIER.made_by(&IntoPurifier),
    lessons::PURIFIER_KEEPS_DUST.made_by(&Entering(|dust, cells| dust[cells[cells.len() - 1]])),
    lessons::NO_CLEAN_AIR.made_by(&Entering(|dust, cells| dust[cells[0]])),
    lessons::WIND_REVERSED.made_by(&Reversed([false, true])),
    lessons::WIND_REVERSED.made_by(&Reversed([true, false])),
    lessons::WIND_REVERSED.made_by(&Reversed([true, true])),
];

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

struct IntoPurifier;

impl Rules for IntoPurifier {
    fn give(&self, room: &Room, dust: &mut Grid<u16>, at: Spot, share: u16) {
        AsStated.give(room, dust, at, share);
        if room.purifier.iter().any(|cell| cell.distance(at) == 1) {
            dust[at] -= share;
        }
    }
}

/// Gives what the first of a loop's cells gets in place of clean air.
struct Entering(fn(&Grid<u16>, &[Spot]) -> u16);

impl Rules for Entering {
    fn blow(&self, dust: &mut Grid<u16>, cells: &[Spot]) {
        carry(dust, cells, self.0(dust, cells));
    }
}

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
