//! Lands of named shapes. The size is the side.

use super::case::{Land, MOST_PEOPLE};
use crate::base::{Grid, Rng, Spot, Text};
use crate::puzzle::{Load, Shape};

pub(super) const SHAPES: &[Shape<Land>] = &[
    Shape {
        name: "random",
        about: Text::new(
            "any populations, and a range that opens some of the borders",
            "인구가 무작위이고 국경의 일부만 열리는 땅",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let least = rng.mostly_low(1..=MOST);
            let most = (least + rng.within(0..=40)).min(MOST);
            land(side, [least, most], |_| rng.within(0..=MOST))
        },
    },
    Shape {
        name: "close",
        about: Text::new(
            "populations close together, so that differences are often exactly L or R",
            "인구가 비슷해 차이가 정확히 L이나 R인 곳이 많은 땅",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let (spread, least) = (rng.within(3..=12), rng.within(1..=3));
            let (lowest, most) = (rng.pick(&[0, 0, MOST - spread]), least + rng.below(3));
            land(side, [least, most], |_| lowest + rng.within(0..=spread))
        },
    },
    Shape {
        name: "deserted",
        about: Text::new("many countries with nobody in them", "인구가 0인 나라가 많은 땅"),
        load: Load::Ordinary,
        build: |rng, side| {
            let (highest, least) = (rng.pick(&[10, 30, MOST]), rng.within(1..=5));
            let most = rng.within(least..=highest);
            land(side, [least, most], |_| if rng.percent(55) { 0 } else { rng.within(1..=highest) })
        },
    },
    Shape {
        name: "checkered",
        about: Text::new(
            "full and nearly empty countries by turns, which make one great union",
            "인구가 많은 나라와 적은 나라가 번갈아 있어 전체가 한 연합이 되는 땅",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let least = rng.within(1..=MOST - 6);
            let is_full = |at: Spot| (at.row + at.col) % 2 == 0;
            land(
                side,
                [least, MOST],
                |at| if is_full(at) { MOST - rng.below(5) } else { rng.below(5) },
            )
        },
    },
    Shape {
        name: "corridor",
        about: Text::new(
            "a winding corridor along which people move one country a day, for over 1,000 days at the largest",
            "구불구불한 통로를 따라 인구가 하루에 한 나라씩 이동해, 최대 크기에서는 1,000일이 넘게 걸리는 땅",
        ),
        load: Load::Harsh,
        build: corridor,
    },
];

const MOST: usize = MOST_PEOPLE as usize;

fn land(side: usize, [least, most]: [usize; 2], mut people: impl FnMut(Spot) -> usize) -> Land {
    Land {
        people: Grid::from_fn(side, side, |at| people(at) as u8),
        opening: least as u8..=most as u8,
    }
}

/// Two neighbours that differ by 1 both get the lower number, so that number spreads.
fn corridor(rng: &mut Rng, side: usize) -> Land {
    let low = rng.below(MOST / 2);
    land(side, [1, 1], |Spot { row, col }| {
        let gap = if row % 4 == 1 { side as i32 - 1 } else { 0 };
        if row % 2 == 1 && col != gap { MOST } else { low + usize::from(row + col > 0) }
    })
}
