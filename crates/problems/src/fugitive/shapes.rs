//! Maps of named shapes. The size is the number of rows.

use kit::puzzle::{Load, Shape};
use kit::{Grid, Heading, Rng, Spot, Text};

use super::case::{EXAM_SIDE, HOURS, Tunnels};
use super::rules::OPENINGS;

pub(super) const CROSSING: i8 = 1;

pub(super) const SHAPES: &[Shape<Tunnels>] = &[
    Shape {
        name: "network",
        about: Text::new(
            "tunnels that branch out from the manhole, among stray pipes",
            "맨홀에서 갈라져 나가는 터널과 그 주변에 흩어진 터널",
        ),
        load: Load::Ordinary,
        build: |rng, rows| {
            let cols = width(rng, rows);
            let manhole = Spot::at(rng.below(rows), rng.below(cols));
            network(rng, rows, cols, manhole)
        },
    },
    Shape {
        name: "random",
        about: Text::new(
            "pipes at random, so most openings lead nowhere",
            "터널을 무작위로 놓아 대부분 이어지지 않는 지도",
        ),
        load: Load::Ordinary,
        build: |rng, rows| {
            let cols = width(rng, rows);
            let manhole = Spot::at(rng.below(rows), rng.below(cols));
            let pipes =
                Grid::from_fn(rows, cols, |at| rng.within(usize::from(at == manhole)..=7) as i8);
            Tunnels { pipes, manhole, hours: hours(rng, rows) }
        },
    },
    Shape {
        name: "edge",
        about: Text::new(
            "the widest map, with the manhole in a corner or at a side",
            "가로가 최대이고 맨홀이 귀퉁이나 가장자리에 있는 지도",
        ),
        load: Load::Ordinary,
        build: |rng, rows| {
            let (cols, any_row) = (rows.max(EXAM_SIDE), rng.below(rows));
            let manhole =
                Spot::at(rng.pick(&[0, any_row, rows - 1]), rng.pick(&[0, cols - 1, cols - 1]));
            network(rng, rows, cols, manhole)
        },
    },
    Shape {
        name: "crossings",
        about: Text::new(
            "a crossing in every square, so there are very many paths",
            "모든 칸이 십자 터널이라 경로가 아주 많은 지도",
        ),
        load: Load::Harsh,
        build: |_, side| {
            let hours = side.div_ceil(2).min(longest(side));
            Tunnels {
                pipes: Grid::filled(side, side, CROSSING),
                manhole: Spot::at(side / 2, side / 2),
                hours,
            }
        },
    },
    Shape::limits(
        Text::new(
            "the largest or narrowest map, with the manhole in or near a corner, for the longest time",
            "가장 크거나 가장 좁은 지도에서 맨홀이 귀퉁이 근처에 있고 시간이 최대인 경우",
        ),
        limits,
    ),
];

fn width(rng: &mut Rng, rows: usize) -> usize {
    if rows < 10 { rng.within(5..=9) } else { rows }
}

fn longest(rows: usize) -> usize {
    if rows <= EXAM_SIDE { *HOURS.exam_sizes().end() } else { 2 * rows }
}

/// On a small map the hours should often run out before the pipes do.
fn hours(rng: &mut Rng, rows: usize) -> usize {
    let most = if rng.percent(50) { rows.min(longest(rows)) } else { longest(rows) };
    rng.within(1..=most)
}

/// Lays pipes outwards from the manhole, each open towards one that leads to it.
fn network(rng: &mut Rng, rows: usize, cols: usize, manhole: Spot) -> Tunnels {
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

fn limits(rng: &mut Rng, size: usize) -> Tunnels {
    let [rows, cols] = rng.extreme_sides(5..=size);
    let manhole = rng.spots_from_corner(rows, cols)[rng.below(size.min(4))];
    Tunnels { hours: longest(size), ..network(rng, rows, cols, manhole) }
}
