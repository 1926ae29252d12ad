//! Lands of named shapes. The size is the side.

use kit::{Grid, Rng, Spot};

use super::declared::Land;
use super::rules::{MOST_DAYS, MOST_PEOPLE};

pub fn random(rng: &mut Rng, side: usize) -> Land {
    let least = rng.mostly_low(1..=MOST);
    let most = (least + rng.within(0..=40)).min(MOST);
    land(side, [least, most], |_| rng.within(0..=MOST))
}

pub fn close(rng: &mut Rng, side: usize) -> Land {
    let (spread, least) = (rng.within(3..=12), rng.within(1..=3));
    let (lowest, most) = (rng.pick(&[0, 0, MOST - spread]), least + rng.below(3));
    land(side, [least, most], |_| lowest + rng.within(0..=spread))
}

pub fn deserted(rng: &mut Rng, side: usize) -> Land {
    let (highest, least) = (rng.pick(&[10, 30, MOST]), rng.within(1..=5));
    let most = rng.within(least..=highest);
    land(side, [least, most], |_| if rng.percent(55) { 0 } else { rng.within(1..=highest) })
}

pub fn checkered(rng: &mut Rng, side: usize) -> Land {
    let least = rng.within(1..=MOST - 6);
    let is_full = |at: Spot| (at.row + at.col) % 2 == 0;
    land(side, [least, MOST], |at| if is_full(at) { MOST - rng.below(5) } else { rng.below(5) })
}

const MOST: usize = MOST_PEOPLE as usize;

fn land(side: usize, [least, most]: [usize; 2], mut people: impl FnMut(Spot) -> usize) -> Land {
    Land {
        people: Grid::from_fn(side, side, |at| people(at) as u8),
        least: least as u8,
        most: most as u8,
    }
}

/// Two neighbours that differ by 1 both get the lower number, so that number spreads. Where it
/// reaches the far end, a still lower one sets off back.
pub fn corridor(rng: &mut Rng, side: usize) -> Land {
    let (low, cells) = (rng.below(MOST / 2), Spot::winding(side).collect::<Vec<_>>());
    let first = (2 * cells.len()).saturating_sub(MOST_DAYS + 3);
    let mut people = Grid::filled(side, side, MOST).with(cells.iter().copied(), low + 2);
    (people[cells[first]], people[cells[cells.len() - 1]]) = (low + 1, low);
    land(side, [1, 1], |at| people[at])
}

pub fn limits(rng: &mut Rng, side: usize) -> Land {
    let (turned, mut people) = (rng.symmetry(side), Grid::filled(side, side, 0));
    let (gap, reach) = (rng.pick(&[1, 1, 1, 2, 2, MOST, MOST]), side.min(6) as i32 - 1);
    for at @ Spot { row, col } in Spot::all(side, side) {
        people[turned(at)] = match gap {
            1 if (row, col) == (reach, 0) => 0,
            1 if row.min(col) == 0 && row.max(col) <= reach => 1,
            1 => MOST,
            // It opens on the second day, and only if the others' mean came out at exactly 99.
            2 if (row, col) == (0, 0) => MOST - 3,
            _ => MOST - gap * usize::from((row + col) % 2 == 0),
        };
    }
    // With L = 1, a country that is left out of the great union shows on the second day.
    land(side, [if gap == MOST { rng.pick(&[1, MOST]) } else { gap }, gap], |at| people[at])
}
