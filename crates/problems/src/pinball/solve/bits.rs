//! A set of cells, a bit to each.

use kit::Spot;

/// Column `c` of a row is bit `c % 64` of the row's word `c / 64`.
pub(super) struct Bits {
    pub(super) words: Vec<u64>,
    /// Words in a row.
    pub(super) stride: usize,
}

impl Bits {
    pub(super) fn new(side: usize) -> Self {
        let stride = side.div_ceil(64);
        Self { words: vec![0; side * stride], stride }
    }

    /// Adds `spot`, and says whether it is new.
    #[inline]
    pub(super) fn insert(&mut self, spot: Spot) -> bool {
        let (row, col) = (spot.row as usize, spot.col as usize);
        let (word, bit) = (&mut self.words[row * self.stride + col / 64], 1 << (col % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }

    /// The members, row by row.
    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> {
        let words = self.words.iter().enumerate().filter(|&(_, &word)| word != 0);
        words.flat_map(|(index, &word)| {
            let (row, first_col) = (index / self.stride, index % self.stride * 64);
            let rests = std::iter::successors(Some(word), |rest| {
                Some(rest & (rest - 1)).filter(|&rest| rest != 0)
            });
            rests.map(move |rest| Spot::at(row, first_col + rest.trailing_zeros() as usize))
        })
    }

    /// The first member of `row` from `col` on.
    #[inline]
    pub(super) fn first_from(&self, row: usize, col: usize) -> Option<usize> {
        let words = &self.words[row * self.stride..][..self.stride];
        let mut index = col / 64;
        let mut word = words.get(index)? & (!0 << (col % 64));
        while word == 0 {
            index += 1;
            word = *words.get(index)?;
        }
        Some(index * 64 + word.trailing_zeros() as usize)
    }

    /// The last member of `row` before `col`.
    #[inline]
    pub(super) fn last_before(&self, row: usize, col: usize) -> Option<usize> {
        let words = &self.words[row * self.stride..][..self.stride];
        let last = col.checked_sub(1)?;
        let mut index = last / 64;
        let mut word = words[index] & (!0 >> (63 - last % 64));
        while word == 0 {
            index = index.checked_sub(1)?;
            word = words[index];
        }
        Some(index * 64 + word.ilog2() as usize)
    }

    /// The first of `rows` that has a member in `col`.
    #[inline]
    pub(super) fn first_in_col(
        &self,
        mut rows: impl Iterator<Item = usize>,
        col: usize,
    ) -> Option<usize> {
        rows.find(|row| self.words[row * self.stride + col / 64] & (1 << (col % 64)) != 0)
    }
}
