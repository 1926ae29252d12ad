//! Tidy lines, read fast: ASCII digits with one space between numbers.
//!
//! Each function either reads a whole line and returns its length, or declines and leaves the line
//! to the careful reader.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
mod layout;
mod portable;

pub(super) use layout::Layouts;
pub(super) use portable::{Bounds, Record, SLACK, record};
use portable::{bounded_record, digit_run, records_with, row_with};

use super::field::Field;
use crate::base::Vectors;

/// More bytes than a tidy record of the longest numbers has.
pub(super) const WINDOW: usize = 128;
/// Fills `records` with lines of `N` numbers within `bounds`, as far as it can, and says how far.
pub(super) fn records<const N: usize>(
    vectors: Vectors,
    bytes: &[u8],
    bounds: &Bounds,
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))] layouts: &mut Layouts<N>,
    records: &mut [Record],
) -> usize {
    match vectors.avx2() {
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        // SAFETY: `Vectors` found the instructions that the function is compiled with.
        true => unsafe { avx2::records(bytes, bounds, layouts, records) },
        _ => records_with(bytes, records, |bytes, numbers| {
            bounded_record::<N>(bytes, bounds, numbers)
        }),
    }
}

/// The most bytes that [`row`] looks at: a sign, three digits and a space for each cell.
pub(super) const fn longest_row(width: usize) -> usize {
    5 * width + WINDOW
}

/// Appends a line of `width` cells, all within the exam's limits, to `cells`.
#[inline]
pub(super) fn row(
    vectors: Vectors,
    bytes: &[u8],
    width: usize,
    field: &Field,
    cells: &mut Vec<i8>,
) -> Option<usize> {
    let start = cells.len();
    cells.resize(start + width + SLACK, 0);
    let out = &mut cells[start..];
    let length = match vectors.avx2() {
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        // SAFETY: `Vectors` found the instructions that the function is compiled with.
        true => unsafe { avx2::row(bytes, field, out) },
        _ => row_with(bytes, field, out, digit_run),
    };
    cells.truncate(if length.is_some() { start + width } else { start });
    length
}
