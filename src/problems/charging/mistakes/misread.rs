//! The plain rules, each with one step as a wrong solution has it.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::super::case::{Charger, Walk};
use super::super::rules::{AsStated, Charge, Choice, Moment, Rules};
use crate::base::{Heading, Spot};

pub struct XIsTheRow;

impl Rules for XIsTheRow {
    fn place(&self, charger: &Charger) -> Spot {
        Spot::at(charger.col, charger.row)
    }
}

/// Nobody charges at the moment that this picks.
pub struct Skips(pub fn(&mut [Moment]) -> Option<&mut Moment>);

impl Rules for Skips {
    fn moments(&self, walk: &Walk) -> Vec<Moment> {
        let mut moments = AsStated.moments(walk);
        if let Some(moment) = self.0(&mut moments) {
            moment.charge = Some(Charge::default());
        }
        moments
    }
}

/// A table of four directions is read at -1. In Python that is its last entry, left; in C it is
/// whatever lies before the table.
pub struct StayMoves(pub Heading);

impl Rules for StayMoves {
    fn step(&self, from: Spot, heading: Option<Heading>) -> Spot {
        from.step(heading.unwrap_or(self.0))
    }
}

/// Stands in for [`Rules::reaches`].
pub struct Reach(pub fn(u32, u32, u32) -> bool);

impl Rules for Reach {
    fn reaches(&self, rows: u32, cols: u32, range: u32) -> bool {
        self.0(rows, cols, range)
    }
}

pub struct KnownByPower;

impl Rules for KnownByPower {
    fn is_shared(&self, chargers: &[Charger], _: [Spot; 2], choice: Choice) -> bool {
        let [a, b] = choice.map(|index| index.map(|index| chargers[index].power));
        a == b
    }
}

pub struct NeverShared;

impl Rules for NeverShared {
    fn is_shared(&self, _: &[Charger], _: [Spot; 2], _: Choice) -> bool {
        false
    }
}

pub struct SharedOnOneSquareOnly;

impl Rules for SharedOnOneSquareOnly {
    fn is_shared(&self, _: &[Charger], spots: [Spot; 2], [a, b]: Choice) -> bool {
        a == b && spots[0] == spots[1]
    }
}

/// Each walker marked here takes its strongest charger, whatever the other does.
pub struct Insists(pub [bool; 2]);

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

pub struct FirstChargerTaken;

impl Rules for FirstChargerTaken {
    fn choices(&self, _: &[Charger], options: &[Vec<usize>; 2]) -> Vec<Choice> {
        vec![options.each_ref().map(|own| own.first().copied())]
    }
}

pub struct LoneWalkerIgnored;

impl Rules for LoneWalkerIgnored {
    fn choices(&self, chargers: &[Charger], options: &[Vec<usize>; 2]) -> Vec<Choice> {
        AsStated
            .choices(chargers, options)
            .into_iter()
            .filter(|choice| !choice.contains(&None))
            .collect()
    }
}

pub struct OnlyBCoveredCrashes;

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

/// From the first move on, a power is divided among all who have stood under it so far.
pub struct UsersNeverReset;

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
