use proptest::prelude::*;

use super::hiding_places;
use crate::ErrorKind;
use crate::base::Rng;
use crate::base::testing::seeded;
use crate::problems::fugitive::rules::{AsStated, Rules};
use crate::problems::fugitive::{Tunnels, parse};

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn agrees_on_random_maps(seed: u64, rows in 1..=25_usize, cols in 1..=25_usize, hours in 1..=40_usize, crossings in 0..=100_usize) {
        let mut rng = Rng::new(seed);
        let mut pipes: Vec<_> = (0..rows * cols).map(|_| if rng.percent(crossings) { 1 } else { rng.below(8) as u8 }).collect();
        let manhole = rng.below(rows * cols);
        pipes[manhole] = pipes[manhole].max(1);
        let tunnels = Tunnels::new(rows, cols, pipes, (manhole / cols, manhole % cols), hours).unwrap();
        prop_assert_eq!(hiding_places(&tunnels), AsStated.visits(&tunnels, &[]).len() as u64);
    }
}

#[test]
fn crossings_give_a_diamond_and_at_last_the_whole_map() {
    let places = |hours| hiding_places(&Tunnels::new(50, 50, [1; 2500], (25, 25), hours).unwrap());
    assert_eq!([1, 2, 20, 1_000_000_000].map(places), [1, 5, 761, 2500]);
}

#[test]
fn the_right_edge_does_not_lead_into_the_next_row() {
    assert_eq!(hiding_places(&Tunnels::new(2, 2, [3; 4], (0, 1), 9).unwrap()), 2);
}

#[test]
fn a_manhole_off_the_pipes_is_refused_where_it_stands() {
    let error = |file: &str| parse(file.as_bytes()).unwrap_err().to_string();
    assert_eq!(
        error("1\n1 2 0 1 3\n1 0\n"),
        "2:5: there is no pipe under the manhole in row 0, column 1"
    );
    assert_eq!(
        error("1\n1 2 0 2 3\n1 0\n"),
        "2:7: the manhole's column C must be from 0 to 1, but is 2"
    );
    assert_eq!(Tunnels::new(1, 2, [1, 0], (0, 1), 3).unwrap_err().kind(), ErrorKind::Inconsistent);
}
