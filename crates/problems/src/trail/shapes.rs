//! Mountains of named shapes. The size is the side.

use kit::puzzle::{Load, Shape};
use kit::{Grid, Rng, Spot, Text};

use super::case::{DEPTH, HEIGHT, MOST_PEAKS, Mountain};

pub(super) const SHAPES: &[Shape<Mountain>] = &[
    Shape {
        name: "rough",
        about: Text::new("any heights at random", "높이가 무작위인 산"),
        load: Load::Ordinary,
        build: |rng, side| {
            let highest = rng.within(5..=HIGHEST);
            mountain(rng, side, |rng, _| rng.within(1..=highest))
        },
    },
    Shape {
        name: "plateau",
        about: Text::new(
            "few different heights, so that neighbours are often equal and a cut goes below 1",
            "높이가 몇 가지뿐이라 이웃끼리 자주 같고, 1보다 낮게 깎기도 하는 산",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let (lowest, spread) = (rng.pick(&[1, 1, HIGHEST - 4]), rng.within(1..=4));
            mountain(rng, side, |rng, _| lowest + rng.within(0..=spread))
        },
    },
    Shape {
        name: "hill",
        about: Text::new(
            "a bumpy slope down from one cell, with long trails that cross each other",
            "한 칸에서부터 울퉁불퉁하게 낮아져 긴 등산로가 서로 겹치는 산",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let (top, bumps) = (rng.spots(side, side)[0], rng.within(3..=6));
            mountain(rng, side, |rng, at| {
                HIGHEST.saturating_sub(at.distance(top) + rng.within(0..=bumps))
            })
        },
    },
    Shape {
        name: "slope",
        about: Text::new(
            "a smooth slope from a corner, which has very many trails",
            "귀퉁이에서부터 고르게 낮아져 등산로가 아주 많은 산",
        ),
        load: Load::Harsh,
        build: |rng, side| {
            let corner = Spot::at(rng.pick(&[0, side - 1]), rng.pick(&[0, side - 1]));
            let slope = mountain(rng, side, |_, at| HIGHEST - at.distance(corner));
            Mountain { depth: *DEPTH.sizes().end() as u8, ..slope }
        },
    },
    Shape::limits(
        Text::new(
            "one trail through every height, from or to a corner, with the most peaks and the deepest cut",
            "봉우리와 공사 깊이가 최대이고, 모든 높이를 지나는 등산로 하나가 귀퉁이에 닿는 산",
        ),
        limits,
    ),
];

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

fn limits(rng: &mut Rng, side: usize) -> Mountain {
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
