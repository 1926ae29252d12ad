//! Films of named shapes. The size is the number of rows.

use kit::puzzle::{Load, Shape};
use kit::{Grid, Rng, Spot, Text};

use super::case::{Film, MOST_COLS, MOST_ROWS};

pub(super) const SHAPES: &[Shape<Film>] = &[
    Shape {
        name: "random",
        about: Text::new("bits at random, and a modest K", "무작위로 채우고 K는 크지 않은 필름"),
        load: Load::Ordinary,
        build: |rng, rows| {
            let (cols, run) = (width(rng, rows), modest_run(rng, rows));
            noise(rng, rows, cols, run)
        },
    },
    Shape {
        name: "planted",
        about: Text::new(
            "a few doses of mixed values are known to do",
            "두 약품을 섞어 몇 번만 넣으면 통과하는 필름",
        ),
        load: Load::Ordinary,
        build: planted,
    },
    Shape {
        name: "stripes",
        about: Text::new(
            "columns that change value at nearly every row",
            "거의 모든 행에서 값이 바뀌는 필름",
        ),
        load: Load::Ordinary,
        build: stripes,
    },
    Shape {
        name: "long_run",
        about: Text::new(
            "full width and a K near D, so most rows need a dose",
            "가로가 최대이고 K가 D에 가까워 대부분의 행에 약품이 필요한 필름",
        ),
        load: Load::Harsh,
        build: |rng, rows| {
            let run = rng.within(rows - rows / 4..=rows);
            noise(rng, rows, MOST_COLS, run)
        },
    },
    Shape {
        name: "every_row",
        about: Text::new(
            "K equal to D, so that every row needs a dose",
            "K가 D와 같아 모든 행에 약품이 필요한 필름",
        ),
        load: Load::Harsh,
        build: |rng, rows| noise(rng, rows, MOST_COLS, rows),
    },
    Shape::limits(
        Text::new(
            "runs against the top or the bottom, where a corner cell decides whether a dose is needed",
            "연속 구간이 맨 위나 맨 아래에 붙어 있고 귀퉁이 한 칸이 합격을 가르는 필름",
        ),
        limits,
    ),
];

fn width(rng: &mut Rng, rows: usize) -> usize {
    if rows == MOST_ROWS { MOST_COLS } else { rng.within(1..=MOST_COLS * rows / MOST_ROWS) }
}

/// Any K on a thin film. On a thick one a usual solution's time grows threefold with each step of K.
fn modest_run(rng: &mut Rng, rows: usize) -> usize {
    rng.within(1..=if rows <= 8 { rows } else { 6 })
}

pub(super) fn noise(rng: &mut Rng, rows: usize, cols: usize, run: usize) -> Film {
    Film { bits: Grid::from_fn(rows, cols, |_| rng.percent(50).into()), run }
}

/// Chooses doses, gives each column a run that agrees with them, and leaves the dosed rows random.
fn planted(rng: &mut Rng, rows: usize) -> Film {
    let (cols, run) = (width(rng, rows), modest_run(rng, rows).max(rows.min(3)));
    let mut film = noise(rng, rows, cols, run);
    let mut doses = vec![None; rows];
    for value in [0, 1, rng.below(2) as u8].into_iter().take(rng.within(1..=3)) {
        doses[rng.below(rows)] = Some(value);
    }
    let windows = (0..=rows - run).flat_map(|top| [(top, 0), (top, 1)]);
    let agrees = |&(top, value): &(usize, u8)| !doses[top..top + run].contains(&Some(1 - value));
    let windows: Vec<_> = windows.filter(agrees).collect();
    for col in (0..cols).filter(|_| !windows.is_empty()) {
        let (top, value) = rng.pick(&windows);
        for row in (top..top + run).filter(|&row| doses[row].is_none()) {
            film.bits[Spot::at(row, col)] = value;
        }
    }
    film
}

fn stripes(rng: &mut Rng, rows: usize) -> Film {
    let (cols, run) = (width(rng, rows), modest_run(rng, rows));
    let (shift, flaws) = (rng.below(2) as i32, rng.pick(&[0, 10]));
    let bit = |spot: Spot| ((spot.row + shift * spot.col) % 2) as u8 ^ u8::from(rng.percent(flaws));
    Film { bits: Grid::from_fn(rows, cols, bit), run }
}

/// The first or last column's run takes in its corner. The others' runs are of the other value and
/// one row further in, so that no other single dose makes up for that corner.
fn limits(rng: &mut Rng, rows: usize) -> Film {
    let (cols, run) =
        (rng.pick(&[1, MOST_COLS, MOST_COLS, MOST_COLS]), rng.extreme(1..=(rows / 2).max(1)));
    let (corner, value) = (rng.spots_from_corner(rows, cols)[0], rng.below(2));
    let mut bits = Grid::from_fn(rows, cols, |at| {
        let (depth, shift) =
            (at.row.abs_diff(corner.row) as usize, usize::from(at.col != corner.col));
        (value + shift + depth.abs_diff(depth.clamp(shift, shift + run - 1))) as u8 % 2
    });
    bits[corner] ^= u8::from(rng.percent(75));
    Film { bits, run }
}
