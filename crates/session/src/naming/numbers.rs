//! Which numbers could be a problem's, and which are dates or measures.

use super::words::{Kind, Word};

const YEARS: std::ops::RangeInclusive<u32> = 2010..=2039;
/// What follows a date, or the time and memory that people note in a comment.
const UNITS: [&str; 14] =
    ["년", "년도", "월", "일", "회", "회차", "주", "주차", "기", "kb", "mb", "ms", "b", "byte"];

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: u32,
    /// It could be a year, or a month and a day.
    pub may_be_date: bool,
}

/// The word at `index` as a problem's number. acmicpc.net and SWEA have four or five digits, and
/// other sites (`is_foreign`) may have fewer or more.
pub fn at(words: &[Word], index: usize, is_foreign: bool) -> Option<Number> {
    let word = Some(&words[index]).filter(|word| word.kind == Kind::Digits)?;
    let (value, length) = (word.text.parse().ok()?, word.text.len());
    // A number may be padded to five digits, but `0805` is a day.
    let fits = (matches!(length, 4 | 5) && value >= 1000)
        || (is_foreign && length == 6 && !is_full_date(word));
    let next = |offset: usize| words.get(index + offset);
    // `1949_B` is a second attempt, and `1949B` a length.
    let has_unit =
        next(1).is_some_and(|unit| UNITS.contains(&&*unit.text) && matches!(&*unit.gap, "" | " "));
    let is_date_part = |offset, most| {
        next(offset).is_some_and(|part| {
            part.kind == Kind::Digits
                && part.text.len() <= 2
                && part.text.parse().is_ok_and(|it: u32| it <= most)
        })
    };
    let starts_date = length == 4
        && is_date_part(1, 12)
        && is_date_part(2, 31)
        && next(1)?.gap == next(2)?.gap
        && !next(1)?.gap.contains(' ');
    let may_be_date = length == 4 && (YEARS.contains(&value) || is_day(value));
    (fits && !has_unit && !starts_date).then_some(Number { value, may_be_date })
}

/// `241012` or `20241012`.
pub fn is_full_date(word: &Word) -> bool {
    let is_date = |value: u32| {
        is_day(value % 10_000) && (word.text.len() == 6 || YEARS.contains(&(value / 10_000)))
    };
    matches!(word.text.len(), 6 | 8) && word.text.parse().is_ok_and(is_date)
}

fn is_day(value: u32) -> bool {
    (1..=12).contains(&(value / 100)) && (1..=31).contains(&(value % 100))
}
