//! Walls of named shapes. The size is the height.

use kit::puzzle::{Load, Shape};
use kit::{Grid, Rng, Spot, Text};

use super::case::{MOST_COLS, SHOTS, Wall};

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
    Shape {
        name: "buried",
        about: Text::new(
            "a full wall of 1s, with a 9 that takes all four shots in the last column",
            "1로 꽉 차 있고, 마지막 열에 네 번을 모두 쏘아야 9에 닿는 경우",
        ),
        load: Load::Harsh,
        build: |_, rows| {
            let (cols, shots) = (rows.min(MOST_COLS), rows.min(*SHOTS.sizes().end()));
            Wall {
                bricks: Grid::filled(rows, cols, 1).with([Spot::at(shots - 1, cols - 1)], 9),
                shots,
            }
        },
    },
    Shape::limits(
        Text::new(
            "a full wall, mostly of one number, often with 9s that reach from a corner to the floor",
            "대부분 같은 수인 벽돌이 꽉 차 있고, 귀퉁이에서 바닥까지 9가 이어지기도 하는 경우",
        ),
        limits,
    ),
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

fn limits(rng: &mut Rng, rows: usize) -> Wall {
    let cols = rng.pick(&[2, rows.min(MOST_COLS), rows.min(MOST_COLS), rows.min(MOST_COLS)]);
    let (usual, odd) = (rng.pick(&[1, 1, 1, 1, 1, 1, 2, 9]), rng.pick(&[0, 25]));
    let mut bricks =
        Grid::from_fn(
            rows,
            cols,
            |_| if rng.percent(odd) { rng.within(2..=3) as u8 } else { usual },
        );
    // From the top, each 9 just reaches the next, down to the floor.
    let col = rng.extreme(0..=cols - 1);
    let nines = [0, 8.min(rows - 1), rows - 1].map(|row| Spot::at(row, col));
    nines.into_iter().take(rng.below(4)).for_each(|at| bricks[at] = 9);
    Wall { bricks, shots: if cols == 2 { rng.extreme(SHOTS.sizes()) } else { rng.within(1..=2) } }
}
