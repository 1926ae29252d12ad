//! Mistakes in how the power of a charger is shared.

use std::collections::HashMap;

use kit::Spot;
use kit::puzzle::Mistake;

use super::super::case::{Charger, Walk};
use super::super::declared::{AsStated, lessons};
use super::super::rules::{Charge, Choice, Moment, Rules};

pub(super) const CHARGERS_KNOWN_BY_POWER: Mistake<dyn Rules> =
    lessons::CHARGERS_KNOWN_BY_POWER.made_by(&KnownByPower);

struct KnownByPower;

impl Rules for KnownByPower {
    fn is_shared(&self, chargers: &[Charger], _: [Spot; 2], choice: Choice) -> bool {
        let [a, b] = choice.map(|index| index.map(|index| chargers[index].power));
        a == b
    }
}

pub(super) const SHARED_CHARGER_PAYS_TWICE: Mistake<dyn Rules> =
    lessons::SHARED_CHARGER_PAYS_TWICE.made_by(&NeverShared);

struct NeverShared;

impl Rules for NeverShared {
    fn is_shared(&self, _: &[Charger], _: [Spot; 2], _: Choice) -> bool {
        false
    }
}

pub(super) const SHARED_ON_ONE_SQUARE_ONLY: Mistake<dyn Rules> =
    lessons::SHARED_ON_ONE_SQUARE_ONLY.made_by(&SharedOnOneSquareOnly);

struct SharedOnOneSquareOnly;

impl Rules for SharedOnOneSquareOnly {
    fn is_shared(&self, _: &[Charger], spots: [Spot; 2], [a, b]: Choice) -> bool {
        a == b && spots[0] == spots[1]
    }
}

pub(super) const USERS_NEVER_RESET: Mistake<dyn Rules> =
    lessons::USERS_NEVER_RESET.made_by(&UsersNeverReset);

/// From the first move on, a power is divided among all who have stood under it so far.
struct UsersNeverReset;

impl Rules for UsersNeverReset {
    fn moments(&self, walk: &Walk) -> Vec<Moment> {
        let power = |index: usize| i64::from(walk.chargers[index].power);
        let (mut moments, mut users) = (AsStated.moments(walk), HashMap::new());
        for Moment { options, charge, .. } in moments.iter_mut().skip(1) {
            for own in options.iter() {
                let mut powers: Vec<_> = own.iter().map(|&index| power(index)).collect();
                powers.sort_unstable();
                powers.dedup();
                powers.into_iter().for_each(|power| *users.entry(power).or_insert(0) += 1);
            }
            let share = |index: usize| power(index) / users[&power(index)];
            let choice =
                options.each_ref().map(|own| own.iter().copied().max_by_key(|&index| share(index)));
            *charge = Some(Charge { choice, amounts: choice.map(|index| index.map_or(0, share)) });
        }
        moments
    }
}
