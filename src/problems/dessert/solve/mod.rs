//! A tour is tested in constant time, because XOR cancels repeats.
//!
//! Give each kind one bit of a 128-bit mask, and XOR the masks of a tour's cafes. A kind that comes
//! twice cancels out, so the result has as many bits as the tour has cafes just when all differ.
//! Unlike OR, XOR can be undone: with running totals down each diagonal, a side is the XOR of two
//! totals, and a tour that of four sides.
//!
//! ```text
//!         T            each side leaves out its upper end, so the four
//!       /   \          leave out T and count B twice; XOR with both
//!     L       \        mends that
//!       \       R
//!         \   /
//!           B
//! ```
//!
//! Tours are tried from the longest down, so the first valid one is the answer. None is longer than
//! the number of kinds in town, which bounds the work at 1,225 tours for each cafe.

#[cfg(test)]
mod tests;

use super::Tour;
use super::case::Town;
use crate::base::Vectors;

type Kinds = u128;

/// A cafe's running totals: its own kind with all that lie above it on each diagonal.
#[derive(Clone, Copy, Default)]
struct Totals {
    from_left: Kinds,
    from_right: Kinds,
}

pub(super) fn longest_tour(town: &Town, vectors: Vectors) -> Option<Tour> {
    // Counting bits is one instruction, but not on every processor.
    vectors.run(
        #[inline(always)]
        || search(town),
    )
}

#[inline(always)]
fn search(town: &Town) -> Option<Tour> {
    let side = town.side();
    let (mut totals, mut in_town) = (vec![Totals::default(); side * side], 0 as Kinds);
    // What each cafe adds to a tour as its top or bottom corner, and as its left or right one.
    let mut corners = Vec::with_capacity(side * side);
    for row in 0..side {
        for (col, &kind) in town.kinds.row(row).iter().enumerate() {
            let (own, index) = (1 << kind, row * side + col);
            let from_left = if row > 0 && col > 0 { totals[index - side - 1].from_left } else { 0 };
            let from_right =
                if row > 0 && col + 1 < side { totals[index - side + 1].from_right } else { 0 };
            totals[index] = Totals { from_left: from_left ^ own, from_right: from_right ^ own };
            corners.push([from_left ^ from_right ^ own, from_left ^ from_right]);
            in_town |= own;
        }
    }
    let tallest = (side - 1).min(in_town.count_ones() as usize / 2);
    for height in (2..=tallest).rev() {
        for (right, left) in (1..height).map(|right| (right, height - right)) {
            for row in 0..side - height {
                let (top, count) = (row * side + left, side - height);
                let (east, west) = (top + right * (side + 1), top + left * (side - 1));
                let [tops, bottoms, easts, wests] =
                    [top, east + west - top, east, west].map(|first| &corners[first..][..count]);
                for at in 0..count {
                    let odd = tops[at][0] ^ bottoms[at][0] ^ easts[at][1] ^ wests[at][1];
                    if odd.count_ones() as usize == 2 * height {
                        return Some(Tour { row, col: left + at, right, left });
                    }
                }
            }
        }
    }
    None
}
