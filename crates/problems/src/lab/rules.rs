//! The statement, step by step: every choice of three walls, and the spread after each.

use kit::{BreadthFirst, Grid, Spot};

use super::case::{EMPTY, Lab, VIRUS, WALL};

/// One choice of walls, and what comes of it.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub walls: [Spot; 3],
    /// The cells that the virus enters, wave by wave.
    pub waves: Vec<Vec<Spot>>,
    pub safe: usize,
}

/// The rules with no step replaced.
pub struct AsStated;

impl Rules for AsStated {}

pub trait Rules: Sync {
    /// The first attempt that leaves the most cells safe. `watch` sees every attempt.
    /// `None` if the solution crashes.
    fn best(&self, lab: &Lab, watch: &mut dyn FnMut(&Attempt)) -> Option<Attempt> {
        let sites = self.sites(lab);
        let mut best: Option<Attempt> = None;
        for first in 0..sites.len() {
            for second in first + 1..sites.len() {
                for third in second + 1..sites.len() {
                    let walls = [sites[first], sites[second], sites[third]];
                    let walled = lab.cells.with(walls, WALL);
                    let waves = self.spread(&walled)?;
                    let attempt = Attempt { walls, safe: self.safe(&walled, &waves), waves };
                    watch(&attempt);
                    if best.as_ref().is_none_or(|best| attempt.safe > best.safe) {
                        best = Some(attempt);
                    }
                }
            }
        }
        // Only a mistake can leave fewer than three sites, and it then prints its starting 0.
        best.or(Some(Attempt { walls: [Spot::at(0, 0); 3], waves: Vec::new(), safe: 0 }))
    }

    /// Where a wall may be built.
    fn sites(&self, lab: &Lab) -> Vec<Spot> {
        lab.cells.find(|&cell| cell == EMPTY)
    }

    /// The empty cells that the viruses reach, wave by wave.
    fn spread(&self, cells: &Grid<u8>) -> Option<Vec<Vec<Spot>>> {
        Some(waves(cells, |to| cells.at(to) == Some(EMPTY)))
    }

    fn safe(&self, cells: &Grid<u8>, waves: &[Vec<Spot>]) -> usize {
        cells.count(|&cell| cell == EMPTY) - waves.iter().map(Vec::len).sum::<usize>()
    }
}

/// The cells that the viruses reach through those that they `can_enter`.
pub fn waves(cells: &Grid<u8>, can_enter: impl Fn(Spot) -> bool) -> Vec<Vec<Spot>> {
    let mut search = BreadthFirst::new(cells, cells.find(|&cell| cell == VIRUS));
    let mut waves = Vec::new();
    while search.advance(|at| at.neighbours().into_iter().filter(|&to| can_enter(to))) {
        waves.push(search.layer().to_vec());
    }
    waves
}
