//! The sharks as compact arrays, largest first.

use std::cmp::Reverse;
use std::hint::cold_path;

use super::cycles::Cycles;
use crate::fishing::case::Pond;

/// One entry in each array for each shark.
pub(super) struct Lanes {
    pub(super) phases: Vec<u16>,
    /// The speed, less whole cycles.
    pub(super) steps: Vec<u16>,
    /// The row or column that the shark never leaves.
    pub(super) lines: Vec<u16>,
}

impl Lanes {
    /// The sharks by falling size, the earlier first among equals. The one caught in column 0 is
    /// left out, and its index in the pond is given.
    pub(super) fn largest_first(pond: &Pond, cycles: Cycles) -> (Self, Option<usize>) {
        // Whole entries are sorted, not indices: fetching by index would miss the cache each time.
        by_table(pond, cycles).unwrap_or_else(|| by_sorting(pond, cycles))
    }

    /// The entries that are not [`EMPTY`]. The phases take their place, as fresh memory is dear.
    fn of(entries: Vec<Entry>) -> Self {
        let [mut steps, mut lines] = [(); 2].map(|()| vec![0; entries.len()]);
        let (mut phases, mut count) = (entries.into_flattened(), 0);
        for at in (0..phases.len()).step_by(3) {
            let [phase, step, line] = [0, 1, 2].map(|lane| phases[at + lane]);
            (phases[count], steps[count], lines[count]) = (phase, step, line);
            count += usize::from(phase != EMPTY[0]);
        }
        let mut lanes = Self { phases, steps, lines };
        lanes.truncate(count);
        lanes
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
        use std::arch::x86_64::*;

        use kit::avx2::{load_half, store_half};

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

const EMPTY: Entry = [u16::MAX; 3];

/// Gives each shark's size and entry to `take`, and finds the one nearest the bank in column 0.
#[inline(always)]
fn place_all(pond: &Pond, cycles: Cycles, mut take: impl FnMut(u32, Entry)) -> Option<usize> {
    let (mut caught, mut nearest) = (None, pond.rows());
    for (index, shark) in pond.sharks().enumerate() {
        take(shark.size, cycles.place(shark));
        if shark.col == 0 {
            cold_path();
            if shark.row < nearest {
                (caught, nearest) = (Some(index), shark.row);
            }
        }
    }
    caught
}

/// Sizes that are distinct and close together need no sorting: each has a slot of its own.
fn by_table(pond: &Pond, cycles: Cycles) -> Option<(Lanes, Option<usize>)> {
    let (count, largest) = (pond.sharks().len(), pond.largest());
    if largest as usize > 3 * count {
        return None;
    }
    let mut slots = vec![EMPTY; largest as usize];
    let slot = |size: u32| (largest - size) as usize;
    let caught = place_all(pond, cycles, |size, entry| slots[slot(size)] = entry);
    if let Some(caught) = caught {
        slots[slot(pond.shark(caught).size)] = EMPTY;
    }
    let lanes = Lanes::of(slots);
    (lanes.len() + usize::from(caught.is_some()) == count).then_some((lanes, caught))
}

fn by_sorting(pond: &Pond, cycles: Cycles) -> (Lanes, Option<usize>) {
    let mut entries = Vec::with_capacity(pond.sharks().len());
    let caught = place_all(pond, cycles, |size, entry| entries.push((size, entry)));
    if let Some(caught) = caught {
        entries[caught].1 = EMPTY;
    }
    entries.sort_by_key(|&(size, _)| Reverse(size));
    (Lanes::of(entries.into_iter().map(|(_, entry)| entry).collect()), caught)
}
