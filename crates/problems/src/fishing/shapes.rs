//! Ponds of named shapes.

use std::collections::BTreeMap;

use kit::{Heading, Rng};

use super::case::{Pond, Shark};
use super::declared::{SIZE, SPEED};

const TOP_SPEED: usize = *SPEED.exam_sizes().end();
const TOP_SIZE: usize = *SIZE.exam_sizes().end();

pub fn scattered(rng: &mut Rng, side: usize) -> Pond {
    let share = rng.within(5..=60);
    with_sharks(rng, side, |rng, _, _| rng.percent(share).then(|| any_motion(rng, &Heading::ALL)))
}

pub fn full(rng: &mut Rng, side: usize) -> Pond {
    with_sharks(rng, side, |rng, _, _| Some(any_motion(rng, &Heading::ALL)))
}

pub fn vertical(rng: &mut Rng, side: usize) -> Pond {
    let pond =
        with_sharks(rng, side, |rng, _, _| Some(any_motion(rng, &[Heading::Up, Heading::Down])));
    // The first to be caught comes last, where a list that is too short loses it.
    let mut sharks: Vec<_> = pond.sharks().collect();
    sharks.sort_by_key(|shark| (shark.row, shark.col) == (0, 0));
    Pond::new(side, side, sharks).expect("each cell is stocked once")
}

pub fn far_edge(rng: &mut Rng, side: usize) -> Pond {
    with_sharks(rng, side, |rng, row, col| {
        let (speed, heading) = any_motion(rng, &Heading::ALL);
        (row.max(col) == side - 1 && rng.percent(70)).then_some((rng.pick(&[0, speed]), heading))
    })
}

/// A speed and a heading.
type Motion = (usize, Heading);

fn any_motion(rng: &mut Rng, headings: &[Heading]) -> Motion {
    (rng.within(0..=TOP_SPEED), rng.pick(headings))
}

/// A square pond with a shark wherever `motion` gives one for a row and column. The sharks come
/// in random order, with distinct random sizes.
fn with_sharks(
    rng: &mut Rng,
    side: usize,
    mut motion: impl FnMut(&mut Rng, usize, usize) -> Option<Motion>,
) -> Pond {
    let mut sharks = Vec::new();
    for (row, col) in (0..side * side).map(|index| (index / side, index % side)) {
        if let Some((speed, heading)) = motion(rng, row, col) {
            sharks.push(Shark { row, col, speed: speed as u32, heading, size: 0 });
        }
    }
    sized(rng, side, side, sharks)
}

/// A pond of `sharks`, which are in different cells, shuffled and given distinct random sizes.
fn sized(rng: &mut Rng, rows: usize, cols: usize, mut sharks: Vec<Shark>) -> Pond {
    rng.shuffle(&mut sharks);
    let mut sizes: Vec<u32> = (1..=sharks.len().max(TOP_SIZE) as u32).collect();
    for shark in &mut sharks {
        shark.size = sizes.swap_remove(rng.below(sizes.len()));
    }
    Pond::new(rows, cols, sharks).expect("each cell is stocked once")
}

/// An odd number of pond lengths takes every shark to its mirror cell.
pub fn calm(rng: &mut Rng, side: usize) -> Pond {
    let length = side - 1;
    let odd_lengths = (TOP_SPEED / length.max(1)).saturating_sub(1) | 1;
    with_sharks(rng, side, |rng, _, _| {
        Some((length * odd_lengths, rng.pick(&[Heading::Left, Heading::Right])))
    })
}

/// Every other column. Sharks at one speed meet only where their phases mirror each other, and
/// phases that are all 1 more than a multiple of 4 never do when the side is odd.
pub fn schooled(rng: &mut Rng, side: usize) -> Pond {
    let speeds: Vec<usize> = (0..side).map(|_| 4 * rng.within(1..=TOP_SPEED / 4)).collect();
    with_sharks(rng, side, |_, row, col| match col % 4 {
        1 => Some((speeds[row], Heading::Right)),
        3 => Some((speeds[row], Heading::Left)),
        _ => None,
    })
}

/// Rows and columns: one is `side`, and the other `other` if that is no larger.
fn oblong(rng: &mut Rng, side: usize, other: usize) -> (usize, usize) {
    if rng.percent(50) { (side, other.min(side)) } else { (other.min(side), side) }
}

/// A shark that favours the last row and column, and speeds near 0, the period and the top.
fn edgy_shark(rng: &mut Rng, rows: usize, cols: usize) -> Shark {
    let mut place = |length| if rng.percent(20) { length - 1 } else { rng.below(length) };
    let (row, col, heading) = (place(rows), place(cols), rng.pick(&Heading::ALL));
    let period = 2 * (if heading.is_vertical() { rows } else { cols } - 1);
    let speeds =
        [0, 1, rng.below(period + 3), rng.below(period + 3), rng.below(TOP_SPEED), TOP_SPEED];
    Shark { row, col, speed: rng.pick(&speeds).min(TOP_SPEED) as u32, heading, size: 0 }
}

