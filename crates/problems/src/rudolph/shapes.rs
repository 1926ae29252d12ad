//! Games of named shapes. The size is the side.

use kit::{Rng, Spot};

use super::declared::{Entry, Game, SANTA_COUNT, SIDE, TURNS};

pub fn scattered(rng: &mut Rng, side: usize) -> Game {
    let (count, turns) = (rng.mostly_low(1..=side + 2), rng.within(1..=3 * side));
    let strengths = [0; 2].map(|_| rng.mostly_low(1..=side));
    game(rng, side, count, turns, strengths)
}

pub fn crowded(rng: &mut Rng, side: usize) -> Game {
    let (count, turns) = (rng.within(side..=3 * side), rng.within(2..=3 * side));
    let strengths = [0; 2].map(|_| rng.within(1..=2));
    game(rng, side, count, turns, strengths)
}

pub fn far(rng: &mut Rng, side: usize) -> Game {
    let (count, turns) = (rng.within(1..=2), rng.within(side..=4 * side));
    let strengths = [0; 2].map(|_| rng.within(1..=side / 2));
    game(rng, side, count, turns, strengths)
}

pub fn longest(rng: &mut Rng, side: usize) -> Game {
    let strengths = [0; 2].map(|_| rng.pick(&[1, 1, 2]));
    game(rng, side, 5 * side, longest_game(side), strengths)
}

fn game(
    rng: &mut Rng,
    side: usize,
    count: usize,
    turns: usize,
    [charge, bounce]: [usize; 2],
) -> Game {
    let spots = rng.spots(side, side);
    let mut santas: Vec<_> = spots[1..]
        .iter()
        .copied()
        .take(count.min(*SANTA_COUNT.sizes().end()))
        .enumerate()
        .map(entry)
        .collect();
    if rng.percent(50) {
        rng.shuffle(&mut santas);
    }
    Game { side, turns, charge, bounce, rudolph: spots[0], santas }
}

pub fn limits(rng: &mut Rng, side: usize) -> Game {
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
    let santas = spots[1..].iter().copied().enumerate().map(entry).collect();
    let turns = rng.pick(&[side, longest_game(side)]);
    Game { side, turns, charge, bounce, rudolph: spots[0], santas }
}

fn longest_game(side: usize) -> usize {
    TURNS.sizes().end() * side.pow(2) / SIDE.sizes().end().pow(2)
}

fn entry((santa, at): (usize, Spot)) -> Entry {
    Entry { santa, at }
}
