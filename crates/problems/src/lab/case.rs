//! A legal laboratory, and how it is read and written.

use std::ops::RangeInclusive;

use kit::input::{Error, Field, Format, Reader, write_counts, write_grid};
use kit::{Grid, text};

pub const ROWS: Field = Field::new("the height N", "세로 크기 N", 3..=8);
pub const COLS: Field = Field::new("the width M", "가로 크기 M", 3..=8);
const CELL: Field = Field::new("a cell", "칸", 0..=2);
pub const VIRUSES: RangeInclusive<usize> = 2..=10;
pub const NEW_WALLS: usize = 3;

pub const EMPTY: u8 = 0;
pub const WALL: u8 = 1;
pub const VIRUS: u8 = 2;

/// A board with at least three empty cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lab {
    pub cells: Grid<u8>,
}

impl Lab {
    pub fn count(&self, kind: u8) -> usize {
        self.cells.count(|&cell| cell == kind)
    }
}

impl Format for Lab {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [rows, cols] = reader.header(&[ROWS, COLS], "N M")?;
        let header = reader.save_place(0);
        let lab = Self { cells: reader.grid(rows, cols, &CELL)? };
        let (empty, viruses) = (lab.count(EMPTY), lab.count(VIRUS));
        if empty < NEW_WALLS {
            let error = Error::inconsistent(
                text!(
                    "three walls need three empty cells, but this board has {empty}",
                    "벽 세 개를 세우려면 빈칸이 3개 있어야 하는데 {empty}개뿐입니다"
                ),
                text!("turn more cells into 0", "0인 칸을 늘리세요"),
            );
            return Err(reader.reject_at(&header, error));
        }
        if !VIRUSES.contains(&viruses) {
            let (least, most) = VIRUSES.into_inner();
            let message = text!(
                "in the exam a board has {least} to {most} viruses, but this one has {viruses}",
                "시험에서 바이러스는 {least}개 이상 {most}개 이하인데 여기서는 {viruses}개입니다"
            );
            reader.breach_at(&header, message);
        }
        Ok(lab)
    }

    fn write(&self, out: &mut String) {
        write_counts(out, [self.cells.rows(), self.cells.cols()]);
        write_grid(out, &self.cells);
    }
}
