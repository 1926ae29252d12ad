use proptest::prelude::*;

use super::fewest_doses;
use crate::ErrorKind;
use crate::base::testing::seeded;
use crate::base::{Grid, Rng};
use crate::problems::film::rules::{AsStated, Rules};
use crate::problems::film::{Film, parse};

/// The doses are as few as the plain rules need, and the film really passes after them.
fn assert_agrees(film: &Film) {
    let doses = fewest_doses(film);
    assert_eq!(doses.len(), AsStated.cure(film).unwrap().doses, "{film:?}");
    let mut bits = film.bits.clone();
    doses.iter().for_each(|dose| bits.row_mut(dose.row).fill(dose.bit.into()));
    assert!(AsStated.passes(&bits, film.run), "{film:?}");
}

fn noise(seed: u64, rows: usize, cols: usize, ones: usize) -> Film {
    let mut rng = Rng::new(seed);
    Film {
        run: rng.within(1..=rows),
        bits: Grid::from_fn(rows, cols, |_| rng.percent(ones).into()),
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn agrees_on_thin_films(seed: u64, rows in 1..=9_usize, cols in 1..=20_usize, ones in 5..=95_usize) {
        assert_agrees(&noise(seed, rows, cols, ones));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn agrees_on_the_thickest_films(seed: u64, cols in 1..=20_usize, ones in 20..=80_usize) {
        assert_agrees(&noise(seed, 13, cols, ones));
    }
}

#[test]
fn agrees_on_every_film_of_four_by_three() {
    for (bits, run) in (0..1 << 12).flat_map(|bits| (1..=4).map(move |run| (bits, run))) {
        assert_agrees(&Film::new(4, 3, run, (0..12).map(|index| bits >> index & 1 == 1)).unwrap());
    }
}

#[test]
fn a_chessboard_needs_every_row_of_a_full_run() {
    let bits = Grid::from_fn(13, 20, |spot| ((spot.row + spot.col) % 2) as i8);
    assert_eq!(fewest_doses(&Film { bits, run: 13 }).len(), 13);
}

#[test]
fn a_run_longer_than_the_film_is_refused_where_it_stands() {
    let error = parse("1\n3 1 4\n0\n0\n0\n".as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "2:5: the run length K must be from 1 to 3, but is 4");
    assert_eq!(Film::new(3, 1, 4, [true; 3]).unwrap_err().kind(), ErrorKind::OutOfRange);
}
