//! Chips of named shapes. The size is the side.

use kit::{Grid, Heading, Rng, Spot};

use super::case::MOST_CORES;
use super::declared::Chip;

pub fn scattered(rng: &mut Rng, side: usize) -> Chip {
    let (inner, on_rim) = (rng.within(1..=side - 4), rng.within(0..=4));
    let (rim, inside): (Vec<_>, Vec<_>) =
        rng.spots(side, side).into_iter().partition(|at| at.is_on_rim(side));
    chip(side, [&inside[..inner], &rim[..on_rim]].concat())
}

pub fn clustered(rng: &mut Rng, side: usize) -> Chip {
    let (first, count) = (rng.within(0..=side - 3), rng.within(5..=side - 1));
    let left = rng.within(0..=side - 3);
    chip(
        side,
        rng.spots(3, 3)
            .into_iter()
            .take(count)
            .map(|at| Spot::at(first + at.row as usize, left + at.col as usize)),
    )
}

pub fn diagonal(rng: &mut Rng, side: usize) -> Chip {
    let (last, is_mirrored) = (side - 2, rng.percent(50));
    let cores = (1..=last).map(|line| (line, line)).chain([(1, last), (last, 1)]);
    chip(
        side,
        cores.map(|(row, col)| Spot::at(row, if is_mirrored { side - 1 - col } else { col })),
    )
}

fn chip(side: usize, cores: impl IntoIterator<Item = Spot>) -> Chip {
    Chip { cells: Grid::filled(side, side, 0).with(cores.into_iter().take(MOST_CORES), 1) }
}

pub fn contested(rng: &mut Rng, side: usize) -> Chip {
    let mut cores = rng.spots(side, side);
    cores.retain(|at| !at.is_on_rim(side));
    cores.truncate(rng.within(2..=5));
    let mut blockers = Vec::new();
    for &core in &cores {
        let mut headings = Heading::ALL;
        rng.shuffle(&mut headings);
        for heading in headings.into_iter().take(rng.within(2..=3)) {
            blockers.extend(
                (1..).map(|count| core.steps(heading, count)).find(|at| at.is_on_rim(side)),
            );
        }
    }
    chip(side, [cores, blockers].concat())
}

pub fn limits(rng: &mut Rng, side: usize) -> Chip {
    if rng.percent(50) {
        return chip(side, rng.spots_from_corner(side, side).into_iter().take(side));
    }
    // A row beside the rim, shut in on three sides, has to be wired across the chip.
    let count = (side - 2) / 2;
    let row = (0..count + 2).map(|col| Spot::at(1, col));
    let cores = row.chain((1..=count).map(|col| Spot::at(0, col)));
    chip(side, cores.map(rng.symmetry(side)))
}
