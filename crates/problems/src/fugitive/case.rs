//! A legal map, and how it is read and written.

use kit::input::{Error, ErrorKind, Field, Format, Reader, write_grid, write_line};
use kit::{Grid, Spot, Text, text};

const MOST_SIDE: i64 = 5000;
pub(super) const EXAM_SIDE: usize = 50;
pub(super) const ROWS: Field =
    Field::new("the height N", "세로 크기 N", 1..=MOST_SIDE).exam(5..=EXAM_SIDE as i64);
pub(super) const COLS: Field =
    Field::new("the width M", "가로 크기 M", 1..=MOST_SIDE).exam(5..=EXAM_SIDE as i64);
pub(super) const ROW: Field = Field::new("the manhole's row R", "맨홀의 행 R", 0..=MOST_SIDE - 1);
pub(super) const COL: Field =
    Field::new("the manhole's column C", "맨홀의 열 C", 0..=MOST_SIDE - 1);
pub(super) const HOURS: Field =
    Field::new("the time L", "경과 시간 L", 1..=1_000_000_000).exam(1..=20);
pub(super) const PIPE: Field = Field::new("a pipe", "터널 종류", 0..=7);

/// A map of pipes, the manhole on one of them, and the hours since the escape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tunnels {
    pub(super) pipes: Grid<i8>,
    pub(super) manhole: Spot,
    pub(super) hours: usize,
}

impl Tunnels {
    pub(super) fn checked(pipes: Grid<i8>, manhole: Spot, hours: usize) -> Result<Self, Error> {
        if pipes.at(manhole).is_some_and(|pipe| pipe != 0) {
            return Ok(Self { pipes, manhole, hours });
        }
        let Spot { row, col } = manhole;
        let message = text!(
            "there is no pipe under the manhole in row {row}, column {col}",
            "맨홀이 있는 {row}행 {col}열에 터널이 없습니다"
        );
        Err(Error::new(ErrorKind::Inconsistent, message).with_hint(text!(
            "R and C count from 0; put the manhole on a square that is not 0",
            "R과 C는 0부터 셉니다. 맨홀을 값이 0이 아닌 칸에 놓으세요"
        )))
    }
}

impl Format for Tunnels {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let what = || Text::new("the line `N M R C L`", "`N M R C L`을 적는 줄");
        let [rows, cols, row, col, hours] = reader.line(&[ROWS, COLS, ROW, COL, HOURS], what)?;
        ROW.up_to(rows - 1).check(row).map_err(|error| reader.reject(2, error))?;
        COL.up_to(cols - 1).check(col).map_err(|error| reader.reject(3, error))?;
        let manhole = reader.save_place(2);
        let pipes = reader.grid(rows as usize, cols as usize, &PIPE)?;
        Tunnels::checked(pipes, Spot::at(row as usize, col as usize), hours as usize)
            .map_err(|error| reader.reject_at(&manhole, error))
    }

    fn write(&self, out: &mut String) {
        let &Self { ref pipes, manhole, hours } = self;
        let header =
            [pipes.rows(), pipes.cols(), manhole.row as usize, manhole.col as usize, hours];
        write_line(out, header.map(|number| number as i64));
        write_grid(out, pipes);
    }
}
