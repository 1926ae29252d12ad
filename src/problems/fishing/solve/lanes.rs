//! The sharks as compact arrays, largest first.

use std::cmp::Reverse;

use super::Survey;
use super::cycles::Cycles;
use crate::problems::fishing::case::{Pond, Shark};

/// One entry in each array for each shark.
pub(super) struct Lanes {
    pub(super) phases: Vec<u16>,
    /// The speed, less whole cycles.
    pub(super) steps: Vec<u16>,
    /// The row or column that the shark never leaves.
    pub(super) lines: Vec<u16>,
}

impl Lanes {
    /// The sharks by falling size, the earlier first among equals, less the one already caught.
    pub(super) fn largest_first(pond: &Pond, survey: Survey, cycles: Cycles) -> Self {
        // Whole entries are sorted, not indices: fetching by index would miss the cache each time.
        let sorted =
            by_table(pond, survey, cycles).unwrap_or_else(|| by_sorting(pond, survey, cycles));
        let lane = |index: usize| sorted.iter().map(|entry| entry[index]).collect();
        Self { phases: lane(0), steps: lane(1), lines: lane(2) }
    }

    pub(super) fn len(&self) -> usize {
        self.phases.len()
    }

    fn each(&mut self) -> [&mut Vec<u16>; 3] {
        [&mut self.phases, &mut self.steps, &mut self.lines]
    }

    pub(super) fn truncate(&mut self, count: usize) {
        self.each().into_iter().for_each(|lane| lane.truncate(count));
    }

    /// Of the 64 sharks from `first` on, moves those with a bit in `uneaten` down to `to`.
    #[inline]
    pub(super) fn keep(&mut self, first: usize, mut uneaten: u64, to: usize) {
        if uneaten == u64::MAX {
            return self
                .each()
                .into_iter()
                .for_each(|lane| lane.copy_within(first..first + 64, to));
        }
        let Self { phases, steps, lines } = self;
        for to in to..to + uneaten.count_ones() as usize {
            let from = first + uneaten.trailing_zeros() as usize;
            (phases[to], steps[to], lines[to]) = (phases[from], steps[from], lines[from]);
            uneaten &= uneaten - 1;
        }
    }

    /// [`keep`](Self::keep), eight sharks to a shuffle. All 64 must exist.
    #[cfg(target_arch = "x86_64")]
    #[inline]
    #[target_feature(enable = "avx2,popcnt")]
    pub(super) fn keep_with_avx2(&mut self, first: usize, uneaten: u64, to: usize) {
        use crate::vectors::avx2::{load_half, store_half};
        use std::arch::x86_64::*;

        let uneaten = uneaten.to_le_bytes();
        let orders = uneaten.map(|eight| load_half(&SET_BITS[usize::from(eight)]));
        for lane in self.each() {
            let (eights, _) = lane[first..first + 64].as_chunks::<8>();
            let kept: [_; 8] = std::array::from_fn(|index| {
                _mm_shuffle_epi8(load_half(&eights[index]), orders[index])
            });
            // Each store has junk after its survivors, which the next one overwrites.
            let (room, mut at) = (&mut lane[to..to + 64], 0);
            for (kept, eight) in kept.into_iter().zip(uneaten) {
                store_half(room[at..].first_chunk_mut::<8>().expect("at most 56 are before"), kept);
                at += eight.count_ones() as usize;
            }
        }
    }
}

/// For each byte, the shuffle that picks the 16-bit lanes of its set bits.
#[cfg(target_arch = "x86_64")]
static SET_BITS: [[u8; 16]; 256] = {
    let (mut table, mut byte) = ([[0; 16]; 256], 1_usize);
    while byte < 256 {
        let rest = u128::from_le_bytes(table[byte & (byte - 1)]);
        table[byte] =
            (rest << 16 | (0x0100 + 0x0202 * byte.trailing_zeros() as u128)).to_le_bytes();
        byte += 1;
    }
    table
};

/// A shark's phase, step and line.
type Entry = [u16; 3];

/// Sizes that are distinct and close together need no sorting: each has a slot of its own.
fn by_table(pond: &Pond, Survey { largest, caught }: Survey, cycles: Cycles) -> Option<Vec<Entry>> {
    const EMPTY: Entry = [u16::MAX; 3];
    let count = pond.sharks().len();
    if largest as usize > 3 * count {
        return None;
    }
    let mut slots = vec![EMPTY; largest as usize];
    let slot = |shark: Shark| (largest - shark.size) as usize;
    pond.sharks().for_each(|shark| slots[slot(shark)] = cycles.place(shark));
    if let Some(caught) = caught {
        slots[slot(pond.shark(caught))] = EMPTY;
    }
    slots.retain(|entry| entry[0] != EMPTY[0]);
    (slots.len() + usize::from(caught.is_some()) == count).then_some(slots)
}

fn by_sorting(pond: &Pond, survey: Survey, cycles: Cycles) -> Vec<Entry> {
    let mut entries: Vec<_> =
        pond.sharks().map(|shark| (shark.size, cycles.place(shark))).collect();
    if let Some(caught) = survey.caught {
        entries.remove(caught);
    }
    entries.sort_by_key(|&(size, _)| Reverse(size));
    entries.into_iter().map(|(_, entry)| entry).collect()
}
