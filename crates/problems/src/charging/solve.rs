//! Only the two strongest chargers over a square can matter, so a moment is two look-ups.
//!
//! If the walkers' strongest chargers differ, each takes its own. If they are the same, one walker
//! keeps it, since sharing adds nothing, and the other takes its second strongest:
//!
//! ```text
//! A is under  100  70        one keeps the 100, and A's 70 beats B's 40
//! B is under  100  40  30    170
//! ```
//!
//! The two strongest are found once for each of the 100 squares. The cost is 100 A + M.

use super::case::{SIDE, Walk};

/// A charger's power above its index, so that ranks order by power and no two are equal. 0 is none.
type Rank = u32;
const INDEX_BITS: u32 = 7;
/// What each move adds to a square's number.
const STRIDES: [isize; 5] = [0, -(SIDE as isize), 1, SIDE as isize, -1];

pub(super) fn total_charge(walk: &Walk) -> u64 {
    let mut strongest = [[0 as Rank; 2]; SIDE * SIDE];
    for (index, charger) in walk.chargers.iter().enumerate() {
        let rank = charger.power << INDEX_BITS | index as Rank;
        for (row, squares) in strongest.chunks_exact_mut(SIDE).enumerate() {
            let Some(reach) = charger.range.checked_sub(row.abs_diff(charger.row)) else {
                continue;
            };
            let cols = charger.col.saturating_sub(reach)..SIDE.min(charger.col + reach + 1);
            for [first, second] in &mut squares[cols] {
                (*first, *second) = (rank.max(*first), rank.min(*first).max(*second));
            }
        }
    }
    let charge = |a: usize, b: usize| {
        let ([a_first, a_second], [b_first, b_second]) = (strongest[a], strongest[b]);
        let other = if a_first == b_first { a_second.max(b_second) } else { b_first };
        u64::from((a_first >> INDEX_BITS) + (other >> INDEX_BITS))
    };
    let (mut a, mut b) = (0, SIDE * SIDE - 1);
    let mut total = charge(a, b);
    for (&a_move, &b_move) in walk.codes[0].iter().zip(&walk.codes[1]) {
        a = a.wrapping_add_signed(STRIDES[a_move as usize]);
        b = b.wrapping_add_signed(STRIDES[b_move as usize]);
        total += charge(a, b);
    }
    total
}

#[cfg(test)]
mod tests {
    use kit::puzzle::{Declared, Puzzle};
    use kit::{Outcome, Rng};
    use proptest::prelude::*;

    use super::super::case::Charger;
    use super::super::declared::AsStated;
    use super::*;
    use crate::testing::seeded;

    fn charger() -> impl Strategy<Value = Charger> {
        let power = prop_oneof![1..=4_u32, 1..=1_000_000_u32];
        (0..10_usize, 0..10_usize, 0..=9_usize, power)
            .prop_map(|(row, col, range, power)| Charger { row, col, range, power })
    }

    proptest! {
        #![proptest_config(seeded(600))]

        #[test]
        fn agrees_with_any_chargers(seed: u64, seconds in 1..=60_usize, chargers in prop::collection::vec(charger(), 0..=12)) {
            let rng = &mut Rng::new(seed);
            let moves = (Walk::SHAPES[rng.below(Walk::SHAPES.len())].build)(rng, seconds);
            let walk = Walk::new(moves.moves(), chargers).unwrap();
            let by_the_rules = walk.run(&AsStated, &[], &mut |_, _| ());
            prop_assert_eq!(Outcome::prints(total_charge(&walk) as i64), by_the_rules);
        }
    }

    #[test]
    fn the_largest_walk_does_not_overflow() {
        let strongest = Charger { row: 4, col: 4, range: 18, power: 1_000_000 };
        let walk = Walk::new(vec![[None; 2]; 100_000], [strongest; 100]).unwrap();
        assert_eq!(total_charge(&walk), 100_001 * 2_000_000);
    }
}
