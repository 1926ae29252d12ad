//! A legal film, and how it is read and written.

use kit::input::{Error, Field, Format, Reader, write_grid, write_line};
use kit::{Grid, Text};

pub(super) const MOST_ROWS: usize = 13;
pub(super) const MOST_COLS: usize = 20;
pub(super) const ROWS: Field =
    Field::new("the thickness D", "두께 D", 1..=MOST_ROWS as i64).exam(3..=MOST_ROWS as i64);
pub(super) const COLS: Field = Field::new("the width W", "가로 크기 W", 1..=MOST_COLS as i64);
pub(super) const RUN: Field = Field::new("the run length K", "합격 기준 K", 1..=MOST_ROWS as i64);
pub(super) const BIT: Field = Field::new("a cell", "칸", 0..=1);

/// Rows of bits, and the length of the run that each column needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Film {
    pub(super) bits: Grid<u8>,
    pub(super) run: usize,
}

impl Format for Film {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [rows, cols, run] = reader
            .line(&[ROWS, COLS, RUN], || Text::new("the line `D W K`", "`D W K`를 적는 줄"))?;
        RUN.up_to(rows).check(run).map_err(|error| reader.reject(2, error))?;
        Ok(Film { bits: reader.grid(rows as usize, cols as usize, &BIT)?, run: run as usize })
    }

    fn write(&self, out: &mut String) {
        write_line(out, [self.bits.rows(), self.bits.cols(), self.run].map(|number| number as i64));
        write_grid(out, &self.bits);
    }
}
