//! A legal sea, and how it is read and written.

use kit::input::{Error, ErrorKind, Field, Format, Reader, write_counts, write_grid};
use kit::{Grid, Spot, text};

pub const SIDE: Field = Field::new("the side N", "한 변의 길이 N", 2..=20);
const CELL: Field = Field::new("a cell", "칸", 0..=MARKER as i64);
pub const LARGEST_FISH: u8 = 6;
/// Stands for the shark in the input.
pub const MARKER: u8 = 9;

/// The size of the fish in each cell, or 0, and the empty cell where the shark starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sea {
    pub fish: Grid<u8>,
    pub shark: Spot,
}

impl Format for Sea {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [side] = reader.header(&[SIDE], "N")?;
        let (header, mut shark) = (reader.save_place(0), None);
        let hint = || text!("exactly one cell holds a 9", "9는 정확히 한 칸에만 적으세요");
        let cells = reader.checked_grid(side, side, &CELL, |_, at, &cell: &u8| match cell {
            0..=LARGEST_FISH => Ok(()),
            MARKER if shark.replace(at).is_none() => Ok(()),
            MARKER => Err(Error::inconsistent(
                text!("this is a second shark", "아기 상어가 두 마리입니다"),
                hint(),
            )),
            _ => Err(Error::new(
                ErrorKind::OutOfRange,
                text!(
                    "a cell must be from 0 to 6, or 9, but is {cell}",
                    "칸의 값은 0~6 또는 9여야 하는데 {cell}입니다"
                ),
            )),
        })?;
        let missing = || {
            Error::inconsistent(text!("this board has no shark", "아기 상어가 없습니다"), hint())
        };
        let shark = shark.ok_or_else(|| reader.reject_at(&header, missing()))?;
        Ok(Self { fish: cells.with([shark], 0), shark })
    }

    fn write(&self, out: &mut String) {
        write_counts(out, [self.fish.rows()]);
        write_grid(out, &self.fish.with([self.shark], MARKER));
    }
}
