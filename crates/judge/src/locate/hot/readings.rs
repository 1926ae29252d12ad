//! What the readings of one metered run come to.

use std::collections::{BTreeMap, BTreeSet};

use crate::interface::{Expense, Held, Place, PlaceRole, Reading};
use crate::tuning::{LEAST_READINGS, LEAST_REPEATS, RECURSION_SHARE};

pub struct Readings<'a> {
    pub places: &'a [Place],
    pub all: &'a [Reading],
}

/// What a run does over and over.
pub enum Repeat {
    /// Each variable comes with what it was seen to hold, in order.
    Loop { line: usize, rounds: u64, variables: Vec<(String, Vec<Held>)> },
    /// The line is that of the call.
    Recursion { line: usize, calls: u64 },
}

impl Repeat {
    pub fn line(&self) -> usize {
        let (Self::Loop { line, .. } | Self::Recursion { line, .. }) = *self;
        line
    }
}

impl Readings<'_> {
    /// Each place's, of 1. All are 0 if there are too few readings to say.
    pub fn time_shares(&self) -> Vec<f64> {
        let mut shares = vec![0.0; self.places.len()];
        let seen: Vec<_> = self.all.iter().filter_map(|reading| reading.place).collect();
        for &place in seen.iter().filter(|_| seen.len() >= LEAST_READINGS) {
            shares[place] += 1.0 / seen.len() as f64;
        }
        shares
    }

    /// What memory has grown by between two readings is shared out among the statements that added
    /// or copied something meanwhile, by how often they did. Without any, it goes to where the run is.
    pub fn memory_shares(&self) -> Vec<f64> {
        let takes = |place: &usize| {
            self.expenses_of(*place)
                .iter()
                .any(|it| matches!(it, Expense::Adding | Expense::Copying))
        };
        let takers: Vec<_> = (0..self.places.len()).filter(takes).collect();
        let (mut shares, mut most) = (vec![0.0; self.places.len()], 0);
        for pair in self.all.windows(2) {
            most = pair[0].memory.max(most);
            let grown = pair[1].memory.saturating_sub(most) as f64;
            let times =
                |place: usize| pair[1].counts[place].saturating_sub(pair[0].counts[place]) as f64;
            match (takers.iter().map(|&place| times(place)).sum::<f64>(), pair[1].place) {
                (0.0, Some(place)) => shares[place] += grown,
                (0.0, None) => {}
                (all, _) => takers.iter().for_each(|&it| shares[it] += grown * times(it) / all),
            }
        }
        let all = shares.iter().sum::<f64>().max(1.0);
        shares.iter().map(|share| share / all).collect()
    }

    /// The lines that have any share, the largest first.
    pub fn by_line(&self, shares: &[f64]) -> Vec<(usize, f64)> {
        let mut lines = BTreeMap::<usize, f64>::new();
        for (place, share) in self.places.iter().zip(shares).filter(|it| *it.1 > 0.0) {
            *lines.entry(place.line).or_default() += share;
        }
        let mut lines = Vec::from_iter(lines);
        lines.sort_by(|one, other| other.1.total_cmp(&one.1));
        lines
    }

    pub fn expenses(&self, line: usize) -> impl Iterator<Item = Expense> {
        let there = (0..self.places.len()).filter(move |&place| self.places[place].line == line);
        there.flat_map(|place| self.expenses_of(place)).copied()
    }

    fn expenses_of(&self, place: usize) -> &[Expense] {
        match &self.places[place].role {
            PlaceRole::Statement { expenses, .. } => expenses,
            _ => &[],
        }
    }

    /// The loop that has gone round for the last half of the run, without being left.
    pub fn unending_loop(&self) -> Option<Repeat> {
        let begun = &self.all[self.all.iter().position(|it| it.place.is_some())?..];
        let (middle, last) = (&begun[begun.len() / 2], begun.last()?);
        let of_place = |(index, place): (usize, &Place)| {
            let PlaceRole::Round { entry, variables } = &place.role else { return None };
            let since =
                &begun[begun.iter().position(|it| it.counts[*entry] == last.counts[*entry])?..];
            // Only of a loop that was entered once is it known that all its rounds are this entry's.
            let earlier = if last.counts[*entry] == 1 { 0 } else { since[0].counts[index] };
            let rounds = last.counts[index].saturating_sub(earlier);
            let is_going = last.counts[index] > middle.counts[index];
            let seen =
                |variable| since.iter().filter_map(move |it| it.held.get(&(index, variable)));
            // The first reading may hold what an earlier entry left.
            let named = |(variable, name): (usize, &String)| {
                (name.clone(), seen(variable).skip(1).copied().collect())
            };
            let variables = variables.iter().enumerate().map(named).collect();
            (is_going && 2 * since.len() >= begun.len() && rounds >= LEAST_REPEATS)
                .then_some((rounds, Repeat::Loop { line: place.line, rounds, variables }))
        };
        self.places.iter().enumerate().filter_map(of_place).max_by_key(|it| it.0).map(|it| it.1)
    }

    /// The commonest call by which a function reaches itself, if most of the `shares` are under it.
    pub fn recursion(&self, shares: &[f64]) -> Option<Repeat> {
        let counts = &self.all.last()?.counts;
        let is_busy = |place: &Place| {
            let under = self.reached_from(place);
            let is_under = |place: &Place| place.function.is_some_and(|it| under.contains(&it));
            let share: f64 =
                self.places.iter().zip(shares).filter(|it| is_under(it.0)).map(|it| it.1).sum();
            is_under(place) && share >= RECURSION_SHARE
        };
        let often = self.places.iter().zip(counts).filter(|it| *it.1 >= LEAST_REPEATS);
        let (place, _) = often.filter(|it| is_busy(it.0)).max_by_key(|it| it.1)?;
        Some(Repeat::Recursion { line: place.line, calls: counts[place.function?] })
    }

    /// The functions that a statement may lead to.
    fn reached_from(&self, statement: &Place) -> BTreeSet<usize> {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![statement]);
        while let Some(place) = waiting.pop() {
            let PlaceRole::Statement { calls, .. } = &place.role else { continue };
            for &function in calls.iter().filter(|&&function| reached.insert(function)) {
                waiting.extend(self.places.iter().filter(|it| it.function == Some(function)));
            }
        }
        reached
    }
}
