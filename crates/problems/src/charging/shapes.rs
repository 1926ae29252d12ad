//! Walks of named shapes. The size is the number of seconds.

use std::ops::RangeInclusive;

use kit::puzzle::{Load, Shape};
use kit::{Heading, Rng, Spot, Text};

use super::case::{CHARGERS, Charger, MOVES, POWER, RANGE, SIDE, STARTS, Walk, code};

const ANYWHERE: RangeInclusive<usize> = 0..=SIDE - 1;
const MIDDLE: RangeInclusive<usize> = 3..=6;

pub(super) const SHAPES: &[Shape<Walk>] = &[
    Shape {
        name: "roaming",
        about: Text::new(
            "walkers and chargers all over the map",
            "사용자와 충전기가 지도 곳곳에 흩어진 경우",
        ),
        load: Load::Ordinary,
        build: |rng, seconds| {
            let count = rng.within(CHARGERS.exam_sizes());
            Walk { codes: routes(rng, seconds, ANYWHERE), chargers: chargers(rng, count, ANYWHERE) }
        },
    },
    Shape {
        name: "meeting",
        about: Text::new(
            "both walkers linger under a few chargers",
            "두 사용자가 충전기 몇 개 주변에 함께 머무는 경우",
        ),
        load: Load::Ordinary,
        build: |rng, seconds| {
            let count = rng.within(1..=4);
            meeting(rng, seconds, count)
        },
    },
    Shape {
        name: "crowded",
        about: Text::new(
            "both walkers linger under eight chargers",
            "두 사용자가 충전기 여덟 개 주변에 함께 머무는 경우",
        ),
        load: Load::Ordinary,
        build: |rng, seconds| meeting(rng, seconds, *CHARGERS.exam_sizes().end()),
    },
    Shape {
        name: "equal_powers",
        about: Text::new(
            "overlapping chargers with the same power",
            "성능이 같은 충전기들의 범위가 겹치는 경우",
        ),
        load: Load::Ordinary,
        build: |rng, seconds| {
            let count = rng.within(2..=5);
            let mut walk = meeting(rng, seconds, count);
            let powers = [power(rng), power(rng)];
            walk.chargers.iter_mut().for_each(|charger| charger.power = rng.pick(&powers));
            walk
        },
    },
    Shape {
        name: "corner",
        about: Text::new(
            "chargers round one walker's start, and the other comes over",
            "한 사용자의 출발점 주변에 충전기가 있고 다른 사용자가 찾아오는 경우",
        ),
        load: Load::Ordinary,
        build: |rng, seconds| {
            let (first, count) = (rng.pick(&[0, SIDE - 3]), rng.within(1..=4));
            Walk {
                codes: routes(rng, seconds, first..=first + 2),
                chargers: chargers(rng, count, first..=first + 2),
            }
        },
    },
    Shape::limits(
        Text::new(
            "the most chargers, four of them in the corners, with the top or lowest range and power",
            "충전기가 최대이고 그중 넷은 귀퉁이에 있으며, 범위와 성능이 최대이거나 최소인 경우",
        ),
        limits,
    ),
];

fn meeting(rng: &mut Rng, seconds: usize, count: usize) -> Walk {
    Walk { codes: routes(rng, seconds, MIDDLE), chargers: chargers(rng, count, MIDDLE) }
}

/// Each walker heads for one square after another whose row and column are in `area`.
fn routes(rng: &mut Rng, seconds: usize, area: RangeInclusive<usize>) -> [Vec<i8>; 2] {
    STARTS.map(|mut at| {
        let mut goal = at;
        let mut next_move = || {
            if at == goal {
                goal = Spot::at(rng.within(area.clone()), rng.within(area.clone()));
            }
            let distance = |from: Spot| from.row.abs_diff(goal.row) + from.col.abs_diff(goal.col);
            let nearer = MOVES
                .into_iter()
                .flatten()
                .filter(|&heading| distance(at.step(heading)) < distance(at));
            let nearer: Vec<_> = nearer.collect();
            let heading = (!nearer.is_empty() && rng.percent(88)).then(|| rng.pick(&nearer));
            at = heading.map_or(at, |heading| at.step(heading));
            code(heading)
        };
        (0..seconds).map(|_| next_move()).collect()
    })
}

fn chargers(rng: &mut Rng, count: usize, area: RangeInclusive<usize>) -> Vec<Charger> {
    let mut squares: Vec<_> =
        area.clone().flat_map(|row| area.clone().map(move |col| (row, col))).collect();
    rng.shuffle(&mut squares);
    let charger =
        |(row, col)| Charger { row, col, range: rng.within(RANGE.exam_sizes()), power: power(rng) };
    squares.into_iter().take(count).map(charger).collect()
}

/// Even, as the exam has it.
fn power(rng: &mut Rng) -> u32 {
    rng.within(POWER.exam_sizes()) as u32 & !1
}

fn limits(rng: &mut Rng, seconds: usize) -> Walk {
    let (mut spots, is_best) = (rng.spots(SIDE, SIDE), rng.percent(30));
    spots.sort_by_key(|at| !at.is_corner(SIDE));
    spots.truncate(*CHARGERS.exam_sizes().end());
    rng.shuffle(&mut spots);
    let mut end =
        |range: RangeInclusive<usize>| if is_best { *range.end() } else { rng.extreme(range) };
    let charger = |at: Spot| {
        let (range, power) = (end(RANGE.exam_sizes()), end(POWER.exam_sizes()) as u32);
        Charger { row: at.row as usize, col: at.col as usize, range, power }
    };
    let chargers = spots.into_iter().map(charger).collect();
    // Both walk laps of the rim, clockwise.
    let lap = |first| {
        let heading = |second| Heading::CLOCKWISE[(first + second / (SIDE - 1)) % 4];
        (0..seconds).map(|second| code(Some(heading(second)))).collect()
    };
    Walk { codes: [1, 3].map(lap), chargers }
}
