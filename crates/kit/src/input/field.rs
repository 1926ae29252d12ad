//! A number in an input format, with its two ranges; or a letter, with its choices.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::error::{Error, ErrorKind, quote};
use super::words::half_width;
use crate::base::{Grid, Text, text};

/// One number of a format: its name, what `solve` takes, and what the exam allows.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    name: (&'static str, &'static str),
    pub(super) least: i64,
    pub(super) most: i64,
    pub(super) exam_least: i64,
    pub(super) exam_most: i64,
    /// Not empty where a letter stands in place of a number.
    letters: &'static str,
}

impl Field {
    /// A number that must lie in `range`, named in English ("the speed s") and Korean.
    pub const fn new(en: &'static str, ko: &'static str, range: RangeInclusive<i64>) -> Self {
        let (least, most) = (*range.start(), *range.end());
        Self { name: (en, ko), least, most, exam_least: least, exam_most: most, letters: "" }
    }

    /// One of these ASCII `letters`, which is read as its index among them.
    pub const fn letter(en: &'static str, ko: &'static str, letters: &'static str) -> Self {
        // No number is in range, so the fast reader, which knows only digits, declines the line.
        Self { letters, least: 1, most: 0, exam_least: 1, exam_most: 0, name: (en, ko) }
    }

    /// The same number, where the exam allows only the part `range` of what `solve` takes.
    #[must_use]
    pub const fn exam(self, range: RangeInclusive<i64>) -> Self {
        Self { exam_least: *range.start(), exam_most: *range.end(), ..self }
    }

    /// The same number, where an earlier one caps it.
    #[must_use]
    pub fn up_to(self, cap: i64) -> Self {
        Self { most: self.most.min(cap), exam_most: self.exam_most.min(cap), ..self }
    }

    /// What `solve` takes, for a number that is never negative.
    pub const fn sizes(&self) -> RangeInclusive<usize> {
        self.least as usize..=self.most as usize
    }

    /// What the exam allows, for a number that is never negative.
    pub const fn exam_sizes(&self) -> RangeInclusive<usize> {
        self.exam_least as usize..=self.exam_most as usize
    }

    /// Checks a value given to a constructor.
    pub fn check<T: TryInto<i64> + Display + Copy>(&self, value: T) -> Result<(), Error> {
        match value.try_into() {
            Ok(value) if self.takes(value) => Ok(()),
            _ => Err(self.out_of_range(&value)),
        }
    }

    /// Checks the cells given to a constructor, which has checked `rows` and `cols`. The field
    /// takes only values that fit an `i8`.
    pub fn check_grid(
        &self,
        rows: usize,
        cols: usize,
        cells: impl IntoIterator<Item = u8>,
    ) -> Result<Grid<i8>, Error> {
        let count = rows * cols;
        let checked =
            cells.into_iter().take(count + 1).map(|cell| self.check(cell).map(|()| cell as i8));
        Grid::from_cells(rows, cols, checked.collect::<Result<_, _>>()?).ok_or_else(|| {
            let message = text!(
                "a board of {rows} × {cols} takes exactly {count} cells",
                "{rows} × {cols} 보드의 칸은 정확히 {count}개여야 합니다"
            );
            Error::new(ErrorKind::WrongLength, message)
        })
    }

    /// Whether the fast reader of rows can take it.
    pub(super) fn fits_a_byte(&self) -> bool {
        [self.least, self.most].iter().all(|&end| i8::try_from(end).is_ok()) && !self.is_letter()
    }

    pub(super) fn is_letter(&self) -> bool {
        !self.letters.is_empty()
    }

    /// The index of the letter that `word` is, or why it is none of this field's.
    pub(super) fn read_letter(&self, word: &str) -> Result<i64, Error> {
        let is_typed_as = |letter| word.chars().map(half_width).eq([letter]);
        self.letters.chars().position(is_typed_as).map(|index| index as i64).ok_or_else(|| {
            let (name, found) = (self.name(), quote(word));
            let letters = self.letters.chars().map(String::from).collect::<Vec<_>>().join(" ");
            let message = text!(
                "{name} must be one of `{letters}`, but is `{found}`",
                "{name} 값은 `{letters}` 중 하나여야 하는데 `{found}`입니다";
                name
            );
            Error::new(ErrorKind::OutOfRange, message)
        })
    }

    /// What the exam allows. It is empty for a letter.
    pub const fn exam_range(&self) -> RangeInclusive<i64> {
        self.exam_least..=self.exam_most
    }

    /// The choices for a letter. They are empty for a number.
    pub const fn letters(&self) -> &'static str {
        self.letters
    }

    /// "the speed s".
    pub fn name(&self) -> Text {
        Text::new(self.name.0, self.name.1)
    }

    pub(super) fn takes(&self, value: i64) -> bool {
        (self.least..=self.most).contains(&value)
    }

    #[inline]
    pub(super) fn exam_allows(&self, value: i64) -> bool {
        (self.exam_least <= value) & (value <= self.exam_most)
    }

    pub(super) fn out_of_range(&self, found: &dyn Display) -> Error {
        let (name, Self { least, most, .. }) = (self.name(), self);
        let message = text!(
            "{name} must be from {least} to {most}, but is {found}",
            "{name} 값은 {least} 이상 {most} 이하여야 하는데 {found}입니다";
            name
        );
        Error::new(ErrorKind::OutOfRange, message)
    }

    pub(super) fn outside_exam(&self, found: i64) -> Text {
        let (name, Self { exam_least, exam_most, .. }) = (self.name(), self);
        text!(
            "in the exam {name} is from {exam_least} to {exam_most}, but here it is {found}",
            "시험에서 {name} 값은 {exam_least} 이상 {exam_most} 이하인데 여기서는 {found}입니다";
            name
        )
    }
}
