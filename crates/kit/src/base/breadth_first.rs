//! Breadth-first search on a board, a layer at a time.

use super::grid::Grid;
use super::spot::Spot;

/// The cells reached so far, each with the first way that was found to it.
#[derive(Debug)]
pub struct BreadthFirst {
    /// A start is reached from itself.
    reached_from: Grid<Option<Spot>>,
    /// In the order of reaching. The last layer begins at `layer`.
    reached: Vec<Spot>,
    layer: usize,
}

impl BreadthFirst {
    /// A search of a board like `board`, whose first layer is `starts`.
    pub fn new<T>(board: &Grid<T>, starts: impl IntoIterator<Item = Spot>) -> Self {
        let reached = Vec::with_capacity(board.cells().len());
        let reached_from = Grid::filled(board.rows(), board.cols(), None);
        let mut search = Self { reached_from, reached, layer: 0 };
        starts.into_iter().for_each(|start| search.reach(start, start));
        search
    }

    /// Adds a layer: the new cells on the board that `onward` gives for those of the last one.
    /// False if there are none.
    pub fn advance<I: IntoIterator<Item = Spot>>(&mut self, onward: impl Fn(Spot) -> I) -> bool {
        let last = self.layer..self.reached.len();
        self.layer = last.end;
        for index in last {
            let from = self.reached[index];
            onward(from).into_iter().for_each(|to| self.reach(from, to));
        }
        !self.layer().is_empty()
    }

    /// The cells that the last advance reached.
    pub fn layer(&self) -> &[Spot] {
        &self.reached[self.layer..]
    }

    /// The cells of all layers.
    pub fn reached(&self) -> &[Spot] {
        &self.reached
    }

    /// A shortest way to a cell that was reached, with both its ends.
    pub fn route(&self, to: Spot) -> Vec<Spot> {
        let back = |&at: &Spot| self.reached_from[at].filter(|&from| from != at);
        let mut route: Vec<_> = std::iter::successors(Some(to), back).collect();
        route.reverse();
        route
    }

    #[inline]
    fn reach(&mut self, from: Spot, to: Spot) {
        if self.reached_from.at(to) == Some(None) {
            self.reached_from[to] = Some(from);
            self.reached.push(to);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_goes_round_a_wall_and_prefers_the_earlier_way() {
        let is_wall = Grid::from_fn(3, 3, |at| at == Spot::at(1, 1));
        let mut search = BreadthFirst::new(&is_wall, [Spot::at(0, 0)]);
        let onward =
            |at: Spot| at.neighbours().into_iter().filter(|&to| is_wall.at(to) == Some(false));
        let mut sizes = Vec::new();
        while search.advance(onward) {
            sizes.push(search.layer().len());
        }
        assert_eq!((sizes, search.reached().len()), (vec![2, 2, 2, 1], 8));
        let down_first = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)];
        assert_eq!(search.route(Spot::at(2, 2)), down_first.map(|(row, col)| Spot::at(row, col)));
    }
}
