//! The statement, step by step: each second the dust spreads, and then the wind blows.

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::Watch;
use kit::{Grid, Heading, Spot};

use super::declared::Room;

#[derive(Clone, Copy)]
pub enum Event {
    Started,
    Spread { second: usize },
    Blown { second: usize },
    Ended,
}

pub trait Rules: Sync {
    /// The dust at the end.
    fn play(&self, room: &Room, watch: Watch<Grid<u16>, Event>) -> Grid<u16> {
        let (mut dust, loops) = (room.dust.clone(), self.loops(room));
        watch(&dust, Event::Started);
        for second in 1..=room.seconds {
            dust = self.spread(room, &dust);
            watch(&dust, Event::Spread { second });
            loops.iter().for_each(|cells| self.blow(&mut dust, cells));
            watch(&dust, Event::Blown { second });
        }
        watch(&dust, Event::Ended);
        dust
    }

    /// All cells give at once, by what they held `before`.
    fn spread(&self, room: &Room, before: &Grid<u16>) -> Grid<u16> {
        let mut after = before.clone();
        for at in before.spots() {
            self.give(room, &mut after, at, before[at] / 5);
        }
        after
    }

    /// Moves `share` from a cell to each neighbour that is in the room and is not the purifier.
    fn give(&self, room: &Room, dust: &mut Grid<u16>, at: Spot, share: u16) {
        for to in at.neighbours() {
            if dust.contains(to) && !room.purifier.contains(&to) {
                dust[at] -= share;
                dust[to] += share;
            }
        }
    }

    /// The cells that each wind passes, from the purifier and back to it.
    fn loops(&self, room: &Room) -> [Vec<Spot>; 2] {
        let [upper, lower] = room.purifier;
        [round(room, upper, [Right, Up, Left, Down]), round(room, lower, [Right, Down, Left, Up])]
    }

    /// The dust in `cells` moves on by one. That in the last is gone, and the first gets clean air.
    fn blow(&self, dust: &mut Grid<u16>, cells: &[Spot]) {
        carry(dust, cells, 0);
    }
}

/// The cells on the way from `start` back to it, turning at each wall.
pub fn round(room: &Room, start: Spot, headings: [Heading; 4]) -> Vec<Spot> {
    let (mut cells, mut at) = (Vec::new(), start);
    for heading in headings {
        while room.dust.contains(at.step(heading)) && at.step(heading) != start {
            at = at.step(heading);
            cells.push(at);
        }
    }
    cells
}

/// Moves what `cells` hold on by one, and puts `entering` in the first.
pub fn carry(dust: &mut Grid<u16>, cells: &[Spot], mut entering: u16) {
    cells.iter().for_each(|&at| std::mem::swap(&mut dust[at], &mut entering));
}

pub fn total(dust: &Grid<u16>) -> i64 {
    dust.cells().iter().map(|&amount| i64::from(amount)).sum()
}
