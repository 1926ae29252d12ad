//! Walls of named shapes. The size is the height.

use super::case::{MOST_COLS, SHOTS, Wall};
use crate::base::{Grid, Rng, Spot, Text};
use crate::puzzle::{Load, Shape};

pub(super) const SHAPES: &[Shape<Wall>] = &[
    Shape {
        name: "mixed",
        about: Text::new(
            "columns of any height, mostly of 1s, with a few larger bricks",
            "열의 높이가 제각각이고, 대부분 1에 큰 수가 조금 섞인 경우",
        ),
        load: Load::Ordinary,
        build: |rng, rows| {
            let cols = width(rng, rows);
            wall(rng, [rows, cols], rows / 3, |rng| {
                if rng.percent(65) { 1 } else { rng.mostly_low(2..=9) }
            })
        },
    },
    Shape {
        name: "chains",
        about: Text::new(
            "many 2s and 3s, which set each other off and then let much fall",
            "2와 3이 많아 연쇄 폭발과 낙하가 잦은 경우",
        ),
        load: Load::Ordinary,
        build: |rng, rows| {
            let cols = width(rng, rows);
            wall(rng, [rows, cols], rows - 1, |rng| rng.pick(&[1, 1, 1, 1, 2, 2, 3]))
        },
    },
    Shape {
        name: "gaps",
        about: Text::new(
            "a wide wall with low and empty columns, which blasts have to cross",
            "가로가 넓고 낮은 열과 빈 열이 있어 폭발이 빈칸을 건너는 경우",
        ),
        load: Load::Ordinary,
        build: |rng, rows| {
            let cols = rng.within(3..=MOST_COLS);
            wall(rng, [rows, cols], 0, |rng| if rng.percent(75) { 1 } else { rng.within(2..=9) })
        },
    },
    Shape {
        name: "solid",
        about: Text::new(
            "a full wall that four shots cannot clear, so that every order has to be tried",
            "벽돌이 꽉 차서 네 번으로는 다 깰 수 없고, 모든 순서를 탐색해야 하는 경우",
        ),
        load: Load::Harsh,
        build: |rng, rows| {
            let bricks =
                Grid::from_fn(rows, rows.min(MOST_COLS), |_| 1 + u8::from(rng.percent(15)));
            Wall { bricks, shots: *SHOTS.sizes().end() }
        },
    },
];

fn width(rng: &mut Rng, rows: usize) -> usize {
    rng.within(2..=(rows + 2).min(MOST_COLS))
}

/// No column is below `lowest`. A solution's work grows with the orders of shots, so a wide wall
/// gets few shots.
fn wall(
    rng: &mut Rng,
    [rows, cols]: [usize; 2],
    lowest: usize,
    brick: impl Fn(&mut Rng) -> usize,
) -> Wall {
    let most_orders = (3 * rows * rows).max(81);
    let most_shots = SHOTS.sizes().filter(|&shots| cols.pow(shots as u32) <= most_orders).count();
    let mut bricks = Grid::filled(rows, cols, 0);
    for col in 0..cols {
        for row in rows - rng.within(lowest..=rows)..rows {
            bricks[Spot::at(row, col)] = brick(rng) as u8;
        }
    }
    Wall { bricks, shots: rng.within(1..=most_shots) }
}
