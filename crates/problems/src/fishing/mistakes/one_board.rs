//! One board serves for the pond before the move and after it.

use std::collections::BTreeMap;

use kit::Spot;
use kit::puzzle::Mistake;

use super::super::declared::{AsStated, lessons};
use super::super::rules::{Rules, Swimmer, Water};

pub(super) const FIGHTS_UNMOVED: Mistake<dyn Rules> =
    lessons::MOVED_MEETS_UNMOVED.made_by(&FightsUnmoved { in_row_order: false });

pub(super) const FIGHTS_UNMOVED_IN_ROWS: Mistake<dyn Rules> =
    lessons::MOVED_MEETS_UNMOVED.made_by(&FightsUnmoved { in_row_order: true });

pub(super) const WIPES_NEWCOMER: Mistake<dyn Rules> =
    lessons::MOVED_MEETS_UNMOVED.made_by(&WipesNewcomer);

/// A board that sharks are moved on in place.
struct OneBoard(BTreeMap<Spot, Swimmer>);

impl OneBoard {
    fn of(water: &Water) -> Self {
        Self(water.sharks.iter().map(|&shark| (shark.at, shark)).collect())
    }

    /// Moves whoever is at `spot`, who at once fights whoever is where it lands.
    fn move_from(&mut self, water: &Water, spot: Spot) {
        let Some(moved) = self.0.remove(&spot).map(|shark| AsStated.moved(water, shark)) else {
            return;
        };
        let there = self.0.entry(moved.at).or_insert(moved);
        if moved.size > there.size {
            *there = moved;
        }
    }

    fn into_sharks(self) -> Vec<Swimmer> {
        let mut sharks: Vec<_> = self.0.into_values().collect();
        sharks.sort_by_key(|shark| shark.id);
        sharks
    }
}

struct FightsUnmoved {
    in_row_order: bool,
}

impl Rules for FightsUnmoved {
    fn swim(&self, water: &mut Water) {
        if self.in_row_order {
            water.sharks.sort_by_key(|shark| shark.at);
        }
        let mut board = OneBoard::of(water);
        for shark in &water.sharks {
            if board.0.get(&shark.at) == Some(shark) {
                board.move_from(water, shark.at);
            }
        }
        water.sharks = board.into_sharks();
    }
}

/// The sharks are a list, and each clears its old cell without asking who is there by now.
struct WipesNewcomer;

impl Rules for WipesNewcomer {
    fn swim(&self, water: &mut Water) {
        let mut board = OneBoard(BTreeMap::new());
        for &shark in &water.sharks {
            board.0.insert(shark.at, shark);
            board.move_from(water, shark.at);
        }
        water.sharks = board.into_sharks();
    }
}

pub(super) const MOVES_TWICE: Mistake<dyn Rules> = lessons::SHARK_MOVES_TWICE.made_by(&MovesTwice);

struct MovesTwice;

impl Rules for MovesTwice {
    fn swim(&self, water: &mut Water) {
        let mut board = OneBoard::of(water);
        Spot::all(water.rows, water.cols).for_each(|spot| board.move_from(water, spot));
        water.sharks = board.into_sharks();
    }
}

pub(super) const MOVES_TWICE_WITHOUT_FIGHTS: Mistake<dyn Rules> =
    lessons::SHARK_MOVES_TWICE.made_by(&MovesTwiceWithoutFights);

/// Each cell is a list, and the fights wait until the scan is over.
struct MovesTwiceWithoutFights;

impl Rules for MovesTwiceWithoutFights {
    fn moved(&self, water: &Water, mut shark: Swimmer) -> Swimmer {
        loop {
            let moved = AsStated.moved(water, shark);
            if moved.at <= shark.at {
                return moved;
            }
            shark = moved;
        }
    }
}
