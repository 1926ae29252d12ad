//! Walks of named shapes. The size is the number of seconds.

use std::ops::RangeInclusive;

use kit::{Heading, Rng, Spot};

use super::case::{Charger, MOVES, SIDE, STARTS, Walk, code};
use super::declared::{CHARGERS, POWER, RANGE};

const ANYWHERE: RangeInclusive<usize> = 0..=SIDE - 1;
const MIDDLE: RangeInclusive<usize> = 3..=6;

pub fn roaming(rng: &mut Rng, seconds: usize) -> Walk {
    let count = rng.within(CHARGERS.exam_sizes());
    Walk { codes: routes(rng, seconds, ANYWHERE), chargers: chargers(rng, count, ANYWHERE) }
}

pub fn meeting(rng: &mut Rng, seconds: usize) -> Walk {
    let count = rng.within(1..=4);
    towards_the_middle(rng, seconds, count)
}

pub fn crowded(rng: &mut Rng, seconds: usize) -> Walk {
    towards_the_middle(rng, seconds, *CHARGERS.exam_sizes().end())
}

pub fn equal_powers(rng: &mut Rng, seconds: usize) -> Walk {
    let count = rng.within(2..=5);
    let mut walk = towards_the_middle(rng, seconds, count);
    let powers = [power(rng), power(rng)];
    walk.chargers.iter_mut().for_each(|charger| charger.power = rng.pick(&powers));
    walk
}

pub fn corner(rng: &mut Rng, seconds: usize) -> Walk {
    let (first, count) = (rng.pick(&[0, SIDE - 3]), rng.within(1..=4));
    Walk {
        codes: routes(rng, seconds, first..=first + 2),
        chargers: chargers(rng, count, first..=first + 2),
    }
}

fn towards_the_middle(rng: &mut Rng, seconds: usize, count: usize) -> Walk {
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

pub fn limits(rng: &mut Rng, seconds: usize) -> Walk {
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
