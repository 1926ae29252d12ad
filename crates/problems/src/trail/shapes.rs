//! Mountains of named shapes. The size is the side.

use kit::{Grid, Rng, Spot};

use super::case::MOST_PEAKS;
use super::declared::{DEPTH, HEIGHT, Mountain};

pub fn rough(rng: &mut Rng, side: usize) -> Mountain {
    let highest = rng.within(5..=HIGHEST);
    mountain(rng, side, |rng, _| rng.within(1..=highest))
}

pub fn plateau(rng: &mut Rng, side: usize) -> Mountain {
    let (lowest, spread) = (rng.pick(&[1, 1, HIGHEST - 4]), rng.within(1..=4));
    mountain(rng, side, |rng, _| lowest + rng.within(0..=spread))
}

pub fn hill(rng: &mut Rng, side: usize) -> Mountain {
    let (top, bumps) = (rng.spots(side, side)[0], rng.within(3..=6));
    mountain(rng, side, |rng, at| HIGHEST.saturating_sub(at.distance(top) + rng.within(0..=bumps)))
}

pub fn slope(rng: &mut Rng, side: usize) -> Mountain {
    let corner = Spot::at(rng.pick(&[0, side - 1]), rng.pick(&[0, side - 1]));
    let slope = mountain(rng, side, |_, at| HIGHEST - at.distance(corner));
    Mountain { depth: *DEPTH.sizes().end() as u8, ..slope }
}

const HIGHEST: usize = *HEIGHT.sizes().end();

/// Where `height` gives too many peaks, the others are lowered, or these few are raised.
fn mountain(rng: &mut Rng, side: usize, height: impl Fn(&mut Rng, Spot) -> usize) -> Mountain {
    let heights = Grid::from_fn(side, side, |at| height(rng, at).max(1) as u8);
    let mut mountain = Mountain { heights, depth: rng.within(DEPTH.sizes()) as u8 };
    let mut peaks = mountain.peaks();
    rng.shuffle(&mut peaks);
    let highest = mountain.heights[peaks[0]].max(2);
    for (index, at) in peaks.into_iter().enumerate() {
        mountain.heights[at] = if index < MOST_PEAKS { highest } else { highest - 1 };
    }
    mountain
}

pub fn limits(rng: &mut Rng, side: usize) -> Mountain {
    let deepest = *DEPTH.sizes().end();
    let mut trail: Vec<_> = Spot::winding(side).map(rng.symmetry(side)).take(HIGHEST + 1).collect();
    if rng.percent(50) {
        trail.reverse();
    }
    let mut heights = Grid::filled(side, side, HIGHEST - 1);
    trail.iter().enumerate().for_each(|(index, &at)| heights[at] = (HIGHEST - index).max(1));
    // Only the deepest cut gets past this cell, which is a peak or the last of all.
    let index = rng.extreme(deepest..=HIGHEST);
    trail.get(index).into_iter().for_each(|&at| heights[at] = HIGHEST - index + deepest);
    let others = rng.spots(side, side).into_iter().filter(|at| !trail.contains(at));
    let heights =
        heights.with(others.take(MOST_PEAKS - heights.count(|&it| it == HIGHEST)), HIGHEST);
    Mountain { heights: heights.map(|height| height as u8), depth: deepest as u8 }
}
