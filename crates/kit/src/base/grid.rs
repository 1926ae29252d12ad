//! A rectangle of cells: the body of most inputs, and the state of most simulations.

use std::ops::{Index, IndexMut};

use super::spot::Spot;

/// At least one row and one column of any values. Indexing off the board panics.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// The grid whose `cells` go row by row, unless they do not fill it exactly.
    pub fn from_cells(rows: usize, cols: usize, cells: Vec<T>) -> Option<Self> {
        (cells.len() == rows * cols).then_some(Self { rows, cols, cells })
    }

    /// Asks for the cells row by row.
    pub fn from_fn(rows: usize, cols: usize, cell: impl FnMut(Spot) -> T) -> Self {
        Self { rows, cols, cells: Spot::all(rows, cols).map(cell).collect() }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cells, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The cells of one row.
    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[row * self.cols..][..self.cols]
    }

    /// The same, to change them.
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.cells[row * self.cols..][..self.cols]
    }

    /// Every place, row by row.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + Clone + use<T> {
        Spot::all(self.rows, self.cols)
    }

    /// Whether `spot` is on the board.
    pub fn contains(&self, spot: Spot) -> bool {
        spot.index(self.rows, self.cols).is_some()
    }

    /// The places whose cell passes `test`, row by row.
    pub fn find(&self, test: impl Fn(&T) -> bool) -> Vec<Spot> {
        self.spots().zip(&self.cells).filter(|(_, cell)| test(cell)).map(|(at, _)| at).collect()
    }

    /// How many cells pass `test`.
    pub fn count(&self, test: impl Fn(&T) -> bool) -> usize {
        self.cells.iter().filter(|cell| test(cell)).count()
    }

    /// Does nothing off the board.
    pub fn set(&mut self, spot: Spot, value: T) {
        if let Some(index) = spot.index(self.rows, self.cols) {
            self.cells[index] = value;
        }
    }

    fn index_of(&self, spot: Spot) -> usize {
        spot.index(self.rows, self.cols).expect("the spot is on the board")
    }
}

impl<T: Clone> Grid<T> {
    /// The same `value` in every cell.
    pub fn filled(rows: usize, cols: usize, value: T) -> Self {
        Self { rows, cols, cells: vec![value; rows * cols] }
    }

    /// What a cell holds, or `None` off the board.
    pub fn at(&self, spot: Spot) -> Option<T> {
        spot.index(self.rows, self.cols).map(|index| self.cells[index].clone())
    }

    /// The same, for a `row` and `col` of any size.
    pub fn get(&self, row: usize, col: usize) -> Option<T> {
        (row < self.rows && col < self.cols).then(|| self.row(row)[col].clone())
    }

    /// Each place with what it holds, row by row.
    pub fn entries(&self) -> impl Iterator<Item = (Spot, T)> + Clone {
        self.spots().zip(self.cells.iter().cloned())
    }

    /// A copy with `value` in each of `spots`.
    #[must_use]
    pub fn with(&self, spots: impl IntoIterator<Item = Spot>, value: T) -> Self {
        let mut copy = self.clone();
        spots.into_iter().for_each(|spot| copy[spot] = value.clone());
        copy
    }

    /// The same size, with `change` applied to each cell.
    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Grid<U> {
        let cells = self.cells.iter().cloned().map(change).collect();
        Grid { rows: self.rows, cols: self.cols, cells }
    }
}

impl<T> Index<Spot> for Grid<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.cells[self.index_of(spot)]
    }
}

impl<T> IndexMut<Spot> for Grid<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        let index = self.index_of(spot);
        &mut self.cells[index]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_holds_any_value_and_a_row_does_not_wrap_into_the_next() {
        let mut grid = Grid::filled(2, 3, Vec::new());
        grid[Spot::at(1, 0)].push(5000);
        assert_eq!(grid.map(|cell| cell.len()).cells(), [0, 0, 0, 1, 0, 0]);
        assert_eq!(grid.at(Spot::at(1, 0)), Some(vec![5000]));
        assert_eq!((grid.at(Spot::at(0, 3)), grid.get(0, 3)), (None, None));
        assert!(!grid.contains(Spot { row: 1, col: -1 }));
    }
}
