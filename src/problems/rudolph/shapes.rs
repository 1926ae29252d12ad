//! Games of named shapes. The size is the side.

use super::case::{Game, SANTAS, SIDE, TURNS};
use crate::base::{Rng, Text};
use crate::puzzle::{Load, Shape};

pub(super) const SHAPES: &[Shape<Game>] = &[
    Shape {
        name: "scattered",
        about: Text::new(
            "Santas anywhere, listed in any order, with throws of any length",
            "산타의 위치, 입력 순서, 힘이 모두 무작위인 게임",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let (count, turns) = (rng.mostly_low(1..=side + 2), rng.within(1..=3 * side));
            let strengths = [0; 2].map(|_| rng.mostly_low(1..=side));
            game(rng, side, count, turns, strengths)
        },
    },
    Shape {
        name: "crowded",
        about: Text::new(
            "many Santas and short throws, so that they shove each other in chains",
            "산타가 많고 힘이 약해 연쇄로 밀리는 게임",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let (count, turns) = (rng.within(side..=3 * side), rng.within(2..=3 * side));
            let strengths = [0; 2].map(|_| rng.within(1..=2));
            game(rng, side, count, turns, strengths)
        },
    },
    Shape {
        name: "far",
        about: Text::new(
            "one or two Santas, who are often far from Rudolph",
            "산타가 한둘뿐이라 루돌프와 멀리 떨어지는 게임",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let (count, turns) = (rng.within(1..=2), rng.within(side..=4 * side));
            let strengths = [0; 2].map(|_| rng.within(1..=side / 2));
            game(rng, side, count, turns, strengths)
        },
    },
    Shape {
        name: "longest",
        about: Text::new(
            "the most Santas and turns that the size allows, with the shortest throws",
            "산타 수와 턴 수는 그 크기에서 최대이고 힘은 최소인 게임",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let turns = TURNS.sizes().end() * side.pow(2) / SIDE.sizes().end().pow(2);
            let strengths = [0; 2].map(|_| rng.pick(&[1, 1, 2]));
            game(rng, side, 5 * side, turns, strengths)
        },
    },
];

fn game(
    rng: &mut Rng,
    side: usize,
    count: usize,
    turns: usize,
    [charge, bounce]: [usize; 2],
) -> Game {
    let spots = rng.spots(side, side);
    let mut santas: Vec<_> =
        spots[1..].iter().copied().take(count.min(*SANTAS.sizes().end())).enumerate().collect();
    if rng.percent(50) {
        rng.shuffle(&mut santas);
    }
    Game { side, turns, charge, bounce, rudolph: spots[0], santas }
}
