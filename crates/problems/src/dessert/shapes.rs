//! Towns of named shapes. The size is the side.

use kit::puzzle::{Load, Shape};
use kit::{Grid, Rng, Spot, Text};

use super::case::{KINDS, Town};
use super::rules::outline;

pub(super) const SHAPES: &[Shape<Town>] = &[
    Shape {
        name: "mixed",
        about: Text::new("any number of kinds, at random", "종류의 수와 배치가 모두 무작위인 지역"),
        load: Load::Ordinary,
        build: |rng, side| {
            let kinds = rng.within(1..=KINDS);
            drawn_from(rng, side, kinds)
        },
    },
    Shape {
        name: "random",
        about: Text::new("all 100 kinds at random", "100가지 디저트를 무작위로 놓은 지역"),
        load: Load::Ordinary,
        build: |rng, side| drawn_from(rng, side, KINDS),
    },
    Shape {
        name: "few_kinds",
        about: Text::new(
            "so few kinds that tours are short, or there is none",
            "종류가 적어서 투어가 짧거나 아예 없는 지역",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let kinds = rng.within(1..=(2 * side).min(KINDS));
            drawn_from(rng, side, kinds)
        },
    },
    Shape {
        name: "planted",
        about: Text::new(
            "one good tour of any size, anywhere, among a few kinds",
            "종류가 몇 가지뿐인 카페들 사이에 가능한 투어 하나를 숨겨 둔 지역",
        ),
        load: Load::Ordinary,
        build: |rng, side| planted(rng, side).0,
    },
    Shape {
        name: "near_miss",
        about: Text::new(
            "a tour that a single repeat spoils",
            "딱 한 종류가 겹쳐서 안 되는 투어가 있는 지역",
        ),
        load: Load::Ordinary,
        build: near_miss,
    },
    Shape {
        name: "varied",
        about: Text::new(
            "equal kinds as far apart as can be, so a search seldom stops early",
            "같은 종류가 최대한 멀리 떨어져 있어 탐색이 일찍 끝나지 않는 지역",
        ),
        load: Load::Harsh,
        build: varied,
    },
    Shape::limits(
        Text::new(
            "one longest or shortest tour against the edge, of the highest kinds, at times spoilt by kind 100",
            "가장 길거나 가장 짧은 투어 하나가 가장자리에 붙어 있고, 때로는 100번 디저트가 겹치는 지역",
        ),
        limits,
    ),
];

pub(super) fn drawn_from(rng: &mut Rng, side: usize, kinds: usize) -> Town {
    Town { kinds: Grid::from_fn(side, side, |_| rng.within(1..=kinds) as u8) }
}

fn shuffled_kinds(rng: &mut Rng) -> [u8; KINDS] {
    let mut kinds = std::array::from_fn(|index| index as u8 + 1);
    rng.shuffle(&mut kinds);
    kinds
}

/// The town, and the cafes of its tour. Below a side of 3 there is no room for one.
fn planted(rng: &mut Rng, side: usize) -> (Town, Vec<Spot>) {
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

fn near_miss(rng: &mut Rng, side: usize) -> Town {
    let (mut town, cafes) = planted(rng, side);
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

fn limits(rng: &mut Rng, side: usize) -> Town {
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
