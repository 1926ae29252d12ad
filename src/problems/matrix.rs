//! A rectangle of small numbers: the body of most inputs, with the ways to make one simpler.

use std::iter::successors;
use std::ops::Range;

use crate::grid::Spot;
use crate::input::{Error, ErrorKind, Field, Reader, write_line};
use crate::shape::without_runs;
use crate::text::text;

/// At least one row and one column of numbers from 0 to 127.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix {
    rows: usize,
    cols: usize,
    cells: Vec<i8>,
}

impl Matrix {
    /// Checks the cells given to a constructor, which has checked `rows` and `cols`.
    pub fn new(
        rows: usize,
        cols: usize,
        field: &Field,
        cells: impl IntoIterator<Item = u8>,
    ) -> Result<Self, Error> {
        let count = rows * cols;
        let checked =
            cells.into_iter().take(count + 1).map(|cell| field.check(cell).map(|()| cell as i8));
        let cells = checked.collect::<Result<Vec<_>, _>>()?;
        if cells.len() != count {
            let message = text!(
                "a board of {rows} × {cols} takes exactly {count} cells",
                "{rows} × {cols} 보드의 칸은 정확히 {count}개여야 합니다"
            );
            return Err(Error::new(ErrorKind::WrongLength, message));
        }
        Ok(Self { rows, cols, cells })
    }

    /// Asks for the cells row by row.
    pub fn from_fn(rows: usize, cols: usize, cell: impl FnMut(Spot) -> i8) -> Self {
        Self { rows, cols, cells: Spot::all(rows, cols).map(cell).collect() }
    }

    pub fn read(
        reader: &mut Reader<'_>,
        rows: usize,
        cols: usize,
        field: &Field,
    ) -> Result<Self, Error> {
        Ok(Self { rows, cols, cells: reader.grid(rows, cols, field)? })
    }

    pub fn write(&self, out: &mut String) {
        self.cells.chunks(self.cols).for_each(|row| write_line(out, row.iter().copied()));
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Row by row.
    pub fn cells(&self) -> &[i8] {
        &self.cells
    }

    pub fn row(&self, row: usize) -> &[i8] {
        &self.cells[row * self.cols..][..self.cols]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [i8] {
        &mut self.cells[row * self.cols..][..self.cols]
    }

    /// For the public accessors, which take any `row` and `col`.
    pub fn get(&self, row: usize, col: usize) -> Option<u8> {
        (row < self.rows && col < self.cols).then(|| self.row(row)[col] as u8)
    }

    pub fn at(&self, spot: Spot) -> Option<i8> {
        spot.index(self.rows, self.cols).map(|index| self.cells[index])
    }

    /// Does nothing off the board.
    pub fn set(&mut self, spot: Spot, value: i8) {
        if let Some(index) = spot.index(self.rows, self.cols) {
            self.cells[index] = value;
        }
    }

    /// Each cell with its number, row by row.
    pub fn entries(&self) -> impl Iterator<Item = (Spot, i8)> + Clone {
        Spot::all(self.rows, self.cols).zip(self.cells.iter().copied())
    }

    /// The same size, with `change` applied to each number.
    pub fn map(&self, change: impl FnMut(i8) -> i8) -> Self {
        Self { cells: self.cells.iter().copied().map(change).collect(), ..*self }
    }

    /// Cuts of rows alone and of columns alone that leave at least this many of each.
    pub fn cuts(&self, least_rows: usize, least_cols: usize) -> impl Iterator<Item = Cut> + use<> {
        let rows = spans(self.rows, least_rows).map(|rows| Cut { rows, cols: 0..0 });
        let mut cuts: Vec<_> =
            rows.chain(spans(self.cols, least_cols).map(|cols| Cut { rows: 0..0, cols })).collect();
        cuts.sort_by_key(|cut| std::cmp::Reverse(cut.rows.len() + cut.cols.len()));
        cuts.into_iter()
    }

    pub fn without(&self, cut: &Cut) -> Self {
        let kept = self.entries().filter(|&(spot, _)| cut.moved(spot).is_some());
        let (rows, cols) = (self.rows - cut.rows.len(), self.cols - cut.cols.len());
        Self { rows, cols, cells: kept.map(|(_, cell)| cell).collect() }
    }

    /// Copies in which some cells have become `blank`: half of the others at first, one at last.
    pub fn blanked(&self, blank: i8) -> impl Iterator<Item = Self> {
        let filled: Vec<_> = self.entries().filter(|&(_, cell)| cell != blank).collect();
        without_runs(filled).map(move |kept| {
            let mut plainer = self.map(|_| blank);
            kept.into_iter().for_each(|(spot, cell)| plainer.set(spot, cell));
            plainer
        })
    }
}

/// Rows and columns to take out of a [`Matrix`].
pub struct Cut {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Cut {
    /// Where a cell stands after the cut, unless it is cut out.
    pub fn moved(&self, spot: Spot) -> Option<Spot> {
        let closed_up = |line: usize, gap: &Range<usize>| {
            (!gap.contains(&line)).then(|| if line < gap.start { line } else { line - gap.len() })
        };
        Some(Spot::at(
            closed_up(spot.row as usize, &self.rows)?,
            closed_up(spot.col as usize, &self.cols)?,
        ))
    }
}

/// Parts of `0..length` that leave `least`: ever shorter ones at either end, then each single line.
pub fn spans(length: usize, least: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let spare = length.saturating_sub(least);
    let halving = successors(Some(spare), |cut| Some(cut / 2)).take_while(|&cut| cut > 1);
    let singles = (0..if spare > 0 { length } else { 0 }).rev().map(|line| line..line + 1);
    halving.flat_map(move |cut| [length - cut..length, 0..cut]).chain(singles)
}

/// Numbers from `least` up to just below `value`, closing in on it by halves.
pub fn lower(value: usize, least: usize) -> impl Iterator<Item = usize> {
    let drops = successors(Some(value.saturating_sub(least)), |drop| Some(drop / 2));
    drops.take_while(|&drop| drop > 0).map(move |drop| value - drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    const DIGIT: Field = Field::new("a digit", "숫자", 0..=9);

    #[test]
    fn the_cells_must_fill_the_board_and_fit_the_field() {
        let kind = |cells: &[u8]| Matrix::new(1, 2, &DIGIT, cells.to_vec()).unwrap_err().kind();
        assert_eq!(kind(&[1]), ErrorKind::WrongLength);
        assert_eq!(kind(&[1, 200]), ErrorKind::OutOfRange);
        assert!(Matrix::new(1, 2, &DIGIT, std::iter::repeat(1)).is_err());
    }

    #[test]
    fn a_cut_says_where_each_cell_went() {
        let matrix = Matrix::from_fn(7, 9, |spot| (spot.row * 9 + spot.col) as i8);
        for cut in matrix.cuts(2, 3) {
            let rest = matrix.without(&cut);
            assert!(rest.rows() >= 2 && rest.cols() >= 3 && rest.cells().len() < 63);
            let moved = matrix.entries().filter_map(|(spot, cell)| Some((cut.moved(spot)?, cell)));
            assert!(moved.eq(rest.entries()));
        }
        assert_eq!(matrix.cuts(7, 9).count(), 0);
    }

    #[test]
    fn a_blank_matrix_cannot_be_blanked() {
        assert_eq!(Matrix::from_fn(2, 2, |_| 1).blanked(1).count(), 0);
    }

    #[test]
    fn lower_numbers_start_boldly_and_end_one_below() {
        assert_eq!(lower(9, 1).collect::<Vec<_>>(), [1, 5, 7, 8]);
        assert_eq!(lower(1, 1).count(), 0);
    }
}
