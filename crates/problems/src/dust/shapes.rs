//! Rooms of named shapes. The size is the longer side.

use kit::puzzle::{Load, Shape};
use kit::{Grid, Rng, Text};

use super::case::{MOST_DUST, ROWS, Room, SECONDS, upper_rows};

pub(super) const SHAPES: &[Shape<Room>] = &[
    Shape {
        name: "scattered",
        about: Text::new("heaps of dust here and there", "먼지가 군데군데 쌓인 방"),
        load: Load::Ordinary,
        build: |rng, size| {
            let (filled, most) = (rng.within(5..=60), rng.pick(&[20, 100, MOST]));
            let (sides, seconds) = (sides(rng, size), rng.mostly_low(1..=BRIEF));
            room(
                rng,
                sides,
                seconds,
                |rng| {
                    if rng.percent(filled) { rng.within(1..=most) } else { 0 }
                },
            )
        },
    },
    Shape {
        name: "thin",
        about: Text::new(
            "amounts below 5, which only the wind moves",
            "먼지가 5보다 적어 바람으로만 움직이는 방",
        ),
        load: Load::Ordinary,
        build: |rng, size| {
            let (sides, seconds) = (sides(rng, size), rng.within(1..=BRIEF));
            room(rng, sides, seconds, |rng| rng.below(5))
        },
    },
    Shape {
        name: "thick",
        about: Text::new(
            "a square room with much dust in every cell",
            "모든 칸에 먼지가 많은 정사각형 방",
        ),
        load: Load::Ordinary,
        build: |rng, size| {
            let seconds = rng.mostly_low(1..=BRIEF);
            room(rng, [size; 2], seconds, |rng| rng.within(MOST / 2..=MOST))
        },
    },
    Shape {
        name: "longest",
        about: Text::new(
            "a square room full of dust, for the longest time at the largest size",
            "먼지가 가득한 정사각형 방. 최대 크기에서는 T도 최대",
        ),
        load: Load::Harsh,
        build: |rng, size| {
            // The cost per second grows with the square of the size already.
            let seconds = SECONDS.sizes().end() * size.pow(2) / ROWS.sizes().end().pow(2);
            room(rng, [size; 2], seconds, |rng| rng.within(MOST - 100..=MOST))
        },
    },
    Shape::limits(
        Text::new(
            "a square or narrowest room with the most dust, and the purifier as high or as low as it goes",
            "먼지가 최대이고 공기청정기가 가장 위나 가장 아래에 있는, 정사각형이거나 가장 좁은 방",
        ),
        limits,
    ),
];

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
    let room = Room { dust, upper_row: rng.within(upper_rows(rows)), seconds };
    Room { dust: room.dust.with(room.purifier(), 0), ..room }
}

fn limits(rng: &mut Rng, size: usize) -> Room {
    let [rows, cols] = rng.extreme_sides(*ROWS.sizes().start()..=size);
    let (least, seconds) = (rng.pick(&[MOST, MOST - 1, 0]), rng.extreme(1..=size.min(BRIEF)));
    let dust = Grid::from_fn(rows, cols, |_| rng.extreme(least..=MOST) as u16);
    let room = Room { dust, upper_row: rng.extreme(upper_rows(rows)), seconds };
    Room { dust: room.dust.with(room.purifier(), 0), ..room }
}
