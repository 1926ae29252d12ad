//! A legal town, and how it is read and written.

use kit::input::{Error, Field, Format, Reader, write_grid, write_line};
use kit::{Grid, Text};

pub(super) const SIDE: Field = Field::new("the side N", "한 변의 길이 N", 1..=200).exam(4..=20);
pub(super) const KINDS: usize = 100;
pub(super) const KIND: Field = Field::new("a kind of dessert", "디저트 종류", 1..=KINDS as i64);

/// A square of cafes, each with one kind of dessert.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Town {
    pub(super) kinds: Grid<u8>,
}

impl Format for Town {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [side] = reader
            .line(&[SIDE], || Text::new("the line for the side N", "한 변의 길이 N을 적는 줄"))?;
        Ok(Town { kinds: reader.grid(side as usize, side as usize, &KIND)? })
    }

    fn write(&self, out: &mut String) {
        write_line(out, [self.kinds.rows() as i64]);
        write_grid(out, &self.kinds);
    }
}
