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

use kit::Vectors;

use super::declared::Town;

/// The outline of a rectangle that stands on a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tour {
    /// The top corner's row.
    pub row: usize,
    /// The top corner's column.
    pub col: usize,
    /// The steps from the top corner down to the right corner.
    pub right: usize,
    /// The steps from the top corner down to the left corner.
    pub left: usize,
}

impl Tour {
    /// The number of cafes on it, which is the judge's output.
    pub fn cafes(&self) -> usize {
        2 * (self.right + self.left)
    }
}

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
    let side = town.kinds.rows();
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

#[cfg(test)]
mod tests {
    use kit::{Grid, Outcome, Rng, Spot};
    use proptest::prelude::*;

    use super::super::declared::AsStated;
    use super::super::rules::{Rules, outline};
    use super::*;
    use crate::testing::{BOTH_PATHS, seeded};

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
            assert!(cafes.iter().all(|&cafe| town.kinds.contains(cafe)), "{town:?}");
            assert!(AsStated.is_valid(town, &cafes), "{town:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(800))]

        #[test]
        fn agrees_on_random_towns(seed: u64, side in 1..=22_usize, least in 1..=100_usize) {
            let mut rng = Rng::new(seed);
            assert_agrees(&Town { kinds: Grid::from_fn(side, side, |_| rng.within(least..=100) as u8) });
        }
    }

    #[test]
    fn a_kind_that_comes_three_times_is_a_repeat() {
        assert_eq!(longest_tour(&Town::new(3, [3, 1, 4, 1, 5, 1, 6, 2, 7]).unwrap()), None);
    }

    #[test]
    fn one_tour_can_have_every_kind() {
        let mut kinds = Grid::filled(51, 51, 1);
        outline(Spot::at(0, 20), 30, 20)
            .into_iter()
            .zip(1..)
            .for_each(|(cafe, kind)| kinds.set(cafe, kind));
        assert_eq!(longest_tour(&Town { kinds }).map(|tour| tour.cafes()), Some(100));
    }
}
