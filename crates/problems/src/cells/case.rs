//! A legal dish, and how it is read and written.

use kit::input::{Error, Field, Format, Reader, write_grid, write_line};
use kit::{Grid, Text};

pub(super) const ROWS: Field = Field::new("the height N", "세로 크기 N", 1..=1000).exam(1..=50);
pub(super) const COLS: Field = Field::new("the width M", "가로 크기 M", 1..=1000).exam(1..=50);
/// A single cell can fill K² / 2 squares, so this bounds what a short file can cost.
pub(super) const HOURS: Field = Field::new("the time K", "배양 시간 K", 1..=1000).exam(1..=300);
pub(super) const MOST_VITALITY: usize = 10;
pub(super) const VITALITY: Field =
    Field::new("the vitality X", "생명력 X", 0..=MOST_VITALITY as i64);

/// The cells at hour 0, and how long they grow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dish {
    pub(super) window: Grid<i8>,
    pub(super) hours: usize,
}

impl Format for Dish {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let header = reader
            .line(&[ROWS, COLS, HOURS], || Text::new("the line `N M K`", "`N M K`를 적는 줄"))?;
        let [rows, cols, hours] = header.map(|number| number as usize);
        Ok(Dish { window: reader.grid(rows, cols, &VITALITY)?, hours })
    }

    fn write(&self, out: &mut String) {
        write_line(
            out,
            [self.window.rows(), self.window.cols(), self.hours].map(|number| number as i64),
        );
        write_grid(out, &self.window);
    }
}
