//! Reading a board: rows of numbers, or rows of letters.

use super::error::{Error, ErrorKind};
use super::reader::Reader;
use super::words::words;
use super::{Field, clean};
use crate::base::{Grid, Spot, Text, text};

/// More cells than an exam's board has. Past that, memory is taken only as the file delivers.
const CELLS_RESERVED: usize = 1 << 14;

impl Reader<'_> {
    /// Reads `rows` lines of `cols` numbers.
    ///
    /// # Panics
    /// If `field` takes a value that `T` cannot hold.
    pub fn grid<T: TryFrom<i64>>(
        &mut self,
        rows: usize,
        cols: usize,
        field: &Field,
    ) -> Result<Grid<T>, Error> {
        if !field.fits_a_byte() {
            return self.checked_grid(rows, cols, field, |_, _, _| Ok(()));
        }
        let mut cells = Self::room_for(rows * cols);
        for row in 1..=rows {
            self.row(cols, field, &mut cells, || Self::row_name(row, rows))?;
        }
        let cells = cells.into_iter().map(|small| cell(small.into())).collect();
        Ok(Grid::from_cells(rows, cols, cells).expect("every row was read whole"))
    }

    /// Reads a board whose cells must agree with each other. `check` sees each cell with those
    /// before it, row by row, and its error points at that cell.
    pub fn checked_grid<T: TryFrom<i64>>(
        &mut self,
        rows: usize,
        cols: usize,
        field: &Field,
        mut check: impl FnMut(&[T], Spot, &T) -> Result<(), Error>,
    ) -> Result<Grid<T>, Error> {
        let (mut cells, mut small) = (Vec::new(), Self::room_for(cols));
        for row in 0..rows {
            let what = || Self::row_name(row + 1, rows);
            let numbers = if field.fits_a_byte() {
                small.clear();
                self.row(cols, field, &mut small, what)?;
                small.iter().map(|&number| number.into()).collect()
            } else {
                self.any_line(cols, &|_| field, &what)?
            };
            for (col, cell) in numbers.into_iter().map(cell).enumerate() {
                check(&cells, Spot::at(row, col), &cell)
                    .map_err(|error| self.reject(col, error))?;
                cells.push(cell);
            }
        }
        Ok(Grid::from_cells(rows, cols, cells).expect("every row was read whole"))
    }

    /// Reads `rows` words of `cols` letters each, such as `#..#`, as indices into `field`'s letters.
    pub fn letter_grid(
        &mut self,
        rows: usize,
        cols: usize,
        field: &Field,
    ) -> Result<Grid<u8>, Error> {
        let mut cells = Vec::new();
        for row in 1..=rows {
            let what = || Self::row_name(row, rows);
            if !self.advance(1)? {
                return Err(self.ends_early(&what()));
            }
            let line = self.last_text();
            let start = cells.len();
            // People who type a board by hand often put spaces between its letters.
            for (index, word) in words(&line, 0).enumerate() {
                for letter in line[word].chars() {
                    let cell = field.read_letter(letter.encode_utf8(&mut [0; 4]));
                    cells.push(cell.map_err(|error| self.reject(index, error))? as u8);
                }
            }
            if cells.len() - start != cols {
                return Err(self.reject(0, wrong_width(cells.len() - start, cols, &what())));
            }
        }
        Ok(Grid::from_cells(rows, cols, cells).expect("every row was read whole"))
    }

    /// Room for the cells of a board that the file has only promised so far.
    pub fn room_for(cells: usize) -> Vec<i8> {
        Vec::with_capacity(cells.min(CELLS_RESERVED) + clean::SLACK)
    }

    /// How messages name row `row`, from 1, of a board.
    pub fn row_name(row: usize, rows: usize) -> Text {
        text!("row {row} of {rows}", "{rows}개 행 중 {row}행")
    }
}

fn cell<T: TryFrom<i64>>(number: i64) -> T {
    T::try_from(number).ok().expect("the field fits the type of cell")
}

fn wrong_width(found: usize, cols: usize, what: &Text) -> Error {
    let letters = if cols == 1 { "letter" } else { "letters" };
    let message = text!(
        "expected {cols} {letters} in {what}, but found {found}",
        "{what}: 문자가 {cols}개여야 하는데 {found}개입니다";
        what
    );
    Error::new(ErrorKind::WrongLength, message)
}
