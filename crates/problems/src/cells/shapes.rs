//! Dishes of named shapes. The size is the window's height, and the hours grow with it.

use kit::{Grid, Rng, Spot};

use super::case::MOST_VITALITY;
use super::declared::{Dish, HOURS, ROWS};

const ANY: [i8; MOST_VITALITY] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

pub fn scattered(rng: &mut Rng, rows: usize) -> Dish {
    let filled = rng.within(10..=50);
    at_any_hour(rng, rows, filled, &ANY)
}

pub fn crowded(rng: &mut Rng, rows: usize) -> Dish {
    at_any_hour(rng, rows, 100, &ANY)
}

pub fn rivals(rng: &mut Rng, rows: usize) -> Dish {
    let rivals = rng.pick(&[&[1, 3][..], &[2, 5], &[1, 2, 5], &[3, 7], &[4, 9]]);
    at_any_hour(rng, rows, 30, rivals)
}

pub fn farthest(rng: &mut Rng, side: usize) -> Dish {
    let mut window = sown(rng, side, side, 10, &ANY);
    for (row, col) in [(0, 0), (0, side - 1), (side - 1, 0), (side - 1, side - 1)] {
        window[Spot::at(row, col)] = 1;
    }
    Dish { window, hours: most_hours(side) }
}

pub fn longest(rng: &mut Rng, side: usize) -> Dish {
    Dish { window: sown(rng, side, side, 30, &ANY), hours: most_hours(side) }
}

/// The exam's longest time at the exam's largest size, and in proportion elsewhere.
fn most_hours(side: usize) -> usize {
    (side * HOURS.exam_sizes().end() / ROWS.exam_sizes().end()).min(*HOURS.sizes().end())
}

fn at_any_hour(rng: &mut Rng, rows: usize, filled: usize, vitalities: &[i8]) -> Dish {
    let widest = if rows < 10 { rows + 3 } else { rows };
    let cols = rng.within(rows.div_ceil(2)..=widest);
    // Even the smallest dish may see the slowest cell spread and die.
    let hours = rng.within(1..=most_hours(rows).max(2 * MOST_VITALITY + 4));
    Dish { window: sown(rng, rows, cols, filled, vitalities), hours }
}

/// About `filled` squares in a hundred hold a cell, and at least one does.
fn sown(rng: &mut Rng, rows: usize, cols: usize, filled: usize, vitalities: &[i8]) -> Grid<i8> {
    let sure = Spot::at(rng.below(rows), rng.below(cols));
    Grid::from_fn(rows, cols, |at| {
        if at == sure || rng.percent(filled) { rng.pick(vitalities) } else { 0 }
    })
}

pub fn limits(rng: &mut Rng, side: usize) -> Dish {
    let ([rows, cols], filled) = (rng.extreme_sides(1..=side), rng.extreme(0..=100));
    let vitalities = rng.pick(&[&ANY[..], &[1, 10], &[10], &[10]]);
    let mut window = sown(rng, rows, cols, filled, vitalities);
    window[rng.spots_from_corner(rows, cols)[0]] = rng.pick(vitalities);
    let last = 2 * MOST_VITALITY;
    Dish { window, hours: rng.pick(&[1, last - 1, last - 1, last, most_hours(side)]) }
}
