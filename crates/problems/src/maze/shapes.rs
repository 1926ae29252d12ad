//! Mazes of named shapes. The size is the side.

use kit::{Grid, Rng, Spot};

use super::declared::{Maze, RUNNER_COUNT, SECONDS, SIDE, STRENGTH};

pub fn scattered(rng: &mut Rng, side: usize) -> Maze {
    let (walls, runners, seconds) =
        (rng.within(20..=70), rng.within(RUNNER_COUNT.sizes()), rng.mostly_low(SECONDS.sizes()));
    Maze { seconds, ..maze(rng, side, walls, STRONGEST, runners) }
}

pub fn open(rng: &mut Rng, side: usize) -> Maze {
    let runners = rng.mostly_low(RUNNER_COUNT.sizes());
    maze(rng, side, 20, 2, runners)
}

pub fn walled(rng: &mut Rng, side: usize) -> Maze {
    let seconds = rng.pick(&[side, 3 * side, *SECONDS.sizes().end()]);
    Maze { seconds, ..maze(rng, side, 85, STRONGEST, *RUNNER_COUNT.sizes().end()) }
}

const STRONGEST: usize = *STRENGTH.sizes().end();

/// About `percent` of the cells are walls.
fn maze(rng: &mut Rng, side: usize, percent: usize, strongest: usize, runners: usize) -> Maze {
    let spots = rng.spots(side, side);
    let walls = Grid::from_fn(side, side, |_| {
        if rng.percent(percent) { rng.within(1..=strongest) as u8 } else { 0 }
    });
    let runners: Vec<_> = (0..runners).map(|_| rng.pick(&spots[1..])).collect();
    let walls = walls.with(runners.iter().copied().chain([spots[0]]), 0);
    Maze { walls, runners, exit: spots[0], seconds: rng.within(1..=4 * side) }
}

/// The exit and the runners of a game that outlasts every K among the strongest walls. A search
/// found them, since random games end far sooner.
const ENDURING: [(usize, usize); 11] =
    [(0, 8), (1, 7), (4, 9), (1, 2), (9, 9), (8, 5), (4, 3), (5, 4), (3, 8), (2, 5), (7, 1)];

pub fn limits(rng: &mut Rng, side: usize) -> Maze {
    let count = *RUNNER_COUNT.sizes().end();
    let (mut spots, mut strength) = (rng.spots_from_corner(side, side), rng.extreme(0..=STRONGEST));
    match rng.below(5) {
        0 if side == *SIDE.sizes().end() => {
            (spots, strength) = (ENDURING.map(|(row, col)| Spot::at(row, col)).into(), STRONGEST);
        }
        0 | 1 => spots.swap(0, rng.mostly_low(0..=count)),
        2 => spots = [spots[0]].into_iter().chain([spots[1]; 10]).collect(),
        // All start in the corner, as far from the exit as they can be with no dispute.
        _ => {
            let far = spots.iter().rfind(|at| !at.is_on_rim(side)).copied();
            spots = far.into_iter().chain([spots[0]; 10]).collect();
        }
    }
    let walls = Grid::filled(side, side, strength as u8).with(spots[..=count].iter().copied(), 0);
    let seconds = rng.pick(&[1, side * side, side * side, side * side]);
    Maze { walls, runners: spots[1..=count].to_vec(), exit: spots[0], seconds }
}
