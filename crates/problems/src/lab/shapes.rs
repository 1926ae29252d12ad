//! Laboratories of named shapes. The size is the longer side.

use kit::{Grid, Rng, Spot};

use super::case::{EMPTY, NEW_WALLS, VIRUS, VIRUSES, WALL};
use super::declared::{Lab, ROWS};

pub fn scattered(rng: &mut Rng, size: usize) -> Lab {
    let (spots, viruses) = (rng.spots(size, size), rng.mostly_low(VIRUSES));
    laid_out(rng, [size; 2], &spots, viruses)
}

pub fn oblong(rng: &mut Rng, size: usize) -> Lab {
    let sides = sides(rng, size);
    let (spots, viruses) = (rng.spots(sides[0], sides[1]), rng.mostly_low(VIRUSES));
    laid_out(rng, sides, &spots, viruses)
}

pub fn outbreak(rng: &mut Rng, size: usize) -> Lab {
    let spots = rng.spots(size, size);
    laid_out(rng, [size; 2], &spots, *VIRUSES.end())
}

pub fn open(rng: &mut Rng, size: usize) -> Lab {
    let viruses = rng.spots(size, size).into_iter().take(*VIRUSES.start());
    Lab { cells: Grid::filled(size, size, EMPTY).with(viruses, VIRUS) }
}

pub fn cornered(_: &mut Rng, size: usize) -> Lab {
    let viruses = [size - 2, size - 1].map(|col| Spot::at(size - 1, col));
    Lab { cells: Grid::filled(size, size, EMPTY).with(viruses, VIRUS) }
}

/// By the size, from the least. A solution's work grows with the cube of the empty cells.
const MOST_EMPTY: [usize; 6] = [7, 9, 10, 13, 18, 36];

fn most_empty(size: usize) -> usize {
    MOST_EMPTY[size - ROWS.sizes().start()]
}

fn sides(rng: &mut Rng, size: usize) -> [usize; 2] {
    let least = *ROWS.sizes().start();
    let mut sides = [size, rng.within(least..=least.max(size - 1))];
    rng.shuffle(&mut sides);
    sides
}

/// The first of `spots` get the viruses, the next stay empty, and the rest are walls.
fn laid_out(rng: &mut Rng, [rows, cols]: [usize; 2], spots: &[Spot], viruses: usize) -> Lab {
    let (viruses, others) = spots.split_at(viruses.min(spots.len() - NEW_WALLS));
    let empty = rng.within(NEW_WALLS..=most_empty(rows.max(cols)).min(others.len()));
    let cells = Grid::filled(rows, cols, WALL).with(viruses.iter().copied(), VIRUS);
    Lab { cells: cells.with(others[..empty].iter().copied(), EMPTY) }
}

/// Grows a room from one cell, so that its corridors wind in every direction.
pub fn room(rng: &mut Rng, size: usize) -> Lab {
    let [rows, cols] = if rng.percent(50) { [size; 2] } else { sides(rng, size) };
    let viruses = rng.mostly_low(*VIRUSES.start()..=4);
    let wanted = (viruses + rng.within(5..=most_empty(size))).min(rows * cols);
    let (mut cells, mut room) = (Grid::filled(rows, cols, WALL), Vec::new());
    let mut edge = vec![rng.spots(rows, cols)[0]];
    while room.len() < wanted {
        let at = edge.swap_remove(edge.len() - 1 - rng.mostly_low(0..=edge.len() - 1));
        if cells.at(at) == Some(WALL) {
            cells[at] = EMPTY;
            room.push(at);
            let mut beside = at.neighbours();
            rng.shuffle(&mut beside);
            edge.extend(beside);
        }
    }
    rng.shuffle(&mut room[wanted / 2..]);
    Lab { cells: cells.with(room.into_iter().rev().take(viruses), VIRUS) }
}

/// The diagonal from a corner is a wall, with the viruses on one side. So the corner is the one
/// virus that reaches the other side, or the best place to shut them out.
pub fn limits(rng: &mut Rng, size: usize) -> Lab {
    let [rows, cols] = rng.extreme_sides(*ROWS.sizes().start()..=size);
    let (spots, is_virus) = (rng.spots_from_corner(rows, cols), rng.percent(50));
    let lean = |at: Spot| at.row.abs_diff(spots[0].row).cmp(&at.col.abs_diff(spots[0].col));
    let side = |of: Spot| spots.iter().copied().filter(move |&at| lean(at) == lean(of));
    let (count, room) = (rng.extreme(VIRUSES), (most_empty(size) / 2).min(8));
    let mut near: Vec<_> = side(spots[1]).take(count + room).collect();
    rng.shuffle(&mut near[1..]);
    let empty = side(spots[2]).take(room).chain(near.iter().copied()).chain([spots[0]]);
    let viruses = is_virus.then_some(spots[0]).into_iter().chain(near.iter().copied()).take(count);
    Lab { cells: Grid::filled(rows, cols, WALL).with(empty, EMPTY).with(viruses, VIRUS) }
}
