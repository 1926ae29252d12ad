use proptest::prelude::*;

use crate::base::testing::{BOTH_PATHS, seeded};
use crate::base::{Grid, Outcome, Rng, Spot};
use crate::problems::dessert::rules::{AsStated, Rules, outline};
use crate::problems::dessert::{Tour, Town};

/// What both paths say.
fn longest_tour(town: &Town) -> Option<Tour> {
    let [portable, best] = BOTH_PATHS.map(|path| super::longest_tour(town, path()));
    assert_eq!(portable, best, "{town:?}");
    best
}

/// The tour is as long as the plain rules' best, lies in town and has no repeat.
fn assert_agrees(town: &Town) {
    let tour = longest_tour(town);
    let answer = tour.map_or(-1, |tour| tour.cafes() as i64);
    assert_eq!(Outcome::Answer(answer), AsStated.best(town, &[]).outcome, "{town:?}");
    if let Some(tour) = tour {
        let cafes = outline(Spot::at(tour.row, tour.col), tour.right as i32, tour.left as i32);
        assert!(cafes.iter().all(|&cafe| town.kinds.at(cafe).is_some()), "{town:?}");
        assert!(AsStated.is_valid(town, &cafes), "{town:?}");
    }
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn agrees_on_random_towns(seed: u64, side in 1..=22_usize, least in 1..=100_usize) {
        let mut rng = Rng::new(seed);
        assert_agrees(&Town { kinds: Grid::from_fn(side, side, |_| rng.within(least..=100) as i8) });
    }
}

#[test]
fn a_kind_that_comes_three_times_is_a_repeat() {
    assert_eq!(longest_tour(&Town::new(3, [3, 1, 4, 1, 5, 1, 6, 2, 7]).unwrap()), None);
}

#[test]
fn one_tour_can_have_every_kind() {
    let mut kinds = Grid::from_fn(51, 51, |_| 1);
    outline(Spot::at(0, 20), 30, 20)
        .into_iter()
        .zip(1..)
        .for_each(|(cafe, kind)| kinds.set(cafe, kind));
    assert_eq!(longest_tour(&Town { kinds }).map(|tour| tour.cafes()), Some(100));
}
