//! A breadth-first search with no bounds test and no table of visited squares.
//!
//! The fugitive gets no further than L - 1 squares, so only that part of the map is copied, as masks
//! of open sides, inside a border that is closed all round. A square is closed as it is entered:
//!
//! ```text
//! . . . . .
//! . ┌ ─ ┐ .     one test, "is the neighbour open towards me?", then also says
//! . │ . ┘ .     that it is on the map and has not been reached before
//! . . . . .
//! ```
//!
//! The cost is that of the squares copied: at most 39 × 39 in the exam, and never more than the map.

use super::case::Tunnels;

const UP: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 4;
const RIGHT: u8 = 8;
const SIDES: [u8; 8] = [
    0,
    UP | DOWN | LEFT | RIGHT,
    UP | DOWN,
    LEFT | RIGHT,
    UP | RIGHT,
    DOWN | RIGHT,
    DOWN | LEFT,
    UP | LEFT,
];

pub(super) fn hiding_places(tunnels: &Tunnels) -> u64 {
    let (row, col) = (tunnels.manhole.row as usize, tunnels.manhole.col as usize);
    let links = tunnels.hours - 1;
    let near =
        |centre: usize, side: usize| centre.saturating_sub(links)..side.min(centre + links + 1);
    let (rows, cols) = (near(row, tunnels.pipes.rows()), near(col, tunnels.pipes.cols()));
    let width = cols.len() + 2;
    let mut open = vec![0; (rows.len() + 2) * width];
    for (line, row) in open.chunks_exact_mut(width).skip(1).zip(rows.clone()) {
        for (sides, &pipe) in line[1..].iter_mut().zip(&tunnels.pipes.row(row)[cols.clone()]) {
            *sides = SIDES[pipe as usize % SIDES.len()];
        }
    }

    let manhole = (row - rows.start + 1) * width + col - cols.start + 1;
    let (mut newest, mut next) = (vec![(manhole, std::mem::take(&mut open[manhole]))], Vec::new());
    let mut places = 1;
    for _ in 0..links {
        for (at, sides) in newest.drain(..) {
            for (out, to, back) in [
                (UP, at - width, DOWN),
                (DOWN, at + width, UP),
                (LEFT, at - 1, RIGHT),
                (RIGHT, at + 1, LEFT),
            ] {
                if sides & out != 0 && open[to] & back != 0 {
                    next.push((to, std::mem::take(&mut open[to])));
                }
            }
        }
        if next.is_empty() {
            break;
        }
        places += next.len() as u64;
        std::mem::swap(&mut newest, &mut next);
    }
    places
}

#[cfg(test)]
mod tests {
    use kit::Rng;
    use proptest::prelude::*;

    use super::super::declared::AsStated;
    use super::super::rules::Rules;
    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn agrees_on_random_maps(seed: u64, rows in 1..=25_usize, cols in 1..=25_usize, hours in 1..=40_usize, crossings in 0..=100_usize) {
            let mut rng = Rng::new(seed);
            let mut pipes: Vec<_> = (0..rows * cols).map(|_| if rng.percent(crossings) { 1 } else { rng.below(8) as u8 }).collect();
            let manhole = rng.below(rows * cols);
            pipes[manhole] = pipes[manhole].max(1);
            let tunnels = Tunnels::new(rows, cols, pipes, (manhole / cols, manhole % cols), hours).unwrap();
            prop_assert_eq!(hiding_places(&tunnels), AsStated.visits(&tunnels, &[]).len() as u64);
        }
    }

    #[test]
    fn crossings_give_a_diamond_and_at_last_the_whole_map() {
        let places =
            |hours| hiding_places(&Tunnels::new(50, 50, [1; 2500], (25, 25), hours).unwrap());
        assert_eq!([1, 2, 20, 1_000_000_000].map(places), [1, 5, 761, 2500]);
    }

    #[test]
    fn the_right_edge_does_not_lead_into_the_next_row() {
        assert_eq!(hiding_places(&Tunnels::new(2, 2, [3; 4], (0, 1), 9).unwrap()), 2);
    }
}
