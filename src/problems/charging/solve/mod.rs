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

#[cfg(test)]
mod tests;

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
