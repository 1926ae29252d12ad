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

#[cfg(test)]
mod tests;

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
    let ((row, col), links) = (tunnels.manhole(), tunnels.hours - 1);
    let near =
        |centre: usize, side: usize| centre.saturating_sub(links)..side.min(centre + links + 1);
    let (rows, cols) = (near(row, tunnels.rows()), near(col, tunnels.cols()));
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
