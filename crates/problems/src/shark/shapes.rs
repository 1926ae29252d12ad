//! Seas of named shapes. The size is the side.

use kit::puzzle::{Load, Shape};
use kit::{Grid, Rng, Spot, Text};

use super::case::{LARGEST_FISH, Sea};

pub(super) const SHAPES: &[Shape<Sea>] = &[
    Shape {
        name: "scattered",
        about: Text::new(
            "fish of all sizes at random, more of them small",
            "작은 물고기 위주로 여러 크기의 물고기를 무작위로 놓은 바다",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let filled = rng.within(30..=100);
            sea(rng, side, |rng| {
                if rng.percent(filled) { rng.mostly_low(1..=LARGEST_FISH.into()) as u8 } else { 0 }
            })
        },
    },
    Shape {
        name: "ties",
        about: Text::new(
            "only the smallest fish, so that several are often equally near",
            "작은 물고기만 있어 거리가 같은 먹이가 자주 나오는 바다",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let filled = rng.within(15..=60);
            sea(rng, side, |rng| rng.percent(filled).into())
        },
    },
    Shape {
        name: "reefs",
        about: Text::new(
            "small fish between big ones that have to be swum round",
            "큰 물고기를 피해 돌아가야 하는 바다",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let big = rng.within(3..=LARGEST_FISH.into()) as u8;
            sea(rng, side, |rng| rng.pick(&[0, 0, 0, 1, 1, 2, big, big]))
        },
    },
    Shape {
        name: "ladder",
        about: Text::new(
            "just enough fish of each size for the shark to grow to the next",
            "상어가 한 단계씩 겨우 자랄 만큼만 먹이가 있는 바다",
        ),
        load: Load::Ordinary,
        build: ladder,
    },
    Shape {
        name: "feast",
        about: Text::new(
            "a fish in every cell, so that the shark grows past 9 where there is room",
            "모든 칸에 물고기가 있어, 넓으면 상어가 9보다 커지는 바다",
        ),
        load: Load::Ordinary,
        build: |rng, side| sea(rng, side, |rng| rng.pick(&[1, 1, 1, 1, 1, 1, 2, 3, LARGEST_FISH])),
    },
    Shape::limits(
        Text::new(
            "the longest swims: from corner to corner, or to and fro along a winding channel",
            "귀퉁이에서 맞은편 귀퉁이까지, 또는 구불구불한 물길의 양 끝을 오가며 가장 멀리 헤엄치는 바다",
        ),
        limits,
    ),
];

fn sea(rng: &mut Rng, side: usize, fish: impl Fn(&mut Rng) -> u8) -> Sea {
    let shark = rng.spots(side, side)[0];
    Sea { fish: Grid::from_fn(side, side, |at| if at == shark { 0 } else { fish(rng) }), shark }
}

fn ladder(rng: &mut Rng, side: usize) -> Sea {
    let spots = rng.spots(side, side);
    let needed = (2..=LARGEST_FISH + 1).flat_map(|size| std::iter::repeat_n(size - 1, size.into()));
    let mut fish = Grid::filled(side, side, 0);
    for (&at, size) in spots[1..].iter().zip(needed) {
        fish[at] = if rng.percent(70) { size } else { rng.within(1..=size.into()) as u8 };
    }
    Sea { fish, shark: spots[0] }
}

fn limits(rng: &mut Rng, side: usize) -> Sea {
    let turned = rng.symmetry(side);
    let channel: Vec<_> = Spot::winding(side).map(turned).collect();
    if rng.percent(40) {
        let prey = turned(Spot::at(side - 1, side - 1));
        return Sea { fish: Grid::filled(side, side, 0).with([prey], 1), shark: channel[0] };
    }
    // Each time that the shark grows, its next prey is at the other end.
    let (near, far) = ([4, 4, 4, 4, 4, 2, 2, 2], [5, 5, 5, 5, 5, 5, 3, 3, 3, 3, 1, 1]);
    let room = rng.pick(&[1, (channel.len() - 1) / 2]);
    let (near, far) = (&near[8 - room.min(8)..], &far[12 - room.min(12)..]);
    let mut fish = Grid::filled(side, side, LARGEST_FISH).with(channel.iter().copied(), 0);
    for (&at, &size) in channel.iter().zip(near).chain(channel.iter().rev().zip(far)) {
        fish[at] = size;
    }
    Sea { fish, shark: channel[near.len()] }
}
