//! The statement, step by step: every order of shots, and for each shot the blast and the fall.

use kit::{BreadthFirst, Grid, Heading, Spot};

use super::case::Wall;

/// An order of shots, and what it leaves.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub cols: Vec<usize>,
    pub left: i64,
}

/// The rules with no step replaced.
pub struct AsStated;

impl Rules for AsStated {}

pub trait Rules: Sync {
    /// Of the orders that leave the fewest bricks, the first of the shortest. `watch` sees each
    /// order that is tried.
    fn best(&self, wall: &Wall, watch: &mut dyn FnMut(&Attempt)) -> Attempt {
        let mut best = Attempt { cols: Vec::new(), left: i64::MAX };
        self.extend(wall, &wall.bricks, &mut Vec::new(), 0, &mut |attempt| {
            watch(&attempt);
            if (attempt.left, attempt.cols.len()) < (best.left, best.cols.len()) {
                best = attempt;
            }
        });
        best
    }

    /// Tries every way to go on after the shots at `cols`, of which `misses` met no brick.
    fn extend(
        &self,
        wall: &Wall,
        bricks: &Grid<u8>,
        cols: &mut Vec<usize>,
        misses: usize,
        found: &mut dyn FnMut(Attempt),
    ) {
        let targets = self.targets(wall, cols);
        if cols.len() == wall.shots || targets.is_empty() || count(bricks) == 0 {
            return found(Attempt { cols: cols.clone(), left: self.left(bricks, misses) });
        }
        for col in targets {
            let broken = blast(bricks, col).concat();
            cols.push(col);
            let misses = misses + usize::from(broken.is_empty());
            self.extend(wall, &self.settled(bricks.with(broken, 0)), cols, misses, found);
            cols.pop();
        }
    }

    /// Any column can be shot at, again and again.
    fn targets(&self, wall: &Wall, _earlier: &[usize]) -> Vec<usize> {
        (0..wall.bricks.cols()).collect()
    }

    fn settled(&self, bricks: Grid<u8>) -> Grid<u8> {
        fallen(bricks)
    }

    fn left(&self, bricks: &Grid<u8>, _misses: usize) -> i64 {
        count(bricks) as i64
    }
}

pub fn count(bricks: &Grid<u8>) -> usize {
    bricks.count(|&brick| brick > 0)
}

/// The bricks that a shot at `col` breaks: the top one, then those that it breaks, and so on.
pub fn blast(bricks: &Grid<u8>, col: usize) -> Vec<Vec<Spot>> {
    let is_brick = |&at: &Spot| bricks.at(at).is_some_and(|brick| brick > 0);
    let top = (0..bricks.rows()).map(|row| Spot::at(row, col)).find(is_brick);
    let (mut chain, mut waves) = (BreadthFirst::new(bricks, top), Vec::new());
    while !chain.layer().is_empty() {
        waves.push(chain.layer().to_vec());
        chain.advance(|at| {
            let ring = move |far| Heading::ALL.map(|heading| at.steps(heading, far));
            (1..bricks[at].into()).flat_map(ring).filter(is_brick)
        });
    }
    waves
}

/// The bricks of each column drop to the floor, in their order.
pub fn fallen(mut bricks: Grid<u8>) -> Grid<u8> {
    for col in 0..bricks.cols() {
        let mut floor = bricks.rows();
        for row in (0..bricks.rows()).rev() {
            let brick = std::mem::take(&mut bricks[Spot::at(row, col)]);
            if brick > 0 {
                floor -= 1;
                bricks[Spot::at(floor, col)] = brick;
            }
        }
    }
    bricks
}
