//! The statement, step by step: each hour, the cells that are due claim the squares beside them.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use kit::{Heading, Spot};

use super::declared::Dish;

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    /// From the window's top left corner.
    pub at: Spot,
    pub vitality: usize,
    pub born: usize,
    /// Whether cells of different vitalities claimed its square.
    pub was_contested: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Dormant,
    Active,
    Dead,
}

/// The dish at one hour.
#[derive(Clone)]
pub struct Culture {
    /// All that will ever be born, in order of birth.
    pub cells: Rc<[Cell]>,
    pub hour: usize,
}

impl Culture {
    pub fn born(&self) -> &[Cell] {
        &self.cells[..self.cells.partition_point(|cell| cell.born <= self.hour)]
    }
}

#[derive(Clone, Copy)]
pub enum Event {
    Hour,
    Counted(i64),
}

pub trait Rules: Sync {
    /// The answer, given the dish's [`history`](Self::history).
    fn count(&self, dish: &Dish, cells: &[Cell]) -> i64 {
        let hour = self.last_hour(dish);
        cells.iter().filter(|cell| self.is_counted(self.state(cell, hour))).count() as i64
    }

    /// Every cell born by the last hour.
    fn history(&self, dish: &Dish, _earlier: &[&Dish]) -> Vec<Cell> {
        let first = first_cells(dish);
        self.grow(dish, &mut first.iter().map(|cell| cell.at).collect(), first)
    }

    /// `cells` and all their descendants, on a dish where some squares are `taken`.
    fn grow(&self, dish: &Dish, taken: &mut HashSet<Spot>, mut cells: Vec<Cell>) -> Vec<Cell> {
        let mut waiting = cells.clone();
        for hour in 1..=self.last_hour(dish) {
            let mut newborn: Vec<Cell> = Vec::new();
            let mut claims: HashMap<Spot, usize> = HashMap::new();
            let mut parents: Vec<_> =
                waiting.extract_if(.., |cell| self.spreads_at(cell) == Some(hour)).collect();
            // Row by row, as a scan of the dish meets them. Only a mistake depends on the order.
            parents.sort_unstable_by_key(|cell| cell.at);
            for parent in parents {
                let around = Heading::ALL.map(|heading| parent.at.step(heading));
                for at in
                    around.into_iter().filter(|at| self.exists(dish, *at) && !taken.contains(at))
                {
                    match claims.entry(at) {
                        Entry::Vacant(claim) => {
                            claim.insert(newborn.len());
                            newborn.push(Cell { at, born: hour, was_contested: false, ..parent });
                        }
                        Entry::Occupied(claim) => {
                            let child = &mut newborn[*claim.get()];
                            child.was_contested |= child.vitality != parent.vitality;
                            child.vitality = self.winner(child.vitality, parent.vitality);
                        }
                    }
                }
            }
            taken.extend(newborn.iter().map(|cell| cell.at));
            waiting.extend(&newborn);
            cells.extend(newborn);
        }
        cells
    }

    fn last_hour(&self, dish: &Dish) -> usize {
        dish.hours
    }

    /// The dish has no edge.
    fn exists(&self, _dish: &Dish, _at: Spot) -> bool {
        true
    }

    /// One hour after it turns active.
    fn spreads_at(&self, cell: &Cell) -> Option<usize> {
        Some(cell.born + cell.vitality + 1)
    }

    fn dies_at(&self, cell: &Cell) -> usize {
        cell.born + 2 * cell.vitality
    }

    /// Which of two vitalities that claim a square in the same hour takes it.
    fn winner(&self, first: usize, second: usize) -> usize {
        first.max(second)
    }

    fn state(&self, cell: &Cell, hour: usize) -> State {
        if hour < cell.born + cell.vitality {
            State::Dormant
        } else if hour < self.dies_at(cell) {
            State::Active
        } else {
            State::Dead
        }
    }

    fn is_counted(&self, state: State) -> bool {
        state != State::Dead
    }
}

/// The cells of the input, row by row.
pub fn first_cells(dish: &Dish) -> Vec<Cell> {
    let filled = dish.window.entries().filter(|&(_, vitality)| vitality > 0);
    filled
        .map(|(at, vitality)| Cell {
            at,
            vitality: vitality as usize,
            born: 0,
            was_contested: false,
        })
        .collect()
}
