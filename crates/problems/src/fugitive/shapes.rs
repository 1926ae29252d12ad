//! Maps of named shapes. The size is the number of rows.

use kit::{Grid, Heading, Rng, Spot};

use super::case::{EXAM_SIDE, Tunnels};
use super::declared::HOURS;
use super::rules::OPENINGS;

pub(super) const CROSSING: i8 = 1;

pub fn network(rng: &mut Rng, rows: usize) -> Tunnels {
    let cols = width(rng, rows);
    let manhole = Spot::at(rng.below(rows), rng.below(cols));
    laid_outwards(rng, rows, cols, manhole)
}

pub fn random(rng: &mut Rng, rows: usize) -> Tunnels {
    let cols = width(rng, rows);
    let manhole = Spot::at(rng.below(rows), rng.below(cols));
    let pipes = Grid::from_fn(rows, cols, |at| rng.within(usize::from(at == manhole)..=7) as i8);
    Tunnels { pipes, manhole, hours: hours(rng, rows) }
}

pub fn edge(rng: &mut Rng, rows: usize) -> Tunnels {
    let (cols, any_row) = (rows.max(EXAM_SIDE), rng.below(rows));
    let manhole = Spot::at(rng.pick(&[0, any_row, rows - 1]), rng.pick(&[0, cols - 1, cols - 1]));
    laid_outwards(rng, rows, cols, manhole)
}

pub fn crossings(_: &mut Rng, side: usize) -> Tunnels {
    let hours = side.div_ceil(2).min(most_hours(side));
    Tunnels {
        pipes: Grid::filled(side, side, CROSSING),
        manhole: Spot::at(side / 2, side / 2),
        hours,
    }
}

fn width(rng: &mut Rng, rows: usize) -> usize {
    if rows < 10 { rng.within(5..=9) } else { rows }
}

fn most_hours(rows: usize) -> usize {
    if rows <= EXAM_SIDE { *HOURS.exam_sizes().end() } else { 2 * rows }
}

/// On a small map the hours should often run out before the pipes do.
fn hours(rng: &mut Rng, rows: usize) -> usize {
    let most = if rng.percent(50) { rows.min(most_hours(rows)) } else { most_hours(rows) };
    rng.within(1..=most)
}

/// Lays pipes outwards from the manhole, each open towards one that leads to it.
fn laid_outwards(rng: &mut Rng, rows: usize, cols: usize, manhole: Spot) -> Tunnels {
    let mut pipes = Grid::filled(rows, cols, 0);
    let crossings = rng.within(15..=35);
    let mut ends = vec![(manhole, None::<Heading>)];
    while !ends.is_empty() {
        let (at, back) = ends.swap_remove(rng.below(ends.len()));
        if pipes.at(at) != Some(0) {
            continue;
        }
        let mut pipe = CROSSING as usize;
        if let Some(back) = back.filter(|_| !rng.percent(crossings)) {
            while pipe == CROSSING as usize || !OPENINGS[pipe].contains(&back) {
                pipe = rng.within(2..=7);
            }
        }
        pipes[at] = pipe as i8;
        ends.extend(
            OPENINGS[pipe].iter().map(|&heading| (at.step(heading), Some(heading.reversed()))),
        );
    }
    let pipes = pipes.map(|pipe| if pipe == 0 { rng.below(8) as i8 } else { pipe });
    Tunnels { pipes, manhole, hours: hours(rng, rows) }
}

pub fn limits(rng: &mut Rng, size: usize) -> Tunnels {
    let [rows, cols] = rng.extreme_sides(5..=size);
    let manhole = rng.spots_from_corner(rows, cols)[rng.below(size.min(4))];
    Tunnels { hours: most_hours(size), ..laid_outwards(rng, rows, cols, manhole) }
}
