//! Seeded random numbers.
//!
//! A seed must give the same input on every platform, which the `rand` crate does not promise
//! for ranges and shuffles across its versions. This is SplitMix64, in integer arithmetic only.

use std::ops::RangeInclusive;

use super::spot::Spot;

/// A stream of random numbers that depends on its seed alone.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    /// The stream for `seed`.
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The next 64 bits, for instance to seed another stream.
    pub const fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number from 0 up to, but not including, `bound`; 0 if `bound` is.
    pub const fn below(&mut self, bound: usize) -> usize {
        ((self.bits() as u128 * bound as u128) >> 64) as usize
    }

    /// A number in a range that is not empty.
    pub const fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        *range.start() + self.below(*range.end() - *range.start() + 1)
    }

    /// A number in a range, where 1 to 3 above its start is about as likely as 4 to 15 above it,
    /// and so on. Most faults show on small values, and some need large ones.
    pub fn mostly_low(&mut self, range: RangeInclusive<usize>) -> usize {
        let (least, span) = (*range.start(), range.end() - range.start());
        let halvings = self.below(span.max(1).ilog2() as usize + 1);
        least + self.within(0..=span >> halvings)
    }

    /// The cells of a board, in a random order.
    pub fn spots(&mut self, rows: usize, cols: usize) -> Vec<Spot> {
        let mut spots: Vec<_> = Spot::all(rows, cols).collect();
        self.shuffle(&mut spots);
        spots
    }

    /// True `percent` times in a hundred.
    pub const fn percent(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of `choices`, which is not empty.
    pub const fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_splitmix64() {
        let mut rng = Rng::new(0);
        assert_eq!([rng.bits(), rng.bits()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
    }
}
