//! Known mistakes: each is the rules with a step misread.

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::Mistake;
use kit::{Heading, Reason, Spot};

use super::declared::{AsStated, Sea, lessons};
use super::rules::{Hunt, MARKER, Rules};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::FIRST_FISH_FOUND_EATEN.made_by(&FirstFound([Up, Left, Right, Down])),
    lessons::FIRST_FISH_FOUND_EATEN.made_by(&FirstFound([Up, Left, Down, Right])),
    lessons::FIRST_FISH_FOUND_EATEN.made_by(&FirstFound([Up, Down, Left, Right])),
    lessons::START_MARKER_LEFT.made_by(&MarkerLeft),
    lessons::BIGGER_FISH_CROSSED.made_by(&CrossesAll),
];

/// Holds the order in which the search looks round a cell.
struct FirstFound([Heading; 4]);

impl Rules for FirstFound {
    fn onward(&self, at: Spot) -> [Spot; 4] {
        self.0.map(|heading| at.step(heading))
    }

    fn choose(&self, nearest: &[Spot]) -> Option<(Spot, Reason)> {
        Some((*nearest.first()?, Reason::default()))
    }
}

struct MarkerLeft;

impl Rules for MarkerLeft {
    fn start(&self, sea: &Sea) -> Hunt {
        Hunt { fish: sea.fish.with([sea.shark], MARKER), ..AsStated.start(sea) }
    }
}

struct CrossesAll;

impl Rules for CrossesAll {
    fn can_cross(&self, _: &Hunt, _: Spot) -> bool {
        true
    }
}
