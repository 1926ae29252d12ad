//! Mistakes in which charger each walker uses.

use std::cmp::Reverse;

use kit::Spot;
use kit::puzzle::Mistake;

use super::super::case::Charger;
use super::super::declared::{AsStated, lessons};
use super::super::rules::{Charge, Choice, Rules};

pub(super) const NOBODY_GIVES_WAY: Mistake<dyn Rules> =
    lessons::NOBODY_GIVES_WAY.made_by(&Insists([true, true]));

pub(super) const A_NEVER_GIVES_WAY: Mistake<dyn Rules> =
    lessons::A_NEVER_GIVES_WAY.made_by(&Insists([true, false]));

pub(super) const B_NEVER_GIVES_WAY: Mistake<dyn Rules> =
    lessons::B_NEVER_GIVES_WAY.made_by(&Insists([false, true]));

/// Each walker marked here takes its strongest charger, whatever the other does.
struct Insists([bool; 2]);

impl Rules for Insists {
    fn choices(&self, chargers: &[Charger], options: &[Vec<usize>; 2]) -> Vec<Choice> {
        let mut options = options.clone();
        for (own, _) in options.iter_mut().zip(self.0).filter(|&(_, insists)| insists) {
            own.sort_by_key(|&index| Reverse(chargers[index].power));
            own.truncate(1);
        }
        AsStated.choices(chargers, &options)
    }
}

pub(super) const FIRST_CHARGER_TAKEN: Mistake<dyn Rules> =
    lessons::FIRST_CHARGER_TAKEN.made_by(&FirstChargerTaken);

struct FirstChargerTaken;

impl Rules for FirstChargerTaken {
    fn choices(&self, _: &[Charger], options: &[Vec<usize>; 2]) -> Vec<Choice> {
        vec![options.each_ref().map(|own| own.first().copied())]
    }
}

pub(super) const LONE_WALKER_IGNORED: Mistake<dyn Rules> =
    lessons::LONE_WALKER_IGNORED.made_by(&LoneWalkerIgnored);

struct LoneWalkerIgnored;

impl Rules for LoneWalkerIgnored {
    fn choices(&self, chargers: &[Charger], options: &[Vec<usize>; 2]) -> Vec<Choice> {
        AsStated
            .choices(chargers, options)
            .into_iter()
            .filter(|choice| !choice.contains(&None))
            .collect()
    }
}

pub(super) const ONLY_B_IN_RANGE_CRASHES: Mistake<dyn Rules> =
    lessons::ONLY_B_IN_RANGE_CRASHES.made_by(&OnlyBCoveredCrashes);

struct OnlyBCoveredCrashes;

impl Rules for OnlyBCoveredCrashes {
    fn charge(
        &self,
        chargers: &[Charger],
        spots: [Spot; 2],
        options: &[Vec<usize>; 2],
    ) -> Option<Charge> {
        AsStated
            .charge(chargers, spots, options)
            .filter(|charge| !matches!(charge.choice, [None, Some(_)]))
    }
}
