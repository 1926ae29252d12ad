//! Towns of named shapes. The size is the side.

use kit::{Grid, Rng, Spot};

use super::case::KINDS;
use super::declared::Town;
use super::rules::outline;

pub fn mixed(rng: &mut Rng, side: usize) -> Town {
    let kinds = rng.within(1..=KINDS);
    drawn_from(rng, side, kinds)
}

pub fn random(rng: &mut Rng, side: usize) -> Town {
    drawn_from(rng, side, KINDS)
}

pub fn few_kinds(rng: &mut Rng, side: usize) -> Town {
    let kinds = rng.within(1..=(2 * side).min(KINDS));
    drawn_from(rng, side, kinds)
}

pub fn planted(rng: &mut Rng, side: usize) -> Town {
    with_planted_tour(rng, side).0
}

pub(super) fn drawn_from(rng: &mut Rng, side: usize, kinds: usize) -> Town {
    Town { kinds: Grid::from_fn(side, side, |_| rng.within(1..=kinds) as u8) }
}

fn shuffled_kinds(rng: &mut Rng) -> [u8; KINDS] {
    let mut kinds = std::array::from_fn(|index| index as u8 + 1);
    rng.shuffle(&mut kinds);
    kinds
}

/// The town, and the cafes of its tour. Below a side of 3 there is no room for one.
fn with_planted_tour(rng: &mut Rng, side: usize) -> (Town, Vec<Spot>) {
    let kinds = rng.within(1..=3);
    let mut town = drawn_from(rng, side, kinds);
    if side < 3 {
        return (town, Vec::new());
    }
    let tallest = (side - 1).min(KINDS / 2);
    let height = if rng.percent(40) { tallest } else { rng.within(2..=tallest) };
    let left = rng.within(1..=height - 1);
    let top = Spot::at(rng.below(side - height), left + rng.below(side - height));
    let cafes = outline(top, (height - left) as i32, left as i32);
    cafes.iter().zip(shuffled_kinds(rng)).for_each(|(&cafe, kind)| town.kinds.set(cafe, kind));
    (town, cafes)
}

pub fn near_miss(rng: &mut Rng, side: usize) -> Town {
    let (mut town, cafes) = with_planted_tour(rng, side);
    if !cafes.is_empty() {
        let first = rng.below(cafes.len());
        let gap = if rng.percent(50) { 1 } else { rng.within(1..=cafes.len() - 1) };
        let kind = rng.within(1..=KINDS) as u8;
        for place in [first, (first + gap) % cafes.len()] {
            town.kinds.set(cafes[place], kind);
        }
    }
    town
}

/// Along either diagonal the kinds repeat only every ten steps.
pub(super) fn varied(rng: &mut Rng, side: usize) -> Town {
    let kinds = shuffled_kinds(rng);
    let digit = |diagonal: i32| diagonal.div_euclid(2).rem_euclid(10) as usize;
    let kind = |Spot { row, col }| kinds[10 * digit(row + col) + digit(row - col)];
    Town { kinds: Grid::from_fn(side, side, kind) }
}

pub fn limits(rng: &mut Rng, side: usize) -> Town {
    let mut kinds = Grid::filled(side, side, KINDS as u8);
    if side >= 3 {
        let height = rng.pick(&[2, (side - 1).min(KINDS / 2)]);
        let left = rng.pick(&[1, height / 2, height - 1]);
        let [row, col] = [0; 2].map(|_| rng.extreme(0..=side - height - 1));
        let mut cafes = outline(Spot::at(row, left + col), (height - left) as i32, left as i32);
        rng.shuffle(&mut cafes);
        // One or two are left with the kind that all the other cafes have.
        let others = cafes.into_iter().skip(rng.pick(&[1, 1, 1, 2]));
        others.zip((1..KINDS as u8).rev()).for_each(|(cafe, kind)| kinds[cafe] = kind);
    }
    Town { kinds }
}
