//! The statement, step by step: every order of shots, and for each shot the blast and the fall.

use std::collections::BTreeMap;

use kit::puzzle::Watch;
use kit::{BreadthFirst, Grid, Heading, Spot};

use super::declared::Wall;

/// The best order of shots, being played out.
#[derive(Clone)]
pub struct Search {
    pub bricks: Grid<u8>,
    /// Of the orders that leave the fewest bricks, the first of the shortest.
    pub cols: Vec<usize>,
    /// What it leaves in the end.
    pub left: i64,
    /// How many orders leave each number of bricks.
    pub results: BTreeMap<i64, usize>,
}

/// Shots and waves count from 0.
#[derive(Clone, Copy)]
pub enum Event {
    Started,
    Missed { shot: usize },
    Broke { shot: usize, wave: usize },
    Fell,
    Ended,
}

pub trait Rules: Sync {
    /// Tries every order, and then plays out the best.
    fn play(&self, wall: &Wall, watch: Watch<Search, Event>) -> i64 {
        let (bricks, results) = (wall.bricks.clone(), BTreeMap::new());
        let mut search = Search { bricks, cols: Vec::new(), left: i64::MAX, results };
        self.extend(wall, &wall.bricks, &mut Vec::new(), 0, &mut search);
        watch(&search, Event::Started);
        (0..search.cols.len()).for_each(|shot| self.shoot(&mut search, shot, watch));
        watch(&search, Event::Ended);
        search.left
    }

    fn shoot(&self, search: &mut Search, shot: usize, watch: Watch<Search, Event>) {
        let waves = blast(&search.bricks, search.cols[shot]);
        if waves.is_empty() {
            watch(search, Event::Missed { shot });
        }
        for (wave, broken) in waves.into_iter().enumerate() {
            broken.into_iter().for_each(|at| search.bricks[at] = 0);
            watch(search, Event::Broke { shot, wave });
        }
        let settled = self.settled(search.bricks.clone());
        if settled != search.bricks {
            search.bricks = settled;
            watch(search, Event::Fell);
        }
    }

    /// Tries every way to go on after the shots at `cols`, of which `misses` met no brick.
    fn extend(
        &self,
        wall: &Wall,
        bricks: &Grid<u8>,
        cols: &mut Vec<usize>,
        misses: usize,
        search: &mut Search,
    ) {
        let targets = self.targets(wall, cols);
        if cols.len() == wall.shots || targets.is_empty() || count(bricks) == 0 {
            let left = self.left(bricks, misses);
            *search.results.entry(left).or_default() += 1;
            if (left, cols.len()) < (search.left, search.cols.len()) {
                (search.left, search.cols) = (left, cols.clone());
            }
            return;
        }
        for col in targets {
            let broken = blast(bricks, col).concat();
            cols.push(col);
            let misses = misses + usize::from(broken.is_empty());
            self.extend(wall, &self.settled(bricks.with(broken, 0)), cols, misses, search);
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
