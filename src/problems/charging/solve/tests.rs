use proptest::prelude::*;

use super::total_charge;
use crate::base::testing::seeded;
use crate::base::{Outcome, Rng};
use crate::problems::charging::rules::{AsStated, Rules, total};
use crate::problems::charging::{Charger, Walk, parse};
use crate::puzzle::Puzzle;
use crate::{ErrorKind, Heading};

fn charger() -> impl Strategy<Value = Charger> {
    let power = prop_oneof![1..=4_u32, 1..=1_000_000_u32];
    (0..10_usize, 0..10_usize, 0..=9_usize, power).prop_map(|(row, col, range, power)| Charger {
        row,
        col,
        range,
        power,
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn agrees_with_any_chargers(seed: u64, seconds in 1..=60_usize, chargers in prop::collection::vec(charger(), 0..=12)) {
        let rng = &mut Rng::new(seed);
        let moves = (Walk::SHAPES[rng.below(Walk::SHAPES.len())].build)(rng, seconds);
        let walk = Walk::new(moves.moves(), chargers).unwrap();
        prop_assert_eq!(Outcome::Answer(total_charge(&walk) as i64), total(&AsStated.moments(&walk)));
    }
}

#[test]
fn the_largest_walk_does_not_overflow() {
    let strongest = Charger { row: 4, col: 4, range: 18, power: 1_000_000 };
    let walk = Walk::new(vec![[None; 2]; 100_000], [strongest; 100]).unwrap();
    assert_eq!(total_charge(&walk), 100_001 * 2_000_000);
}

#[test]
fn x_is_the_column() {
    let walks = parse("1\n1 1\n2\n0\n3 1 1 10\n".as_bytes()).unwrap().value;
    assert_eq!(walks[0].chargers(), [Charger { row: 0, col: 2, range: 1, power: 10 }]);
    assert_eq!(total_charge(&walks[0]), 10);
}

#[test]
fn a_move_off_the_map_is_refused_where_it_stands() {
    let error = parse("1\n2 1\n0 0\n0 2\n1 1 1 10\n".as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "4:3: move 2 takes walker B off the map");
    assert_eq!(
        Walk::new([[Some(Heading::Up), None]], []).unwrap_err().kind(),
        ErrorKind::Inconsistent
    );
}

#[test]
fn odd_powers_and_shared_squares_are_outside_the_exam() {
    let stays = "0 ".repeat(20);
    let file =
        parse(format!("1\n20 2\n{stays}\n{stays}\n1 1 1 11\n1 1 1 10\n").as_bytes()).unwrap();
    assert_eq!(file.breaches().len(), 2);
}
