//! The library's typed interface to this problem.

use std::io::Read;

use kit::input::{Error, Parsed};
use kit::puzzle;

use super::declared::{BIT, COLS, Film, ROWS, RUN};
use super::solve::{Dose, fewest_doses};

/// Reads the films of a file in the judge's format.
///
/// # Errors
/// If the input cannot be read or is not a list of legal films.
pub fn parse(input: impl Read) -> Result<Parsed<Vec<Film>>, Error> {
    puzzle::parse(input)
}

/// A smallest set of doses after which the film passes, top row first. The judge's output is their
/// number. Which of several sets it is may change between releases.
pub fn solve(film: &Film) -> Vec<Dose> {
    fewest_doses(film)
}

impl Film {
    /// A film of `rows` × `cols` bits, given row by row, whose columns each need `run` equal bits.
    ///
    /// # Errors
    /// If `rows` is not from 1 to 13, `cols` from 1 to 20 or `run` from 1 to `rows`, or the bits do
    /// not fill the film exactly.
    pub fn new(
        rows: usize,
        cols: usize,
        run: usize,
        bits: impl IntoIterator<Item = bool>,
    ) -> Result<Self, Error> {
        ROWS.check(rows)?;
        COLS.check(cols)?;
        RUN.up_to(rows as i64).check(run)?;
        let bits = BIT.check_grid(rows, cols, bits.into_iter().map(u8::from))?;
        Ok(Self { bits: bits.map(i8::cast_unsigned), run })
    }

    /// The number of rows, D.
    pub fn rows(&self) -> usize {
        self.bits.rows()
    }

    /// The number of columns, W.
    pub fn cols(&self) -> usize {
        self.bits.cols()
    }

    /// How many equal bits in a row each column needs, K.
    pub fn run(&self) -> usize {
        self.run
    }

    /// The bit at `row` and `col`, or `None` outside the film.
    pub fn bit(&self, row: usize, col: usize) -> Option<bool> {
        self.bits.get(row, col).map(|bit| bit == 1)
    }
}

#[cfg(test)]
mod tests {
    use kit::input::ErrorKind;

    use super::*;

    #[test]
    fn a_run_longer_than_the_film_is_refused_where_it_stands() {
        let error = parse("1\n3 1 4\n0\n0\n0\n".as_bytes()).unwrap_err();
        assert_eq!(error.to_string(), "2:5: the run length K must be from 1 to 3, but is 4");
        assert_eq!(Film::new(3, 1, 4, [true; 3]).unwrap_err().kind(), ErrorKind::OutOfRange);
    }
}
