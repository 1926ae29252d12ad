//! Walls of named shapes. The size is the height.

use kit::{Grid, Rng, Spot};

use super::case::MOST_COLS;
use super::declared::{SHOTS, Wall};

pub fn mixed(rng: &mut Rng, rows: usize) -> Wall {
    let cols = width(rng, rows);
    wall(rng, [rows, cols], rows / 3, |rng| if rng.percent(65) { 1 } else { rng.mostly_low(2..=9) })
}

pub fn chains(rng: &mut Rng, rows: usize) -> Wall {
    let cols = width(rng, rows);
    wall(rng, [rows, cols], rows - 1, |rng| rng.pick(&[1, 1, 1, 1, 2, 2, 3]))
}

pub fn gaps(rng: &mut Rng, rows: usize) -> Wall {
    let cols = rng.within(3..=MOST_COLS);
    wall(rng, [rows, cols], 0, |rng| if rng.percent(75) { 1 } else { rng.within(2..=9) })
}

pub fn solid(rng: &mut Rng, rows: usize) -> Wall {
    let bricks = Grid::from_fn(rows, rows.min(MOST_COLS), |_| 1 + u8::from(rng.percent(15)));
    Wall { bricks, shots: *SHOTS.sizes().end() }
}

pub fn buried(_: &mut Rng, rows: usize) -> Wall {
    let (cols, shots) = (rows.min(MOST_COLS), rows.min(*SHOTS.sizes().end()));
    Wall { bricks: Grid::filled(rows, cols, 1).with([Spot::at(shots - 1, cols - 1)], 9), shots }
}

fn width(rng: &mut Rng, rows: usize) -> usize {
    rng.within(2..=(rows + 2).min(MOST_COLS))
}

/// No column is below `lowest`. A solution's work grows with the orders of shots, so a wide wall
/// gets few shots.
fn wall(
    rng: &mut Rng,
    [rows, cols]: [usize; 2],
    lowest: usize,
    brick: impl Fn(&mut Rng) -> usize,
) -> Wall {
    let most_orders = (3 * rows * rows).max(81);
    let most_shots = SHOTS.sizes().filter(|&shots| cols.pow(shots as u32) <= most_orders).count();
    let mut bricks = Grid::filled(rows, cols, 0);
    for col in 0..cols {
        for row in rows - rng.within(lowest..=rows)..rows {
            bricks[Spot::at(row, col)] = brick(rng) as u8;
        }
    }
    Wall { bricks, shots: rng.within(1..=most_shots) }
}

pub fn limits(rng: &mut Rng, rows: usize) -> Wall {
    let cols = rng.pick(&[2, rows.min(MOST_COLS), rows.min(MOST_COLS), rows.min(MOST_COLS)]);
    let (usual, odd) = (rng.pick(&[1, 1, 1, 1, 1, 1, 2, 9]), rng.pick(&[0, 25]));
    let mut bricks =
        Grid::from_fn(
            rows,
            cols,
            |_| if rng.percent(odd) { rng.within(2..=3) as u8 } else { usual },
        );
    // From the top, each 9 just reaches the next, down to the floor.
    let col = rng.extreme(0..=cols - 1);
    let nines = [0, 8.min(rows - 1), rows - 1].map(|row| Spot::at(row, col));
    nines.into_iter().take(rng.below(4)).for_each(|at| bricks[at] = 9);
    Wall { bricks, shots: if cols == 2 { rng.extreme(SHOTS.sizes()) } else { rng.within(1..=2) } }
}
