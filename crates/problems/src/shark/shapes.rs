//! Seas of named shapes. The size is the side.

use kit::{Grid, Rng, Spot};

use super::declared::Sea;
use super::rules::LARGEST_FISH;

pub fn scattered(rng: &mut Rng, side: usize) -> Sea {
    let filled = rng.within(30..=100);
    sea(rng, side, |rng| {
        if rng.percent(filled) { rng.mostly_low(1..=LARGEST_FISH.into()) as u8 } else { 0 }
    })
}

pub fn ties(rng: &mut Rng, side: usize) -> Sea {
    let filled = rng.within(15..=60);
    sea(rng, side, |rng| rng.percent(filled).into())
}

pub fn reefs(rng: &mut Rng, side: usize) -> Sea {
    let big = rng.within(3..=LARGEST_FISH.into()) as u8;
    sea(rng, side, |rng| rng.pick(&[0, 0, 0, 1, 1, 2, big, big]))
}

pub fn feast(rng: &mut Rng, side: usize) -> Sea {
    sea(rng, side, |rng| rng.pick(&[1, 1, 1, 1, 1, 1, 2, 3, LARGEST_FISH]))
}

fn sea(rng: &mut Rng, side: usize, fish: impl Fn(&mut Rng) -> u8) -> Sea {
    let shark = rng.spots(side, side)[0];
    Sea { fish: Grid::from_fn(side, side, |at| if at == shark { 0 } else { fish(rng) }), shark }
}

pub fn ladder(rng: &mut Rng, side: usize) -> Sea {
    let spots = rng.spots(side, side);
    let needed = (2..=LARGEST_FISH + 1).flat_map(|size| std::iter::repeat_n(size - 1, size.into()));
    let mut fish = Grid::filled(side, side, 0);
    for (&at, size) in spots[1..].iter().zip(needed) {
        fish[at] = if rng.percent(70) { size } else { rng.within(1..=size.into()) as u8 };
    }
    Sea { fish, shark: spots[0] }
}

pub fn limits(rng: &mut Rng, side: usize) -> Sea {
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
