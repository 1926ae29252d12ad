//! The statement, step by step: each hour, the fugitive may cross one more link.

use std::collections::HashSet;

use kit::Heading::{Down, Left, Right, Up};
use kit::{Heading, Spot};

use super::case::Tunnels;

/// The open sides of each pipe, by its number.
pub const OPENINGS: [&[Heading]; 8] = [
    &[],
    &[Up, Down, Left, Right],
    &[Up, Down],
    &[Left, Right],
    &[Up, Right],
    &[Down, Right],
    &[Down, Left],
    &[Up, Left],
];

/// The first time that the fugitive can be on a square.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub at: Spot,
    pub from: Spot,
    pub hour: usize,
}

impl Visit {
    /// At hour 1 he is at the manhole.
    pub fn first(tunnels: &Tunnels) -> Self {
        Self { at: tunnels.manhole, from: tunnels.manhole, hour: 1 }
    }

    /// An hour later, `at` a linked square.
    pub fn then(self, at: Spot) -> Self {
        Self { at, from: self.at, hour: self.hour + 1 }
    }
}

/// A search with a queue has no point at which one hour ends.
#[derive(Clone, Copy)]
pub enum Event {
    Started,
    Searched,
}

pub trait Rules: Sync {
    /// A visit to each square that he could be on. The answer is their number.
    fn visits(&self, tunnels: &Tunnels, _earlier: &[&Tunnels]) -> Vec<Visit> {
        let (mut visits, mut seen) = (Vec::new(), HashSet::from([tunnels.manhole]));
        let mut newest = vec![Visit::first(tunnels)];
        // He can stay where he is, so a square that he has reached stays possible.
        while newest.first().is_some_and(|visit| visit.hour <= self.last_hour(tunnels)) {
            visits.extend(&newest);
            let onward = newest.iter().flat_map(|&visit| self.onward(tunnels, visit));
            newest = onward.filter(|visit| seen.insert(visit.at)).collect();
        }
        visits
    }

    fn last_hour(&self, tunnels: &Tunnels) -> usize {
        tunnels.hours
    }

    /// Where he can go in the hour after `visit`.
    fn onward(&self, tunnels: &Tunnels, visit: Visit) -> Vec<Visit> {
        let ways = Heading::ALL
            .into_iter()
            .map(|heading| (heading, self.neighbour(tunnels, visit.at, heading)));
        let linked = ways.filter(|&(heading, to)| self.is_linked(tunnels, visit.at, heading, to));
        linked.map(|(_, to)| visit.then(to)).collect()
    }

    fn neighbour(&self, _tunnels: &Tunnels, from: Spot, heading: Heading) -> Spot {
        from.step(heading)
    }

    /// Each of the two squares is open towards the other.
    fn is_linked(&self, tunnels: &Tunnels, from: Spot, heading: Heading, to: Spot) -> bool {
        openings(tunnels, from).contains(&heading)
            && openings(tunnels, to).contains(&heading.reversed())
    }
}

/// A square off the map has none.
pub fn openings(tunnels: &Tunnels, at: Spot) -> &'static [Heading] {
    OPENINGS[tunnels.pipes.at(at).unwrap_or(0) as usize]
}
