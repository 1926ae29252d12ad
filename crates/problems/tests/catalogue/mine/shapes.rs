use kit::{Grid, Rng};

use super::declared::{AMOUNT, Mine};

pub fn limits(rng: &mut Rng, side: usize) -> Mine {
    Mine {
        gold: Grid::from_fn(side, side, |_| rng.within(AMOUNT.exam_sizes()) as u16),
        way: rng.pick(&['L', 'R']),
        rock: Grid::from_fn(side, side, |_| rng.pick(&['.', '#'])),
        props: rng.spots(side, side)[..side % 4].to_vec(),
        tolls: vec![-3, 4],
    }
}
