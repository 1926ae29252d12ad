//! Mistakes in how the walkers move, and at which moments they charge.

use kit::puzzle::Mistake;
use kit::{Heading, Spot};

use super::super::case::Walk;
use super::super::declared::{AsStated, lessons};
use super::super::rules::{Charge, Moment, Rules};

pub(super) const FIRST_MOMENT_SKIPPED: Mistake<dyn Rules> =
    lessons::FIRST_MOMENT_SKIPPED.made_by(&Skips(<[_]>::first_mut));

pub(super) const LAST_MOMENT_SKIPPED: Mistake<dyn Rules> =
    lessons::LAST_MOMENT_SKIPPED.made_by(&Skips(<[_]>::last_mut));

/// Nobody charges at the moment that this picks.
struct Skips(fn(&mut [Moment]) -> Option<&mut Moment>);

impl Rules for Skips {
    fn moments(&self, walk: &Walk) -> Vec<Moment> {
        let mut moments = AsStated.moments(walk);
        if let Some(moment) = self.0(&mut moments) {
            moment.charge = Some(Charge::default());
        }
        moments
    }
}

pub(super) const STAY_IS_A_STEP: Mistake<dyn Rules> =
    lessons::STAY_IS_A_STEP.made_by(&StayMoves(Heading::Left));

pub(super) const STAY_IS_A_STEP_UP: Mistake<dyn Rules> =
    lessons::STAY_IS_A_STEP.made_by(&StayMoves(Heading::Up));

/// A table of four directions is read at -1. In Python that is its last entry, left; in C it is
/// whatever lies before the table.
struct StayMoves(Heading);

impl Rules for StayMoves {
    fn step(&self, from: Spot, heading: Option<Heading>) -> Spot {
        from.step(heading.unwrap_or(self.0))
    }
}
