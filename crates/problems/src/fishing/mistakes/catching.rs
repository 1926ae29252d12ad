//! Mistakes about what the angler catches, and when.

use std::cmp::Reverse;

use kit::puzzle::Mistake;

use super::super::declared::{AsStated, lessons};
use super::super::rules::{Rules, Step, Water};

pub(super) const WHOLE_COLUMN: Mistake<dyn Rules> =
    lessons::WHOLE_COLUMN_CAUGHT.made_by(&WholeColumn);

struct WholeColumn;

impl Rules for WholeColumn {
    fn catch(&self, water: &mut Water) {
        while water.sharks.iter().any(|shark| shark.at.col == water.angler) {
            AsStated.catch(water);
        }
    }
}

pub(super) const FARTHEST: Mistake<dyn Rules> = lessons::FARTHEST_SHARK_CAUGHT.made_by(&Farthest);

struct Farthest;

impl Rules for Farthest {
    fn catch(&self, water: &mut Water) {
        let mirror = |water: &mut Water| {
            water.sharks.iter_mut().for_each(|shark| shark.at.row = -shark.at.row)
        };
        mirror(water);
        AsStated.catch(water);
        mirror(water);
    }
}

pub(super) const FIRST_LISTED: Mistake<dyn Rules> =
    lessons::FIRST_LISTED_SHARK_CAUGHT.made_by(&FirstListed { sorts_by_size: false });

pub(super) const FIRST_LISTED_BY_SIZE: Mistake<dyn Rules> =
    lessons::FIRST_LISTED_SHARK_CAUGHT.made_by(&FirstListed { sorts_by_size: true });

struct FirstListed {
    /// Whether the list is sorted, largest first, to find who eats whom.
    sorts_by_size: bool,
}

impl Rules for FirstListed {
    fn catch(&self, water: &mut Water) {
        if let Some(first) = water.sharks.iter().position(|shark| shark.at.col == water.angler) {
            let caught = water.sharks.remove(first);
            water.land(caught.size.into());
        }
    }

    fn eat(&self, water: &mut Water) {
        AsStated.eat(water);
        if self.sorts_by_size {
            water.sharks.sort_by_key(|shark| Reverse(shark.size));
        }
    }
}

pub(super) const STAYS: Mistake<dyn Rules> = lessons::CAUGHT_SHARK_STAYS.made_by(&Stays);

struct Stays;

impl Rules for Stays {
    fn catch(&self, water: &mut Water) {
        let sharks = water.sharks.clone();
        AsStated.catch(water);
        water.sharks = sharks;
    }
}

pub(super) const LAST_COLUMN_SKIPPED: Mistake<dyn Rules> =
    lessons::LAST_COLUMN_SKIPPED.made_by(&LastColumnSkipped);

struct LastColumnSkipped;

impl Rules for LastColumnSkipped {
    fn catch(&self, water: &mut Water) {
        if water.angler as usize + 1 < water.cols {
            AsStated.catch(water);
        }
    }
}

pub(super) const MOVE_FIRST: Mistake<dyn Rules> =
    lessons::SHARKS_MOVE_BEFORE_CATCH.made_by(&MoveFirst);

struct MoveFirst;

impl Rules for MoveFirst {
    fn order(&self) -> [Step; 3] {
        [Step::Swim, Step::Eat, Step::Catch]
    }
}
