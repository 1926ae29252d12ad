//! Known mistakes: each is the rules with a step misread.

use kit::puzzle::Mistake;
use kit::{Grid, Spot};

use super::case::{EMPTY, VIRUS};
use super::declared::{AsStated, Lab, lessons};
use super::rules::{Rules, waves};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::SAFE_COUNTED_BEFORE_SPREAD.made_by(&CountedBeforeSpread),
    lessons::BOUNDS_SWAPPED.made_by(&BoundsSwapped),
    lessons::FIRST_CELL_NEVER_WALLED.made_by(&FirstCellSkipped),
    lessons::SPREAD_IN_ONE_SWEEP.made_by(&OneSweep),
];

struct CountedBeforeSpread;

impl Rules for CountedBeforeSpread {
    fn safe(&self, cells: &Grid<u8>, _: &[Vec<Spot>]) -> usize {
        cells.count(|&cell| cell == EMPTY)
    }
}

struct BoundsSwapped;

impl Rules for BoundsSwapped {
    fn spread(&self, cells: &Grid<u8>) -> Option<Vec<Vec<Spot>>> {
        let seems_inside = |at: Spot| at.index(cells.cols(), cells.rows()).is_some();
        let waves = waves(cells, |to| seems_inside(to) && cells.at(to) == Some(EMPTY));
        let infected = [cells.find(|&cell| cell == VIRUS), waves.concat()].concat();
        let mut tested = infected.into_iter().flat_map(Spot::neighbours);
        tested.all(|to| cells.contains(to) || !seems_inside(to)).then_some(waves)
    }
}

struct FirstCellSkipped;

impl Rules for FirstCellSkipped {
    fn sites(&self, lab: &Lab) -> Vec<Spot> {
        AsStated.sites(lab).into_iter().filter(|&at| at != Spot::at(0, 0)).collect()
    }
}

struct OneSweep;

impl Rules for OneSweep {
    fn spread(&self, cells: &Grid<u8>) -> Option<Vec<Vec<Spot>>> {
        let (mut cells, mut infected) = (cells.clone(), Vec::new());
        for at in cells.spots() {
            for to in at.neighbours() {
                if cells[at] == VIRUS && cells.at(to) == Some(EMPTY) {
                    cells[to] = VIRUS;
                    infected.push(to);
                }
            }
        }
        Some(vec![infected])
    }
}
