//! The library's typed interface to this problem.

use std::io::Read;

use kit::input::{Error, Parsed};
use kit::{Spot, puzzle};

use super::case::Tunnels;
use super::declared::{COL, COLS, HOURS, PIPE, ROW, ROWS};
use super::solve::hiding_places;

/// Reads the maps of a file in the judge's format.
///
/// # Errors
/// If the input cannot be read or is not a list of legal maps.
pub fn parse(input: impl Read) -> Result<Parsed<Vec<Tunnels>>, Error> {
    puzzle::parse(input)
}

/// The number of squares that the fugitive could be on when the hours are up.
pub fn solve(tunnels: &Tunnels) -> u64 {
    hiding_places(tunnels)
}

impl Tunnels {
    /// A map of `rows` × `cols` squares. The `pipes` go row by row, numbered as in the input: 0 is
    /// none, and 1 to 7 are ┼ │ ─ └ ┌ ┐ ┘. At hour 1 the fugitive is at `manhole`, a row and a
    /// column.
    ///
    /// # Errors
    /// If `rows` or `cols` is not from 1 to 5,000, `hours` is not from 1 to 10⁹, a pipe is above 7,
    /// the pipes do not fill the map exactly, or the manhole is not on a pipe.
    pub fn new(
        rows: usize,
        cols: usize,
        pipes: impl IntoIterator<Item = u8>,
        manhole: (usize, usize),
        hours: usize,
    ) -> Result<Self, Error> {
        ROWS.check(rows)?;
        COLS.check(cols)?;
        ROW.up_to(rows as i64 - 1).check(manhole.0)?;
        COL.up_to(cols as i64 - 1).check(manhole.1)?;
        HOURS.check(hours)?;
        Self::checked(PIPE.check_grid(rows, cols, pipes)?, Spot::at(manhole.0, manhole.1), hours)
    }

    /// The number of rows, N.
    pub fn rows(&self) -> usize {
        self.pipes.rows()
    }

    /// The number of columns, M.
    pub fn cols(&self) -> usize {
        self.pipes.cols()
    }

    /// The number of the pipe at `row` and `col`, or `None` outside the map.
    pub fn pipe(&self, row: usize, col: usize) -> Option<u8> {
        self.pipes.get(row, col).map(i8::cast_unsigned)
    }

    /// The manhole's row and column.
    pub fn manhole(&self) -> (usize, usize) {
        (self.manhole.row as usize, self.manhole.col as usize)
    }

    /// The hour at which the fugitive is looked for, L.
    pub fn hours(&self) -> usize {
        self.hours
    }
}

#[cfg(test)]
mod tests {
    use kit::input::ErrorKind;

    use super::*;

    #[test]
    fn a_manhole_off_the_pipes_is_refused_where_it_stands() {
        let error = |file: &str| parse(file.as_bytes()).unwrap_err().to_string();
        assert_eq!(
            error("1\n1 2 0 1 3\n1 0\n"),
            "2:5: there is no pipe under the manhole in row 0, column 1"
        );
        assert_eq!(
            error("1\n1 2 0 2 3\n1 0\n"),
            "2:7: the manhole's column C must be from 0 to 1, but is 2"
        );
        assert_eq!(
            Tunnels::new(1, 2, [1, 0], (0, 1), 3).unwrap_err().kind(),
            ErrorKind::Inconsistent
        );
    }
}
