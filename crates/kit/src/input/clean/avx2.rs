//! The vector twins of the portable readers.

use std::arch::x86_64::*;
use std::hint::cold_path;

use super::layout::Layouts;
use super::portable::{Bounds, Record, bounded_record, records_with, row_with};
use crate::base::avx2::{load, store, store_half};
use crate::input::field::Field;

/// Sixteen cells at a time.
#[target_feature(enable = "avx2,bmi1,bmi2")]
pub(super) fn row(bytes: &[u8], field: &Field, out: &mut [i8]) -> Option<usize> {
    row_with(bytes, field, out, |window: &[u8; 32], least, most, cells: &mut [i8; 16]| {
        // A digit and its space leave the digit's value in a 16-bit lane; all else is above 9.
        let digits = _mm256_xor_si256(load(window), _mm256_set1_epi16(i16::from_le_bytes(*b"0 ")));
        let raised = _mm256_max_epu16(digits, _mm256_set1_epi16(least.into()));
        let clamped = _mm256_min_epu16(raised, _mm256_set1_epi16(most.into()));
        let allowed = _mm256_movemask_epi8(_mm256_cmpeq_epi16(digits, clamped));
        let (low, high) = (_mm256_castsi256_si128(digits), _mm256_extracti128_si256::<1>(digits));
        store_half(cells, _mm_packus_epi16(low, high));
        allowed.trailing_ones() as usize / 2
    })
}

/// A line at a time.
#[target_feature(enable = "avx2,bmi1,bmi2")]
pub(super) fn records<const N: usize>(
    bytes: &[u8],
    bounds: &Bounds,
    layouts: &mut Layouts<N>,
    records: &mut [Record],
) -> usize {
    let (least, most) = (load(&bounds.least), load(&bounds.most));
    records_with(bytes, records, |bytes, numbers| {
        let Some((values, length)) = bytes.first_chunk().and_then(|line| short_line(line, layouts))
        else {
            cold_path();
            return bounded_record::<N>(bytes, bounds, numbers);
        };
        store(numbers, values);
        let clamped = _mm256_min_epu32(_mm256_max_epu32(values, least), most);
        (_mm256_movemask_epi8(_mm256_cmpeq_epi32(values, clamped)) == -1).then_some(length)
    })
}

/// All of a line's numbers at once, with no branch on their lengths, and the line's length.
/// Declines a line with no LF in `window`, and a number of more than eight digits.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn short_line<const N: usize>(
    window: &[u8; 32],
    layouts: &mut Layouts<N>,
) -> Option<(__m256i, usize)> {
    let bytes = load(window);
    let each = |byte: u8| _mm256_set1_epi8(byte as i8);
    let feeds = _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, each(b'\n'))) as u32;
    let values = _mm256_sub_epi8(bytes, each(b'0'));
    let is_digit = _mm256_cmpeq_epi8(_mm256_min_epu8(values, each(9)), values);
    let gaps = !_mm256_movemask_epi8(is_digit) as u32 & (feeds ^ feeds.wrapping_sub(1));

    // The line fits a layout if all but its digits are the same.
    let layout = layouts.of(gaps, window)?;
    let fits = _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, load(&layout.line))) as u32;
    if gaps & !fits != 0 {
        return None;
    }

    // A shuffle reaches only 16 bytes, and gives 0 for an index with its top bit set.
    let front = _mm256_permute2x128_si256::<0x00>(values, values);
    let back = _mm256_permute2x128_si256::<0x11>(values, values);
    let fours = |places: &[u8; 32]| {
        let places = load(places);
        let digits = _mm256_or_si256(
            _mm256_shuffle_epi8(front, _mm256_adds_epu8(places, each(0x70))),
            _mm256_shuffle_epi8(back, _mm256_sub_epi8(places, each(16))),
        );
        let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
        _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100))
    };
    let high = _mm256_madd_epi16(fours(&layout.high), _mm256_set1_epi32(10_000));
    Some((_mm256_add_epi32(high, fours(&layout.low)), feeds.trailing_zeros() as usize + 1))
}
