//! Known mistakes: each is the rules with a step misread.

use std::collections::HashSet;

use kit::puzzle::Mistake;
use kit::{Grid, Rng, Spot};

use super::case::MOST_VITALITY;
use super::declared::{AsStated, Dish, lessons};
use super::rules::{Cell, Rules, State, first_cells};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::SPREADS_ON_ACTIVATION.made_by(&SpreadsOnActivation { counts_dead: false }),
    lessons::SPREADS_ON_ACTIVATION.made_by(&SpreadsOnActivation { counts_dead: true }),
    lessons::DIES_BEFORE_SPREADING.made_by(&DiesBeforeSpreading),
    lessons::SPREADING_DELAYS_DEATH.made_by(&SpreadingDelaysDeath),
    lessons::DIES_AN_HOUR_LATE.made_by(&DiesLate),
    lessons::DIES_ON_SPREADING.made_by(&DiesOnSpreading),
    lessons::DEAD_CELLS_COUNTED.made_by(&DeadCounted),
    lessons::ONE_HOUR_TOO_MANY.made_by(&HoursOffBy(1)),
    lessons::ONE_HOUR_TOO_FEW.made_by(&HoursOffBy(-1)),
    lessons::FIRST_CLAIM_WINS.made_by(&TieGoesTo(|first, _| first)),
    lessons::WEAKEST_CLAIM_WINS.made_by(&TieGoesTo(usize::min)),
    lessons::VITALITY_BEFORE_TIME.made_by(&VitalityBeforeTime),
    lessons::GROWTH_STOPS_AT_WINDOW.made_by(&WindowIsTheEdge),
    lessons::DISH_NOT_CLEARED.made_by(&DishNotCleared),
];

/// A solution that takes spreading for the only event may not keep track of death either.
struct SpreadsOnActivation {
    counts_dead: bool,
}

impl Rules for SpreadsOnActivation {
    fn spreads_at(&self, cell: &Cell) -> Option<usize> {
        Some(cell.born + cell.vitality)
    }

    fn is_counted(&self, state: State) -> bool {
        self.counts_dead || AsStated.is_counted(state)
    }
}

struct DiesBeforeSpreading;

impl Rules for DiesBeforeSpreading {
    fn spreads_at(&self, cell: &Cell) -> Option<usize> {
        AsStated.spreads_at(cell).filter(|&hour| hour < self.dies_at(cell))
    }
}

struct SpreadingDelaysDeath;

impl Rules for SpreadingDelaysDeath {
    fn dies_at(&self, cell: &Cell) -> usize {
        AsStated.dies_at(cell) + usize::from(cell.vitality == 1)
    }
}

struct DiesLate;

impl Rules for DiesLate {
    fn dies_at(&self, cell: &Cell) -> usize {
        AsStated.dies_at(cell) + 1
    }
}

struct DiesOnSpreading;

impl Rules for DiesOnSpreading {
    fn dies_at(&self, cell: &Cell) -> usize {
        cell.born + cell.vitality + 1
    }
}

struct DeadCounted;

impl Rules for DeadCounted {
    fn is_counted(&self, _: State) -> bool {
        true
    }
}

/// Runs for this many hours more than K.
struct HoursOffBy(isize);

impl Rules for HoursOffBy {
    fn last_hour(&self, dish: &Dish) -> usize {
        dish.hours.saturating_add_signed(self.0)
    }
}

/// Of two claims on a square, keeps this one.
struct TieGoesTo(fn(usize, usize) -> usize);

impl Rules for TieGoesTo {
    fn winner(&self, first: usize, second: usize) -> usize {
        self.0(first, second)
    }
}

/// Each vitality grows to the last hour before a lower one starts.
struct VitalityBeforeTime;

impl Rules for VitalityBeforeTime {
    fn grow(&self, dish: &Dish, taken: &mut HashSet<Spot>, cells: Vec<Cell>) -> Vec<Cell> {
        let kin =
            |vitality| cells.iter().copied().filter(|cell| cell.vitality == vitality).collect();
        (1..=MOST_VITALITY)
            .rev()
            .flat_map(|vitality| AsStated.grow(dish, taken, kin(vitality)))
            .collect()
    }
}

struct WindowIsTheEdge;

impl Rules for WindowIsTheEdge {
    fn exists(&self, dish: &Dish, at: Spot) -> bool {
        dish.window.contains(at)
    }
}

/// Each window is read into the same place of one array, and the rest of the array stays as it was.
struct DishNotCleared;

impl Rules for DishNotCleared {
    fn history(&self, dish: &Dish, earlier: &[&Dish]) -> Vec<Cell> {
        let (mut taken, mut cells) = (HashSet::new(), Vec::new());
        for dish in earlier.iter().chain([&dish]) {
            for (at, vitality) in dish.window.entries() {
                if vitality > 0 {
                    taken.insert(at)
                } else {
                    taken.remove(&at)
                };
            }
            cells = self.grow(dish, &mut taken, first_cells(dish));
        }
        cells
    }
}

pub fn whole_dish_scanned(_: &mut Rng) -> [Dish; 2] {
    [(39, 10), (1, 300)].map(|(side, hours)| Dish { window: Grid::filled(side, side, 10), hours })
}
