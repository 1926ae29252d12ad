use kit::{Grid, Rng};
use proptest::prelude::*;

use crate::cells::Dish;
use crate::cells::declared::AsStated;
use crate::cells::rules::Rules;
use crate::testing::{BOTH_PATHS, seeded};

/// What both paths say.
fn survivors(dish: &Dish) -> u64 {
    let [portable, best] = BOTH_PATHS.map(|path| super::survivors(dish, path()));
    assert_eq!(portable, best, "{dish:?}");
    best
}

fn assert_agrees(dish: &Dish) {
    let plain = AsStated.count(dish, &AsStated.history(dish, &[]));
    assert_eq!(survivors(dish) as i64, plain, "{dish:?}");
}

/// `filled` squares in a hundred hold a vitality from `least` to a little above it.
fn sown(seed: u64, [rows, cols]: [usize; 2], hours: usize, filled: usize, least: usize) -> Dish {
    let mut rng = Rng::new(seed);
    let most = rng.within(least..=10);
    let vitality = |_| if rng.percent(filled) { rng.within(least..=most) as i8 } else { 0 };
    Dish { window: Grid::from_fn(rows, cols, vitality), hours }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn agrees_on_small_dishes(seed: u64, sides in [1..=18_usize, 1..=18], hours in 1..=50_usize, filled in 1..=100_usize, least in 1..=4_usize) {
        assert_agrees(&sown(seed, sides, hours, filled, least));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn agrees_long_after_the_last_wave_has_left_its_pen(seed: u64, sides in [1..=9_usize, 1..=9], hours in 80..=200_usize, filled in 5..=100_usize, least in 1..=3_usize) {
        assert_agrees(&sown(seed, sides, hours, filled, least));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn agrees_on_large_dishes(seed: u64, sides in [40..=70_usize, 40..=70], hours in 200..=320_usize, filled in 1..=40_usize, least in 1..=3_usize) {
        assert_agrees(&sown(seed, sides, hours, filled, least));
    }
}

#[test]
fn windows_around_each_word_agree() {
    for cols in [63, 64, 65, 125, 126, 127, 128, 129, 130, 257] {
        for hours in [1, 2, 5, 40] {
            assert_agrees(&sown(cols as u64, [3, cols], hours, 60, 1));
        }
    }
}

#[test]
fn a_lone_cell_agrees_at_every_hour() {
    for (vitality, hours) in
        (1..=10).flat_map(|vitality| (1..=45).map(move |hours| (vitality, hours)))
    {
        assert_agrees(&Dish::new(1, 1, hours, [vitality]).unwrap());
    }
}

#[test]
fn the_fastest_wave_fits_the_plane_whatever_the_hours() {
    for hours in (2..=50).chain([300, 992, 1000]) {
        // Only the outermost ring is alive: the window's edge, and four diagonals.
        let ring = 4 * 8 + 4 * (hours as u64 / 2 - 1);
        assert_eq!(survivors(&Dish::new(8, 8, hours, [1; 64]).unwrap()), ring, "{hours}");
    }
}

#[test]
fn an_empty_dish_stays_empty() {
    assert_eq!(survivors(&Dish::new(2, 2, 300, [0; 4]).unwrap()), 0);
}
