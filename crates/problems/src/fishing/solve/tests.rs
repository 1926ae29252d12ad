use kit::{Heading, Rng, Spot};
use proptest::prelude::*;

use super::{Catch, Haul, haul};
use crate::fishing::case::{Pond, Shark};
use crate::fishing::declared::AsStated;
use crate::fishing::rules::{Rules, Step, Swimmer, Water};
use crate::testing::{BOTH_PATHS, seeded};

/// The haul as the plain rules see it: whoever is gone after a catch step was caught.
fn plain_haul(rules: &dyn Rules, pond: &Pond) -> Haul {
    let (mut before, mut haul) = (Water::new(pond).sharks, Haul::default());
    rules.fish(&mut Water::new(pond), &mut |water, step| {
        if step == Step::Catch && water.sharks.len() < before.len() {
            let kept = before.iter().zip(&water.sharks).take_while(|(old, new)| old.id == new.id);
            let Swimmer { id, at, size, .. } = before[kept.count()];
            haul.catches.push(Catch {
                shark: id,
                row: at.row as usize,
                col: at.col as usize,
                size,
            });
        }
        (before, haul.total) = (water.sharks.clone(), water.total as u64);
    });
    haul
}

fn assert_agrees(pond: &Pond) {
    let expected = plain_haul(&AsStated, pond);
    for vectors in BOTH_PATHS.map(|path| path()) {
        assert_eq!(haul(pond, vectors, &mut |_, _| ()), expected, "{pond:?}");
    }
}

/// Sizes are a shuffle of 1 to `count` where `top_size` is 0, and else may repeat.
fn stocked(rng: &mut Rng, [rows, cols, count, top_speed, top_size]: [usize; 5]) -> Pond {
    let mut spots: Vec<Spot> = Spot::all(rows, cols).collect();
    rng.shuffle(&mut spots);
    let sharks = spots.into_iter().take(count).zip(1..).map(|(spot, rank)| Shark {
        row: spot.row as usize,
        col: spot.col as usize,
        speed: rng.within(0..=top_speed) as u32,
        heading: rng.pick(&Heading::ALL),
        size: if top_size == 0 { rank } else { rng.within(1..=top_size) as u32 },
    });
    let mut sharks: Vec<_> = sharks.collect();
    rng.shuffle(&mut sharks);
    Pond::new(rows, cols, sharks).unwrap()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn small_ponds_agree_with_the_rules(
        seed: u64, rows in 1..=9_usize, cols in 1..=9_usize, count in 0..=81_usize,
        top_speed in prop::sample::select(&[0, 3, 20, 1_000_000_000][..]),
        top_size in prop::sample::select(&[0, 3, 1_000_000_000][..]),
    ) {
        assert_agrees(&stocked(&mut Rng::new(seed), [rows, cols, count, top_speed, top_size]));
    }

    #[test]
    fn dropping_whole_cycles_is_the_same_as_swimming_them(seed: u64, rows in 2..=6_usize, cols in 2..=6_usize) {
        struct EveryCell;
        impl Rules for EveryCell {
            fn strokes(&self, _: &Water, shark: Swimmer) -> u32 {
                shark.speed
            }
        }
        let pond = stocked(&mut Rng::new(seed), [rows, cols, 8, 40, 0]);
        prop_assert_eq!(plain_haul(&EveryCell, &pond), plain_haul(&AsStated, &pond));
    }
}

#[test]
fn schools_around_each_vector_and_batch_agree_with_the_rules() {
    let mut rng = Rng::new(1);
    for count in [8, 16, 32, 64, 128, 512].into_iter().flat_map(|width| width - 1..=width + 2) {
        for (rows, cols, top_speed) in [(24, 24, 1000), (200, 9, 1), (40, 40, 0)] {
            assert_agrees(&stocked(&mut rng, [rows, cols, count, top_speed, 0]));
        }
    }
}

/// Past 2¹⁵ cells the claims are bits, past 2¹⁶ their indices need more than a lane, and a side
/// of 2,000 has the longest cycle.
#[test]
fn the_widest_and_deepest_ponds_agree_with_the_rules() {
    let mut rng = Rng::new(2);
    for (rows, cols) in [
        (1, 2000),
        (2000, 1),
        (3, 600),
        (127, 256),
        (128, 256),
        (2000, 40),
        (255, 257),
        (256, 256),
        (256, 257),
    ] {
        assert_agrees(&stocked(&mut rng, [rows, cols, 150, 1_000_000_000, 1_000_000_000]));
    }
}

/// Claims that are bits are cleared in one way for many sharks, and in another for few.
#[test]
fn a_large_pond_that_thins_out_agrees_with_the_rules() {
    let mut rng = Rng::new(3);
    for (count, top_size) in [(130, 0), (3000, 0), (3000, 2000), (20_000, 0)] {
        assert_agrees(&stocked(&mut rng, [330, 100, count, 1000, top_size]));
    }
}

#[test]
fn a_total_past_32_bits_is_exact() {
    let still = |col| Shark { row: 0, col, speed: 0, heading: Heading::Up, size: 1_000_000_000 };
    let pond = Pond::new(1, 2000, (0..2000).map(still)).unwrap();
    assert_eq!(crate::fishing::solve(&pond).total, 2_000_000_000_000);
}
