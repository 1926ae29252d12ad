//! Films of named shapes. The size is the number of rows.

use kit::{Grid, Rng, Spot};

use super::case::{MOST_COLS, MOST_ROWS};
use super::declared::Film;

pub fn random(rng: &mut Rng, rows: usize) -> Film {
    let (cols, run) = (width(rng, rows), modest_run(rng, rows));
    noise(rng, rows, cols, run)
}

pub fn long_run(rng: &mut Rng, rows: usize) -> Film {
    let run = rng.within(rows - rows / 4..=rows);
    noise(rng, rows, MOST_COLS, run)
}

pub fn every_row(rng: &mut Rng, rows: usize) -> Film {
    noise(rng, rows, MOST_COLS, rows)
}

fn width(rng: &mut Rng, rows: usize) -> usize {
    if rows == MOST_ROWS { MOST_COLS } else { rng.within(1..=MOST_COLS * rows / MOST_ROWS) }
}

/// Any K on a thin film. On a thick one a usual solution's time grows threefold with each step of K.
fn modest_run(rng: &mut Rng, rows: usize) -> usize {
    rng.within(1..=if rows <= 8 { rows } else { 6 })
}

pub(super) fn noise(rng: &mut Rng, rows: usize, cols: usize, run: usize) -> Film {
    Film { bits: Grid::from_fn(rows, cols, |_| rng.percent(50).into()), run }
}

/// Chooses doses, gives each column a run that agrees with them, and leaves the dosed rows random.
pub fn planted(rng: &mut Rng, rows: usize) -> Film {
    let (cols, run) = (width(rng, rows), modest_run(rng, rows).max(rows.min(3)));
    let mut film = noise(rng, rows, cols, run);
    let mut doses = vec![None; rows];
    for value in [0, 1, rng.below(2) as u8].into_iter().take(rng.within(1..=3)) {
        doses[rng.below(rows)] = Some(value);
    }
    let windows = (0..=rows - run).flat_map(|top| [(top, 0), (top, 1)]);
    let agrees = |&(top, value): &(usize, u8)| !doses[top..top + run].contains(&Some(1 - value));
    let windows: Vec<_> = windows.filter(agrees).collect();
    for col in (0..cols).filter(|_| !windows.is_empty()) {
        let (top, value) = rng.pick(&windows);
        for row in (top..top + run).filter(|&row| doses[row].is_none()) {
            film.bits[Spot::at(row, col)] = value;
        }
    }
    film
}

pub fn stripes(rng: &mut Rng, rows: usize) -> Film {
    let (cols, run) = (width(rng, rows), modest_run(rng, rows));
    let (shift, flaws) = (rng.below(2) as i32, rng.pick(&[0, 10]));
    let bit = |spot: Spot| ((spot.row + shift * spot.col) % 2) as u8 ^ u8::from(rng.percent(flaws));
    Film { bits: Grid::from_fn(rows, cols, bit), run }
}

/// The first or last column's run takes in its corner. The others' runs are of the other value and
/// one row further in, so that no other single dose makes up for that corner.
pub fn limits(rng: &mut Rng, rows: usize) -> Film {
    let (cols, run) =
        (rng.pick(&[1, MOST_COLS, MOST_COLS, MOST_COLS]), rng.extreme(1..=(rows / 2).max(1)));
    let (corner, value) = (rng.spots_from_corner(rows, cols)[0], rng.below(2));
    let mut bits = Grid::from_fn(rows, cols, |at| {
        let (depth, shift) =
            (at.row.abs_diff(corner.row) as usize, usize::from(at.col != corner.col));
        (value + shift + depth.abs_diff(depth.clamp(shift, shift + run - 1))) as u8 % 2
    });
    bits[corner] ^= u8::from(rng.percent(75));
    Film { bits, run }
}
