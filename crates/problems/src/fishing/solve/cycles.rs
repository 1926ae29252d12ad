//! A shark as a phase on a cycle. Sides are at most 2,000, so all of it fits 16 bits.

use std::hint::select_unpredictable as select;

use kit::Heading;

use crate::fishing::case::{Pond, Shark};

/// Set in a shark's line, the row or column that it never leaves, if that is a column.
pub(super) const VERTICAL: u16 = 1 << 15;

/// The lengths of a pond's two cycles.
#[derive(Clone, Copy)]
pub(super) struct Cycles {
    pub(super) rows: u16,
    vertical: u16,
    horizontal: u16,
    /// 2⁶⁴ over the horizontal and the vertical cycle, rounded up.
    inverses: [u64; 2],
}

impl Cycles {
    pub(super) fn new(pond: &Pond) -> Self {
        // Along a side of 1 the cycle is a single step, so the shark stays put.
        let cycle = |side: usize| (2 * (side as u16 - 1)).max(1);
        let (vertical, horizontal) = (cycle(pond.rows()), cycle(pond.cols()));
        let inverse = |cycle: u16| (u64::MAX / u64::from(cycle)).wrapping_add(1);
        let inverses = [horizontal, vertical].map(inverse);
        Self { rows: pond.rows() as u16, vertical, horizontal, inverses }
    }

    /// A shark's phase, step and line. Headings are as good as random, so nothing branches on one.
    #[inline]
    pub(super) fn place(self, shark: Shark) -> [u16; 3] {
        let (row, col, is_vertical) =
            (shark.row as u16, shark.col as u16, shark.heading.is_vertical());
        let (along, line) =
            (select(is_vertical, row, col), select(is_vertical, col | VERTICAL, row));
        let cycle = select(is_vertical, self.vertical, self.horizontal);
        let is_outbound = matches!(shark.heading, Heading::Down | Heading::Right) | (along == 0);
        // The remainder, from 64 bits of the fraction of speed / cycle. Their error is below 2⁻³⁴,
        // far less than one step, and a division takes several times as long.
        let fraction = self.inverses[usize::from(is_vertical)].wrapping_mul(shark.speed.into());
        let step = (u128::from(fraction) * u128::from(cycle)) >> 64;
        [select(is_outbound, along, cycle - along), step as u16, line]
    }

    /// The phase `seconds` earlier.
    pub(super) fn rewind(self, phase: u16, step: u16, line: u16, seconds: usize) -> u16 {
        let cycle = usize::from(self.of(line));
        ((usize::from(phase) + (cycle - usize::from(step)) * seconds) % cycle) as u16
    }

    /// The phase a second later.
    #[inline(always)]
    pub(super) fn advance(self, phase: u16, step: u16, line: u16) -> u16 {
        // If the sum is short of a whole cycle, the difference wraps round and is the larger.
        let sum = phase.wrapping_add(step);
        sum.min(sum.wrapping_sub(self.of(line)))
    }

    /// A shark's row and column.
    #[inline(always)]
    pub(super) fn spot(self, phase: u16, line: u16) -> (u16, u16) {
        let along = phase.min(self.of(line).wrapping_sub(phase));
        if line & VERTICAL != 0 { (along, line & !VERTICAL) } else { (line, along) }
    }

    /// A cell's index, counted column by column.
    #[inline(always)]
    pub(super) fn cell(self, (row, col): (u16, u16)) -> u32 {
        u32::from(col) * u32::from(self.rows) + u32::from(row)
    }

    #[inline(always)]
    fn of(self, line: u16) -> u16 {
        if line & VERTICAL != 0 { self.vertical } else { self.horizontal }
    }
}