/// The last of `sharks` in each cell.
fn one_to_a_cell(sharks: impl IntoIterator<Item = Shark>) -> Vec<Shark> {
    let by_cell: BTreeMap<_, _> =
        sharks.into_iter().map(|shark| ((shark.row, shark.col), shark)).collect();
    by_cell.into_values().collect()
}

pub fn few(rng: &mut Rng, side: usize) -> Pond {
    let other = rng.within(2..=side.max(2));
    let (rows, cols) = oblong(rng, side, other);
    let sharks = one_to_a_cell((0..rng.below(side + 4)).map(|_| edgy_shark(rng, rows, cols)));
    sized(rng, rows, cols, sharks)
}

pub fn narrow(rng: &mut Rng, side: usize) -> Pond {
    let other = rng.within(2..=3);
    let (rows, cols) = oblong(rng, side, other);
    let sharks = one_to_a_cell((0..rows * cols).map(|_| edgy_shark(rng, rows, cols)));
    top_sized(rng, rows, cols, sharks)
}

/// As [`sized`], with the largest sizes there are.
fn top_sized(rng: &mut Rng, rows: usize, cols: usize, mut sharks: Vec<Shark>) -> Pond {
    rng.shuffle(&mut sharks);
    let mut sizes: Vec<u32> = (0..sharks.len()).map(|below| (TOP_SIZE - below) as u32).collect();
    rng.shuffle(&mut sizes);
    let sharks = sharks.into_iter().zip(sizes).map(|(shark, size)| Shark { size, ..shark });
    Pond::new(rows, cols, sharks).expect("each cell is stocked once")
}

/// Each group swims straight to one cell in the first second.
pub fn meeting(rng: &mut Rng, side: usize) -> Pond {
    let other = rng.within(side.div_ceil(2).max(2)..=side.max(2));
    let (rows, cols) = oblong(rng, side, other);
    let mut sharks: Vec<_> = (0..rng.below(side)).map(|_| edgy_shark(rng, rows, cols)).collect();
    for _ in 0..rng.within(1..=side.div_ceil(2)) {
        let (to_row, to_col) = (rng.below(rows), rng.below(cols));
        for _ in 0..rng.within(2..=5) {
            let (row, col) =
                if rng.percent(50) { (rng.below(rows), to_col) } else { (to_row, rng.below(cols)) };
            let heading = match (row, col) {
                _ if row < to_row => Heading::Down,
                _ if row > to_row => Heading::Up,
                _ if col < to_col => Heading::Right,
                _ => Heading::Left,
            };
            let speed = (row.abs_diff(to_row) + col.abs_diff(to_col)) as u32;
            sharks.push(Shark { row, col, speed, heading, size: 0 });
        }
    }
    sized(rng, rows, cols, one_to_a_cell(sharks))
}

/// The largest pond, with sharks that never meet: once at speed 3, and once five round trips
/// faster. Two at one speed meet only where their phases add up to a multiple of 6, and each phase
/// here is 1 or 2 more than one. Every third row is empty, because the real judge lets some
/// solutions pass without the modulo, and a fuller pond would fail them.
pub(super) fn missing_modulo(rng: &mut Rng) -> [Pond; 2] {
    const SIDE: usize = 100;
    [3, 3 + 5 * 2 * (SIDE - 1)].map(|speed| {
        with_sharks(&mut rng.clone(), SIDE, |_, row, col| match col % 6 {
            _ if row % 3 == 2 => None,
            1 | 2 => Some((speed, Heading::Right)),
            4 | 5 => Some((speed, Heading::Left)),
            _ => None,
        })
    })
}

/// So few that most are caught, and each then shows in the answer.
pub fn limits(rng: &mut Rng, side: usize) -> Pond {
    let [rows, cols] = rng.extreme_sides(2..=side);
    let (strays, moving) = (rng.pick(&[0, rows]), rng.pick(&[0, 50, 100]));
    let mut sharks: Vec<_> = (0..strays).map(|_| edgy_shark(rng, rows, cols)).collect();
    sharks.extend((0..cols).map(|col| {
        let speed = if rng.percent(moving) { TOP_SPEED as u32 } else { 0 };
        Shark {
            row: rng.extreme(0..=rows - 1),
            col,
            speed,
            heading: rng.pick(&Heading::ALL),
            size: 0,
        }
    }));
    top_sized(rng, rows, cols, one_to_a_cell(sharks))
}
