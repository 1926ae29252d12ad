//! Erasing from a list while walking it. What goes wrong depends on how the loop is written.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use kit::Outcome;
use kit::puzzle::{Mistake, Watch};

use super::super::declared::lessons;
use super::super::rules::{Rules, Step, Swimmer, Water};

pub(super) const HALF_SURVIVE: Mistake<dyn Rules> =
    lessons::TWO_SURVIVE_WHERE_THREE_MEET.made_by(&HalfSurvive);

/// `for (i = 1; i < cell.size(); i++) cell.pop_back();` on a sorted cell. The rest of such a program
/// expects one shark to a cell, so only the largest is moved or caught, and the others lie still.
struct HalfSurvive;

impl Rules for HalfSurvive {
    fn fish(&self, water: &mut Water, watch: Watch<Water, Step>) -> Outcome<i64> {
        let mut still = HashSet::new();
        for col in 0..water.cols {
            water.angler = col as i32;
            self.catch(water);
            watch(water, Step::Catch);
            let moved = |&shark: &Swimmer| {
                if still.contains(&shark.id) { shark } else { self.moved(water, shark) }
            };
            water.sharks = water.sharks.iter().map(moved).collect();
            watch(water, Step::Swim);
            water.sharks.sort_by_key(|shark| (shark.at, Reverse(shark.size)));
            let cells = || {
                water
                    .sharks
                    .chunk_by(|a, b| a.at == b.at)
                    .map(|cell| &cell[..cell.len().div_ceil(2)])
            };
            still = cells().flat_map(|cell| &cell[1..]).map(|shark| shark.id).collect();
            water.sharks = cells().flatten().copied().collect();
            watch(water, Step::Eat);
        }
        Outcome::Answer(water.total)
    }
}

pub(super) const NEXT_SKIPPED: Mistake<dyn Rules> =
    lessons::SHARK_AFTER_ERASED_ONE_SKIPPED.made_by(&NextSkipped);

/// `for (i = 0; i < sharks.size(); i++) if (...) sharks.erase(...);`, in the catch and the fight alike.
struct NextSkipped;

impl Rules for NextSkipped {
    fn catch(&self, water: &mut Water) {
        let nearest =
            water.sharks.iter().map(|shark| shark.at).filter(|at| at.col == water.angler).min();
        let mut index = 0;
        while index < water.sharks.len() {
            if Some(water.sharks[index].at) == nearest {
                let caught = water.sharks.remove(index);
                water.land(caught.size.into());
            }
            index += 1;
        }
    }

    fn eat(&self, water: &mut Water) {
        let (sharks, mut taken, mut index) = (&mut water.sharks, HashSet::new(), 0);
        while let Some(&shark) = sharks.get(index) {
            if !taken.insert(shark.at)
                && let Some(rival) = sharks[..index].iter().rposition(|rival| rival.at == shark.at)
            {
                sharks.remove(if sharks[rival].size < shark.size { rival } else { index });
            }
            index += 1;
        }
    }
}

pub(super) const BYSTANDERS_ERASED: Mistake<dyn Rules> =
    lessons::BYSTANDER_ERASED.made_by(&BystandersErased);

/// Whatever stands at the loser's index is erased, until the winner slides into it.
struct BystandersErased;

impl Rules for BystandersErased {
    fn eat(&self, water: &mut Water) {
        let (sharks, mut index) = (&mut water.sharks, 0);
        while let Some(&shark) = sharks.get(index) {
            let rivals = (index..sharks.len()).filter(|&other| sharks[other].at == shark.at);
            let winner = rivals.max_by_key(|&other| sharks[other].size).unwrap_or(index);
            sharks.drain(index..winner);
            let id = sharks[index].id;
            sharks.retain(|other| other.at != shark.at || other.id == id);
            index += 1;
        }
    }
}

pub(super) const STALE_INDEX: Mistake<dyn Rules> = lessons::INDEX_STALE_AFTER_ERASE
    .made_by(&StaleIndex::InLoops { inner: |_| 0..usize::MAX, keeps_cell: true });

pub(super) const STALE_INDEX_OF_EARLIER: Mistake<dyn Rules> = lessons::INDEX_STALE_AFTER_ERASE
    .made_by(&StaleIndex::InLoops { inner: |index| 0..index, keeps_cell: false });

pub(super) const STALE_INDEX_OF_LATER: Mistake<dyn Rules> = lessons::INDEX_STALE_AFTER_ERASE
    .made_by(&StaleIndex::InLoops { inner: |index| index + 1..usize::MAX, keeps_cell: false });

pub(super) const STALE_INDEX_ON_BOARD: Mistake<dyn Rules> =
    lessons::INDEX_STALE_AFTER_ERASE.made_by(&StaleIndex::OnBoard { is_sorted: false });

pub(super) const STALE_INDEX_ON_BOARD_SORTED: Mistake<dyn Rules> =
    lessons::INDEX_STALE_AFTER_ERASE.made_by(&StaleIndex::OnBoard { is_sorted: true });

enum StaleIndex {
    /// Each shark is set against others, and neither index allows for an erase.
    InLoops {
        /// The inner loop's range, for an index of the outer one.
        inner: fn(usize) -> Range<usize>,
        /// Whether the outer shark's cell is read once, before the inner loop.
        keeps_cell: bool,
    },
    /// Each cell holds the index of its shark. The list may be sorted by column for the catch.
    OnBoard { is_sorted: bool },
}

impl Rules for StaleIndex {
    fn fish(&self, water: &mut Water, watch: Watch<Water, Step>) -> Outcome<i64> {
        for col in 0..water.cols {
            water.angler = col as i32;
            if matches!(self, Self::OnBoard { is_sorted: true }) {
                water.sharks.sort_by_key(|shark| (shark.at.col, shark.at.row));
            }
            self.catch(water);
            watch(water, Step::Catch);
            self.swim(water);
            watch(water, Step::Swim);
            let fought = match *self {
                Self::InLoops { inner, keeps_cell } => {
                    fight_in_loops(&mut water.sharks, inner, keeps_cell)
                }
                Self::OnBoard { .. } => fight_on_board(&mut water.sharks),
            };
            if fought.is_none() {
                return Outcome::Crash;
            }
            watch(water, Step::Eat);
        }
        Outcome::Answer(water.total)
    }
}

/// `None` if it indexes past the end of the list.
fn fight_in_loops(
    sharks: &mut Vec<Swimmer>,
    inner: fn(usize) -> Range<usize>,
    keeps_cell: bool,
) -> Option<()> {
    let mut index = 0;
    while let Some(cell) = sharks.get(index).map(|shark| shark.at) {
        for other in inner(index).filter(|&other| other != index) {
            let Some(&rival) = sharks.get(other) else { break };
            if rival.at == if keeps_cell { cell } else { sharks.get(index)?.at } {
                sharks.remove(if sharks.get(index)?.size > rival.size { other } else { index });
            }
        }
        index += 1;
    }
    Some(())
}

/// `None` if it indexes past the end of the list.
fn fight_on_board(sharks: &mut Vec<Swimmer>) -> Option<()> {
    let (mut board, mut index) = (HashMap::new(), 0);
    while let Some(&shark) = sharks.get(index) {
        match board.get_mut(&shark.at) {
            None => {
                board.insert(shark.at, index);
                index += 1;
            }
            Some(held) => {
                let loses = sharks.get(*held)?.size > shark.size;
                sharks.remove(if loses { index } else { std::mem::replace(held, index) });
            }
        }
    }
    Some(())
}
