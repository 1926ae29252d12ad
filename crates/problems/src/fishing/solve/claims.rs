//! The cells that sharks have reached in this second.

use std::hint::cold_path;

/// A byte for each cell is the quicker while that fits the nearest cache.
const MOST_BYTES: usize = 32 << 10;

/// A byte for each cell of a small pond, or a bit for each cell of a large one.
pub(super) enum Claims {
    Bytes(Vec<bool>),
    /// The length is a power of two.
    Bits(Vec<u32>),
}

impl Claims {
    pub(super) fn new(cells: usize) -> Self {
        if cells <= MOST_BYTES {
            Self::Bytes(vec![false; cells])
        } else {
            Self::Bits(vec![0; cells.div_ceil(32).next_power_of_two()])
        }
    }

    /// Claims up to 64 `cells` in order, and gives a bit for each that had been claimed already.
    /// `OFTEN` is a guess that many have, and changes only the speed.
    #[inline(always)]
    pub(super) fn claim<const OFTEN: bool>(&mut self, cells: &[u32]) -> u64 {
        match self {
            Self::Bytes(bytes) => {
                let bytes = &mut bytes[..];
                each::<OFTEN>(cells, |cell| std::mem::replace(&mut bytes[cell as usize], true))
            }
            Self::Bits(words) => {
                // The mask changes no index, and saves a bounds check.
                let mask = words.len() - 1;
                let words = &mut words[..=mask];
                each::<OFTEN>(cells, |cell| {
                    let word = &mut words[(cell as usize / 32) & mask];
                    std::mem::replace(word, *word | 1 << (cell % 32)) >> (cell % 32) & 1 != 0
                })
            }
        }
    }

    #[inline]
    pub(super) fn has(&self, cell: u32) -> bool {
        match self {
            Self::Bytes(bytes) => bytes[cell as usize],
            Self::Bits(words) => words[cell as usize / 32] >> (cell % 32) & 1 != 0,
        }
    }

    /// Forgets every claim. `cells` has all that were claimed; a large pond with few sharks is
    /// cleared by those alone.
    #[inline(always)]
    pub(super) fn release(&mut self, cells: impl ExactSizeIterator<Item = u32>) {
        match self {
            Self::Bytes(bytes) => bytes.fill(false),
            Self::Bits(words) if words.len() <= 32 * cells.len() => words.fill(0),
            Self::Bits(words) => cells.for_each(|cell| words[cell as usize / 32] = 0),
        }
    }
}

/// A bit for each of `cells` that `claim` finds claimed.
#[inline(always)]
fn each<const OFTEN: bool>(cells: &[u32], mut claim: impl FnMut(u32) -> bool) -> u64 {
    let mut eaten = 0;
    let mut note = |first: usize, cells: &[u32]| {
        let mut few = 0_u32;
        for (index, &cell) in cells.iter().enumerate() {
            // A branch is the cheaper way to note it, except while it `OFTEN` goes the rare way.
            if OFTEN {
                few |= u32::from(claim(cell)) << index;
            } else if claim(cell) {
                cold_path();
                eaten |= 1 << (first + index);
            }
        }
        eaten |= u64::from(few).wrapping_shl(first as u32);
    };
    // Some processors hold a load back until every earlier store has its address, so eight
    // cells are fetched before the first is claimed.
    let (groups, rest) = cells.as_chunks::<8>();
    for (number, &group) in groups.iter().enumerate() {
        note(8 * number, &group);
    }
    note(8 * groups.len(), rest);
    eaten
}
