//! Known mistakes: each is the rules with a step misread.

use kit::puzzle::Mistake;

use super::declared::{Knight, lessons};
use super::rules::Rules;

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::DEAD_KNIGHT_OBEYS.made_by(&DeadObeys),
    lessons::DEAD_KNIGHT_STAYS.made_by(&DeadStays { obeys: false }),
    lessons::DEAD_KNIGHT_STAYS.made_by(&DeadStays { obeys: true }),
    lessons::ORDERED_KNIGHT_DOES_NOT_MOVE.made_by(&OnlyPushedMove),
];

struct DeadObeys;

impl Rules for DeadObeys {
    fn obeys(&self, _: Knight) -> bool {
        true
    }
}

struct DeadStays {
    obeys: bool,
}

impl Rules for DeadStays {
    fn obeys(&self, knight: Knight) -> bool {
        self.obeys || knight.health > 0
    }

    fn is_on_board(&self, _: Knight) -> bool {
        true
    }
}

struct OnlyPushedMove;

impl Rules for OnlyPushedMove {
    fn movers<'a>(&self, group: &'a [usize]) -> &'a [usize] {
        &group[1..]
    }
}
