//! Games of named shapes. The size is the side.

use kit::puzzle::{Load, Shape};
use kit::{Rng, Spot, Text};

use super::case::{Game, SANTAS, SIDE, TURNS};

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
            let strengths = [0; 2].map(|_| rng.pick(&[1, 1, 2]));
            game(rng, side, 5 * side, longest(side), strengths)
        },
    },
    Shape::limits(
        Text::new(
            "Santas along a wall, in a corner or as far off as can be, with the shortest or longest throws; or the longest game",
            "산타가 벽을 따라 늘어서거나 귀퉁이에 몰리거나 가장 멀리 있고, 힘은 최소이거나 최대인 게임. 마지막 턴까지 가는 게임도 나옴",
        ),
        limits,
    ),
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

fn limits(rng: &mut Rng, side: usize) -> Game {
    let (turned, count) = (rng.symmetry(side), (3 * side / 5).max(1));
    let [mut charge, mut bounce] =
        [0; 2].map(|_| rng.pick(&[1, 2, side / 2, side - 2, side - 1, side]));
    // Rudolph's is the first.
    let spots: Vec<_> = match rng.below(5) {
        // His first hit shoves them all, and the last one into the corner.
        0 => {
            charge = 1;
            (1..=count + 1).rev().map(|col| turned(Spot::at(0, col))).collect()
        }
        // Any farther would be disputed.
        1 => [Spot::at(0, 0), Spot::at(side - 1, (2 * side - 2).isqrt())].map(turned).into(),
        // Few games last. A search found this one, with eight Santas in play after 1000 turns.
        2 if side == *SIDE.sizes().end() => {
            (charge, bounce) = (14, 15);
            (0..=count).map(|index| Spot::at(21 + index / 6, 26 + index % 6)).collect()
        }
        _ => {
            let mut spots = rng.spots_from_corner(side, side)[..=count].to_vec();
            spots.swap(0, rng.mostly_low(0..=count));
            spots
        }
    };
    let santas = spots[1..].iter().copied().enumerate().collect();
    let turns = rng.pick(&[side, longest(side)]);
    Game { side, turns, charge, bounce, rudolph: spots[0], santas }
}

fn longest(side: usize) -> usize {
    TURNS.sizes().end() * side.pow(2) / SIDE.sizes().end().pow(2)
}
