//! Lands of named shapes. The size is the side.

use kit::puzzle::{Load, Shape};
use kit::{Grid, Rng, Spot, Text};

use super::case::{Land, MOST_DAYS, MOST_PEOPLE};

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
            "a winding corridor along which people move one country a day, for all 2,000 days at the largest",
            "구불구불한 통로를 따라 인구가 하루에 한 나라씩 이동해, 최대 크기에서는 2,000일이 걸리는 땅",
        ),
        load: Load::Harsh,
        build: corridor,
    },
    Shape::limits(
        Text::new(
            "a corner that decides the days: people move round it, or it joins a union of all the others",
            "이동이 귀퉁이를 돌아 이어지거나, 나머지 전체의 연합에 귀퉁이가 뒤늦게 합류하는 땅",
        ),
        limits,
    ),
];

const MOST: usize = MOST_PEOPLE as usize;

fn land(side: usize, [least, most]: [usize; 2], mut people: impl FnMut(Spot) -> usize) -> Land {
    Land {
        people: Grid::from_fn(side, side, |at| people(at) as u8),
        opening: least as u8..=most as u8,
    }
}

/// Two neighbours that differ by 1 both get the lower number, so that number spreads. Where it
/// reaches the far end, a still lower one sets off back.
fn corridor(rng: &mut Rng, side: usize) -> Land {
    let (low, cells) = (rng.below(MOST / 2), Spot::winding(side).collect::<Vec<_>>());
    let first = (2 * cells.len()).saturating_sub(MOST_DAYS + 3);
    let mut people = Grid::filled(side, side, MOST).with(cells.iter().copied(), low + 2);
    (people[cells[first]], people[cells[cells.len() - 1]]) = (low + 1, low);
    land(side, [1, 1], |at| people[at])
}

fn limits(rng: &mut Rng, side: usize) -> Land {
    let (turned, mut people) = (rng.symmetry(side), Grid::filled(side, side, 0));
    let (gap, reach) = (rng.pick(&[1, 1, 1, 2, 2, MOST, MOST]), side.min(6) as i32 - 1);
    for at @ Spot { row, col } in Spot::all(side, side) {
        people[turned(at)] = match gap {
            1 if (row, col) == (reach, 0) => 0,
            1 if row.min(col) == 0 && row.max(col) <= reach => 1,
            1 => MOST,
            // It opens on the second day, and only if the others' mean came out at exactly 99.
            2 if (row, col) == (0, 0) => MOST - 3,
            _ => MOST - gap * usize::from((row + col) % 2 == 0),
        };
    }
    // With L = 1, a country that is left out of the great union shows on the second day.
    land(side, [if gap == MOST { rng.pick(&[1, MOST]) } else { gap }, gap], |at| people[at])
}
