//! A legal dish, and how it is read and written.

use crate::base::{Grid, Text};
use crate::input::{Error, Field, Format, Reader, write_grid, write_line};

pub(super) const ROWS: Field = Field::new("the height N", "세로 크기 N", 1..=1000).exam(1..=50);
const COLS: Field = Field::new("the width M", "가로 크기 M", 1..=1000).exam(1..=50);
/// A single cell can fill K² / 2 squares, so this bounds what a short file can cost.
pub(super) const HOURS: Field = Field::new("the time K", "배양 시간 K", 1..=1000).exam(1..=300);
pub(super) const MOST_VITALITY: usize = 10;
const VITALITY: Field = Field::new("the vitality X", "생명력 X", 0..=MOST_VITALITY as i64);

/// The cells at hour 0, and how long they grow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dish {
    pub(super) window: Grid<i8>,
    pub(super) hours: usize,
}

impl Dish {
    /// A window of `rows` × `cols` squares on a dish with no edge, left for `hours`. The
    /// `vitalities` go row by row, with 0 for an empty square.
    ///
    /// # Errors
    /// If `rows`, `cols` or `hours` is not from 1 to 1,000, a vitality is above 10, or the
    /// vitalities do not fill the window exactly.
    pub fn new(
        rows: usize,
        cols: usize,
        hours: usize,
        vitalities: impl IntoIterator<Item = u8>,
    ) -> Result<Self, Error> {
        ROWS.check(rows)?;
        COLS.check(cols)?;
        HOURS.check(hours)?;
        Ok(Self { window: VITALITY.check_grid(rows, cols, vitalities)?, hours })
    }

    /// The window's height, N.
    pub fn rows(&self) -> usize {
        self.window.rows()
    }

    /// The window's width, M.
    pub fn cols(&self) -> usize {
        self.window.cols()
    }

    /// The hour at which the living cells are counted, K.
    pub fn hours(&self) -> usize {
        self.hours
    }

    /// The vitality at `row` and `col`: 0 for an empty square, and `None` outside the window.
    pub fn vitality(&self, row: usize, col: usize) -> Option<u8> {
        self.window.get(row, col).map(i8::cast_unsigned)
    }
}

impl Format for Dish {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let header = reader
            .line(&[ROWS, COLS, HOURS], || Text::new("the line `N M K`", "`N M K`를 적는 줄"))?;
        let [rows, cols, hours] = header.map(|number| number as usize);
        Ok(Dish { window: reader.grid(rows, cols, &VITALITY)?, hours })
    }

    fn write(&self, out: &mut String) {
        write_line(out, [self.rows(), self.cols(), self.hours].map(|number| number as i64));
        write_grid(out, &self.window);
    }
}
