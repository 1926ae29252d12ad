//! A legal map, and how it is read and written.

use kit::input::{Error, ErrorKind, Format, Reader, write_grid, write_line};
use kit::puzzle::{Layout, Part, Word};
use kit::{Grid, Spot, Text};

use super::declared::{COL, COLS, HOURS, PIPE, ROW, ROWS, say};

pub(super) const EXAM_SIDE: usize = *ROWS.exam_sizes().end();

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
        let message = say::no_pipe(row, col);
        Err(Error::new(ErrorKind::Inconsistent, message).with_hint(say::no_pipe_hint()))
    }
}

pub(super) const LAYOUT: Layout = Layout {
    board: Some(["rows", "cols"]),
    parts: &[
        Part::Line(&[
            Word::Number("rows", ROWS),
            Word::Number("cols", COLS),
            Word::Row(Text::new("manhole", "맨홀"), 0),
            Word::Column(0),
            Word::Number("hours", HOURS),
        ]),
        Part::Grid(["rows", "cols"], Word::Number("pipe", PIPE)),
    ],
};

impl Format for Tunnels {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let what = || say::header();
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
