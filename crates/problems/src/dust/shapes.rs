//! Rooms of named shapes. The size is the longer side.

use kit::{Grid, Rng};

use super::case::{MOST_DUST, upper_rows};
use super::declared::{ROWS, Room, SECONDS};

pub fn scattered(rng: &mut Rng, size: usize) -> Room {
    let (filled, most) = (rng.within(5..=60), rng.pick(&[20, 100, MOST]));
    let (sides, seconds) = (sides(rng, size), rng.mostly_low(1..=BRIEF));
    room(rng, sides, seconds, |rng| if rng.percent(filled) { rng.within(1..=most) } else { 0 })
}

pub fn thin(rng: &mut Rng, size: usize) -> Room {
    let (sides, seconds) = (sides(rng, size), rng.within(1..=BRIEF));
    room(rng, sides, seconds, |rng| rng.below(5))
}

pub fn thick(rng: &mut Rng, size: usize) -> Room {
    let seconds = rng.mostly_low(1..=BRIEF);
    room(rng, [size; 2], seconds, |rng| rng.within(MOST / 2..=MOST))
}

pub fn longest(rng: &mut Rng, size: usize) -> Room {
    // The cost per second grows with the square of the size already.
    let seconds = SECONDS.sizes().end() * size.pow(2) / ROWS.sizes().end().pow(2);
    room(rng, [size; 2], seconds, |rng| rng.within(MOST - 100..=MOST))
}

const MOST: usize = MOST_DUST as usize;
/// In this time the wind carries dust from anywhere on a small room's loop into the purifier.
const BRIEF: usize = 24;

fn sides(rng: &mut Rng, size: usize) -> [usize; 2] {
    let mut sides = [size, rng.within(*ROWS.sizes().start()..=size)];
    rng.shuffle(&mut sides);
    sides
}

fn room(
    rng: &mut Rng,
    [rows, cols]: [usize; 2],
    seconds: usize,
    amount: impl Fn(&mut Rng) -> usize,
) -> Room {
    let dust = Grid::from_fn(rows, cols, |_| amount(rng) as u16);
    Room::new(&dust, rng.within(upper_rows(rows)), seconds)
}

pub fn limits(rng: &mut Rng, size: usize) -> Room {
    let [rows, cols] = rng.extreme_sides(*ROWS.sizes().start()..=size);
    let (least, seconds) = (rng.pick(&[MOST, MOST - 1, 0]), rng.extreme(1..=size.min(BRIEF)));
    let dust = Grid::from_fn(rows, cols, |_| rng.extreme(least..=MOST) as u16);
    Room::new(&dust, rng.extreme(upper_rows(rows)), seconds)
}
