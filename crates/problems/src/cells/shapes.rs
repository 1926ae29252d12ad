//! Dishes of named shapes. The size is the window's height, and the hours grow with it.

use kit::puzzle::{Load, Shape};
use kit::{Grid, Rng, Spot, Text};

use super::case::{Dish, HOURS, MOST_VITALITY, ROWS};

const ANY: [i8; MOST_VITALITY] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

pub(super) const SHAPES: &[Shape<Dish>] = &[
    Shape {
        name: "scattered",
        about: Text::new(
            "cells of any vitality at random, left for any time",
            "생명력과 배양 시간이 모두 무작위인 용기",
        ),
        load: Load::Ordinary,
        build: |rng, rows| {
            let filled = rng.within(10..=50);
            at_any_hour(rng, rows, filled, &ANY)
        },
    },
    Shape {
        name: "crowded",
        about: Text::new("a cell in every square of the window", "모든 칸에 세포가 있는 용기"),
        load: Load::Ordinary,
        build: |rng, rows| at_any_hour(rng, rows, 100, &ANY),
    },
    Shape {
        name: "rivals",
        about: Text::new(
            "vitalities that spread in the same hours, and so fight for squares",
            "생명력이 다른 세포가 같은 칸으로 동시에 번식하는 용기",
        ),
        load: Load::Ordinary,
        build: |rng, rows| {
            let rivals = rng.pick(&[&[1, 3][..], &[2, 5], &[1, 2, 5], &[3, 7], &[4, 9]]);
            at_any_hour(rng, rows, 30, rivals)
        },
    },
    Shape {
        name: "farthest",
        about: Text::new(
            "vitality 1 in each corner, which grows as far as anything can",
            "네 귀퉁이의 생명력 1인 세포가 가장 멀리까지 퍼지는 용기",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            let mut window = sown(rng, side, side, 10, &ANY);
            for (row, col) in [(0, 0), (0, side - 1), (side - 1, 0), (side - 1, side - 1)] {
                window[Spot::at(row, col)] = 1;
            }
            Dish { window, hours: longest(side) }
        },
    },
    Shape {
        name: "longest",
        about: Text::new(
            "cells at random, always left for the longest time",
            "무작위로 놓은 세포를 항상 최대 시간만큼 배양하는 용기",
        ),
        load: Load::Harsh,
        build: |rng, side| Dish { window: sown(rng, side, side, 30, &ANY), hours: longest(side) },
    },
    Shape::limits(
        Text::new(
            "the largest or narrowest window, full or with a cell in a corner, stopped as the slowest cells die or at the latest",
            "가장 크거나 가장 좁은 용기가 가득 차 있거나 귀퉁이에 세포가 있고, 생명력이 가장 큰 세포가 죽을 즈음이나 최대 시간에 끝나는 경우",
        ),
        limits,
    ),
];

/// The exam's longest time at the exam's largest size, and in proportion elsewhere.
fn longest(side: usize) -> usize {
    (side * HOURS.exam_sizes().end() / ROWS.exam_sizes().end()).min(*HOURS.sizes().end())
}

fn at_any_hour(rng: &mut Rng, rows: usize, filled: usize, vitalities: &[i8]) -> Dish {
    let widest = if rows < 10 { rows + 3 } else { rows };
    let cols = rng.within(rows.div_ceil(2)..=widest);
    // Even the smallest dish may see the slowest cell spread and die.
    let hours = rng.within(1..=longest(rows).max(2 * MOST_VITALITY + 4));
    Dish { window: sown(rng, rows, cols, filled, vitalities), hours }
}

/// About `filled` squares in a hundred hold a cell, and at least one does.
fn sown(rng: &mut Rng, rows: usize, cols: usize, filled: usize, vitalities: &[i8]) -> Grid<i8> {
    let sure = Spot::at(rng.below(rows), rng.below(cols));
    Grid::from_fn(rows, cols, |at| {
        if at == sure || rng.percent(filled) { rng.pick(vitalities) } else { 0 }
    })
}

fn limits(rng: &mut Rng, side: usize) -> Dish {
    let ([rows, cols], filled) = (rng.extreme_sides(1..=side), rng.extreme(0..=100));
    let vitalities = rng.pick(&[&ANY[..], &[1, 10], &[10], &[10]]);
    let mut window = sown(rng, rows, cols, filled, vitalities);
    window[rng.spots_from_corner(rows, cols)[0]] = rng.pick(vitalities);
    let last = 2 * MOST_VITALITY;
    Dish { window, hours: rng.pick(&[1, last - 1, last - 1, last, longest(side)]) }
}
