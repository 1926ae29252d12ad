//! Mistakes about who meets whom, and who is left.

use kit::puzzle::Mistake;

use super::super::declared::{AsStated, lessons};
use super::super::rules::{Rules, Swimmer, Water};

pub(super) const NOBODY_EATEN: Mistake<dyn Rules> = lessons::NOBODY_IS_EATEN
    .made_by(&NobodyEaten(|cell| cell.first().copied().into_iter().collect()));

pub(super) const NOBODY_EATEN_LAST_CAUGHT: Mistake<dyn Rules> = lessons::NOBODY_IS_EATEN
    .made_by(&NobodyEaten(|cell| cell.last().copied().into_iter().collect()));

pub(super) const NOBODY_EATEN_LARGEST_CAUGHT: Mistake<dyn Rules> = lessons::NOBODY_IS_EATEN
    .made_by(&NobodyEaten(|cell| {
        cell.into_iter().max_by_key(|shark| shark.size).into_iter().collect()
    }));

pub(super) const NOBODY_EATEN_ALL_CAUGHT: Mistake<dyn Rules> =
    lessons::NOBODY_IS_EATEN.made_by(&NobodyEaten(|cell| cell));

/// Holds which of the sharks in the nearest cell the angler then takes.
struct NobodyEaten(fn(Vec<Swimmer>) -> Vec<Swimmer>);

impl Rules for NobodyEaten {
    fn catch(&self, water: &mut Water) {
        let nearest =
            water.sharks.iter().map(|shark| shark.at).filter(|at| at.col == water.angler).min();
        let caught = self.0(
            water.sharks.iter().copied().filter(|shark| Some(shark.at) == nearest).collect(),
        );
        water.land(caught.iter().map(|shark| i64::from(shark.size)).sum());
        water.sharks.retain(|shark| !caught.contains(shark));
    }

    fn eat(&self, _water: &mut Water) {}
}

pub(super) const SMALLER_SURVIVES: Mistake<dyn Rules> =
    lessons::SMALLER_SHARK_SURVIVES.made_by(&SmallerSurvives);

struct SmallerSurvives;

impl Rules for SmallerSurvives {
    fn eats(&self, later: Swimmer, earlier: Swimmer) -> bool {
        later.size < earlier.size
    }
}

pub(super) const LAST_ARRIVAL_WINS: Mistake<dyn Rules> =
    lessons::LAST_ARRIVAL_WINS.made_by(&LastArrivalWins { in_row_order: false });

pub(super) const LAST_IN_ROWS_WINS: Mistake<dyn Rules> =
    lessons::LAST_ARRIVAL_WINS.made_by(&LastArrivalWins { in_row_order: true });

struct LastArrivalWins {
    /// A program with a board moves its sharks row by row, one with a list in the input's order.
    in_row_order: bool,
}

impl Rules for LastArrivalWins {
    fn swim(&self, water: &mut Water) {
        if self.in_row_order {
            water.sharks.sort_by_key(|shark| shark.at);
        }
        AsStated.swim(water);
    }

    fn eats(&self, _later: Swimmer, _earlier: Swimmer) -> bool {
        true
    }
}
