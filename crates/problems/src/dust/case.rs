//! A legal room, and how it is read and written.

use std::ops::RangeInclusive;

use kit::input::{Error, Field, Format, Reader, write_counts, write_grid};
use kit::{Grid, Spot, text};

pub const ROWS: Field = Field::new("the height R", "세로 크기 R", 6..=50);
const COLS: Field = Field::new("the width C", "가로 크기 C", 6..=50);
pub const SECONDS: Field = Field::new("the time T", "시간 T", 1..=1000);
const CELL: Field = Field::new("a cell", "칸", PURIFIER as i64..=MOST_DUST as i64);
pub const MOST_DUST: u16 = 1000;
/// Stands for the purifier in the input.
const PURIFIER: i16 = -1;

/// The dust in each cell, with 0 in the purifier's two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub dust: Grid<u16>,
    /// The row of the purifier's upper cell.
    pub upper_row: usize,
    pub seconds: usize,
}

impl Room {
    /// Its upper and its lower cell.
    pub fn purifier(&self) -> [Spot; 2] {
        [Spot::at(self.upper_row, 0), Spot::at(self.upper_row + 1, 0)]
    }
}

/// Where the purifier's upper cell can be, with two rows above it and two below the lower.
pub fn upper_rows(rows: usize) -> RangeInclusive<usize> {
    2..=rows - 4
}

impl Format for Room {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [rows, cols, seconds] = reader.header(&[ROWS, COLS, SECONDS], "R C T")?;
        let (header, mut upper_row) = (reader.save_place(0), None);
        let (first, last) = (upper_rows(rows).start() + 1, upper_rows(rows).end() + 2);
        let misplaced = |message| {
            let hint = text!(
                "the purifier is two -1s, one above the other, in column 1 and within rows {first} to {last}",
                "공기청정기는 1열의 {first}행부터 {last}행 사이에 -1을 위아래로 두 칸 이어 적습니다"
            );
            Error::inconsistent(message, hint)
        };
        let cells = reader.checked_grid(rows, cols, &CELL, |_, at, &cell: &i16| {
            let row = at.row as usize;
            if cell == PURIFIER && at.col == 0 && upper_rows(rows).contains(&row) {
                upper_row.get_or_insert(row);
            }
            let is_due = at.col == 0 && upper_row.is_some_and(|upper| row <= upper + 1);
            match (cell == PURIFIER, is_due) {
                (true, false) => Err(misplaced(text!(
                    "the purifier cannot be here",
                    "공기청정기가 있을 수 없는 칸입니다"
                ))),
                (false, true) => Err(misplaced(text!(
                    "the purifier's lower cell should be here",
                    "공기청정기의 아래 칸이 와야 할 자리입니다"
                ))),
                _ => Ok(()),
            }
        })?;
        let missing = || misplaced(text!("this room has no purifier", "공기청정기가 없습니다"));
        let upper_row = upper_row.ok_or_else(|| reader.reject_at(&header, missing()))?;
        Ok(Self { dust: cells.map(|cell| cell.max(0) as u16), upper_row, seconds })
    }

    fn write(&self, out: &mut String) {
        write_counts(out, [self.dust.rows(), self.dust.cols(), self.seconds]);
        write_grid(out, &self.dust.map(|dust| dust as i16).with(self.purifier(), PURIFIER));
    }
}
