//! Chips of named shapes. The size is the side.

use kit::puzzle::{Load, Shape};
use kit::{Grid, Heading, Rng, Spot, Text};

use super::case::{Chip, MOST_CORES};

pub(super) const SHAPES: &[Shape<Chip>] = &[
    Shape {
        name: "scattered",
        about: Text::new(
            "a few cores inside and some on the rim, at random",
            "안쪽과 가장자리에 코어를 무작위로 놓은 칩",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let (inner, on_rim) = (rng.within(1..=side - 4), rng.within(0..=4));
            let (rim, inside): (Vec<_>, Vec<_>) =
                rng.spots(side, side).into_iter().partition(|at| at.is_on_rim(side));
            chip(side, [&inside[..inner], &rim[..on_rim]].concat())
        },
    },
    Shape {
        name: "contested",
        about: Text::new(
            "cores on the rim block most ways, so that the wires compete for the rest",
            "가장자리의 코어가 길을 대부분 막아 전선끼리 겹치기 쉬운 칩",
        ),
        load: Load::Ordinary,
        build: contested,
    },
    Shape {
        name: "clustered",
        about: Text::new(
            "cores packed together, so that some are shut in",
            "코어가 몰려 있어 몇몇은 갇히는 칩",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let (first, count) = (rng.within(0..=side - 3), rng.within(5..=side - 1));
            let left = rng.within(0..=side - 3);
            chip(
                side,
                rng.spots(3, 3)
                    .into_iter()
                    .take(count)
                    .map(|at| Spot::at(first + at.row as usize, left + at.col as usize)),
            )
        },
    },
    Shape {
        name: "diagonal",
        about: Text::new(
            "cores along a diagonal, each with four ways out",
            "코어가 대각선에 놓여 저마다 네 방향이 열려 있는 칩",
        ),
        load: Load::Harsh,
        build: |rng, side| {
            let (last, is_mirrored) = (side - 2, rng.percent(50));
            let cores = (1..=last).map(|line| (line, line)).chain([(1, last), (last, 1)]);
            chip(
                side,
                cores.map(|(row, col)| {
                    Spot::at(row, if is_mirrored { side - 1 - col } else { col })
                }),
            )
        },
    },
    Shape::limits(
        Text::new(
            "the most cores, packed into a corner or with the longest wires",
            "코어가 최대이고, 한 귀퉁이에 몰려 있거나 전선이 가장 긴 칩",
        ),
        limits,
    ),
];

fn chip(side: usize, cores: impl IntoIterator<Item = Spot>) -> Chip {
    Chip { cells: Grid::filled(side, side, 0).with(cores.into_iter().take(MOST_CORES), 1) }
}

fn contested(rng: &mut Rng, side: usize) -> Chip {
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

fn limits(rng: &mut Rng, side: usize) -> Chip {
    if rng.percent(50) {
        return chip(side, rng.spots_from_corner(side, side).into_iter().take(side));
    }
    // A row beside the rim, shut in on three sides, has to be wired across the chip.
    let count = (side - 2) / 2;
    let row = (0..count + 2).map(|col| Spot::at(1, col));
    let cores = row.chain((1..=count).map(|col| Spot::at(0, col)));
    chip(side, cores.map(rng.symmetry(side)))
}
