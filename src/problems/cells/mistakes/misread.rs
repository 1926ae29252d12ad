//! The plain rules, each with one step as a wrong solution has it.

use std::collections::HashSet;

use super::super::case::{Dish, MOST_VITALITY};
use super::super::rules::{AsStated, Cell, Rules, State, first_cells};
use crate::base::Spot;

/// A solution that takes spreading for the only event may not keep track of death either.
pub struct SpreadsOnActivation {
    pub counts_dead: bool,
}

impl Rules for SpreadsOnActivation {
    fn spreads_at(&self, cell: &Cell) -> Option<usize> {
        Some(cell.born + cell.vitality)
    }

    fn is_counted(&self, state: State) -> bool {
        self.counts_dead || AsStated.is_counted(state)
    }
}

pub struct DiesBeforeSpreading;

impl Rules for DiesBeforeSpreading {
    fn spreads_at(&self, cell: &Cell) -> Option<usize> {
        AsStated.spreads_at(cell).filter(|&hour| hour < self.dies_at(cell))
    }
}

pub struct SpreadingDelaysDeath;

impl Rules for SpreadingDelaysDeath {
    fn dies_at(&self, cell: &Cell) -> usize {
        AsStated.dies_at(cell) + usize::from(cell.vitality == 1)
    }
}

pub struct DiesLate;

impl Rules for DiesLate {
    fn dies_at(&self, cell: &Cell) -> usize {
        AsStated.dies_at(cell) + 1
    }
}

pub struct DiesOnSpreading;

impl Rules for DiesOnSpreading {
    fn dies_at(&self, cell: &Cell) -> usize {
        cell.born + cell.vitality + 1
    }
}

pub struct DeadCounted;

impl Rules for DeadCounted {
    fn is_counted(&self, _: State) -> bool {
        true
    }
}

/// Runs for this many hours more than K.
pub struct HoursOffBy(pub isize);

impl Rules for HoursOffBy {
    fn last_hour(&self, dish: &Dish) -> usize {
        dish.hours.saturating_add_signed(self.0)
    }
}

/// Of two claims on a square, keeps this one.
pub struct TieGoesTo(pub fn(usize, usize) -> usize);

impl Rules for TieGoesTo {
    fn winner(&self, first: usize, second: usize) -> usize {
        self.0(first, second)
    }
}

pub struct WindowIsTheEdge;

impl Rules for WindowIsTheEdge {
    fn exists(&self, dish: &Dish, at: Spot) -> bool {
        dish.window.at(at).is_some()
    }
}

/// Each vitality grows to the last hour before a lower one starts.
pub struct VitalityBeforeTime;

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

/// Each window is read into the same place of one array, and the rest of the array stays as it was.
pub struct DishNotCleared;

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
