//! Where two sequences differ.

use std::ops::Range;

/// What is left of `own` without the start and the end that it shares with `other`.
pub fn changed_part<T: PartialEq>(own: &[T], other: &[T]) -> Range<usize> {
    let start = own.iter().zip(other).take_while(|(a, b)| a == b).count();
    let ends = own[start..].iter().rev().zip(other[start..].iter().rev());
    start..own.len() - ends.take_while(|(a, b)| a == b).count()
}
