//! The statement, step by step: every choice of three walls, and the spread after each.

use kit::puzzle::Watch;
use kit::{BreadthFirst, Grid, Spot};

use super::case::{EMPTY, VIRUS, WALL};
use super::declared::Lab;

/// One choice of walls, and what comes of it.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub walls: [Spot; 3],
    /// The cells that the virus enters, wave by wave.
    pub waves: Vec<Vec<Spot>>,
    pub safe: usize,
}

/// What the attempts so far have shown.
#[derive(Clone, Default)]
pub struct Search {
    /// The first of those that leave the most cells safe.
    pub best: Option<Attempt>,
    /// The walls that all of those share.
    pub needed: Vec<Spot>,
    /// The safe cells of every attempt.
    pub results: Vec<usize>,
}

impl Search {
    fn note(&mut self, attempt: Attempt) {
        self.results.push(attempt.safe);
        match self.best.as_ref().map(|best| best.safe) {
            Some(most) if attempt.safe < most => {}
            Some(most) if attempt.safe == most => {
                self.needed.retain(|at| attempt.walls.contains(at))
            }
            _ => (self.needed, self.best) = (attempt.walls.to_vec(), Some(attempt)),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Event {
    Started,
    Counted,
}

pub trait Rules: Sync {
    /// The most cells that stay safe, or `None` if the solution crashes.
    fn play(&self, lab: &Lab, watch: Watch<Search, Event>) -> Option<usize> {
        let (sites, mut search) = (self.sites(lab), Search::default());
        watch(&search, Event::Started);
        for first in 0..sites.len() {
            for second in first + 1..sites.len() {
                for third in second + 1..sites.len() {
                    let walls = [sites[first], sites[second], sites[third]];
                    let walled = lab.cells.with(walls, WALL);
                    let waves = self.spread(&walled)?;
                    search.note(Attempt { walls, safe: self.safe(&walled, &waves), waves });
                }
            }
        }
        watch(&search, Event::Counted);
        // Only a mistake can leave fewer than three sites, and it then prints its starting 0.
        Some(search.best.map_or(0, |best| best.safe))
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
