//! Mazes of named shapes. The size is the side.

use super::case::{Maze, RUNNERS, SECONDS, STRENGTH};
use crate::base::{Grid, Rng, Text};
use crate::puzzle::{Load, Shape};

pub(super) const SHAPES: &[Shape<Maze>] = &[
    Shape {
        name: "scattered",
        about: Text::new(
            "walls of any strength, and runners anywhere",
            "벽의 내구도와 참가자의 위치가 무작위인 미로",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let (walls, runners, seconds) =
                (rng.within(20..=70), rng.within(RUNNERS.sizes()), rng.mostly_low(SECONDS.sizes()));
            Maze { seconds, ..maze(rng, side, walls, STRONGEST, runners) }
        },
    },
    Shape {
        name: "open",
        about: Text::new(
            "few weak walls, so that everybody gets out early",
            "벽이 적고 약해 모두 일찍 탈출하는 미로",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let runners = rng.mostly_low(RUNNERS.sizes());
            maze(rng, side, 20, 2, runners)
        },
    },
    Shape {
        name: "walled",
        about: Text::new(
            "strong walls nearly everywhere, and the most runners, often several to a cell",
            "거의 모든 칸이 튼튼한 벽이고, 참가자가 많아 한 칸에 자주 겹치는 미로",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let seconds = rng.pick(&[side, 3 * side, *SECONDS.sizes().end()]);
            Maze { seconds, ..maze(rng, side, 85, STRONGEST, *RUNNERS.sizes().end()) }
        },
    },
];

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
