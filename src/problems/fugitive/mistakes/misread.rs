//! The plain rules, each with one step as a wrong solution has it.

use std::collections::{HashSet, VecDeque};

use super::super::case::{EXAM_SIDE, HOURS, Tunnels};
use super::super::rules::{AsStated, Rules, Visit, openings};
use crate::base::{Heading, Spot};

pub struct NeighbourUnchecked;

impl Rules for NeighbourUnchecked {
    fn is_linked(&self, tunnels: &Tunnels, from: Spot, heading: Heading, to: Spot) -> bool {
        openings(tunnels, from).contains(&heading) && !openings(tunnels, to).is_empty()
    }
}

pub struct OwnPipeUnchecked;

impl Rules for OwnPipeUnchecked {
    fn is_linked(&self, tunnels: &Tunnels, _: Spot, heading: Heading, to: Spot) -> bool {
        openings(tunnels, to).contains(&heading.reversed())
    }
}

/// Turns L into the last hour that the solution counts.
pub struct StopsAt(pub fn(usize) -> usize);

impl Rules for StopsAt {
    fn last_hour(&self, tunnels: &Tunnels) -> usize {
        self.0(tunnels.hours)
    }
}

pub struct LastHourOnly;

impl Rules for LastHourOnly {
    fn visits(&self, tunnels: &Tunnels, _: &[&Tunnels]) -> Vec<Visit> {
        AsStated
            .visits(tunnels, &[])
            .into_iter()
            .filter(|visit| visit.hour == tunnels.hours)
            .collect()
    }
}

/// The manhole is not marked, so it is counted only when a neighbour leads back to it at hour 3.
pub struct ManholeNotCounted;

impl Rules for ManholeNotCounted {
    fn visits(&self, tunnels: &Tunnels, _: &[&Tunnels]) -> Vec<Visit> {
        let mut visits = AsStated.visits(tunnels, &[]).split_off(1);
        let back = visits.first().map(|first| first.then(tunnels.manhole));
        visits.extend(back.filter(|back| back.hour <= tunnels.hours));
        visits
    }
}

/// The array has 50 columns, so one past the last of those is the first of the next row.
pub struct RightEdgeUnchecked;

impl Rules for RightEdgeUnchecked {
    fn neighbour(&self, tunnels: &Tunnels, from: Spot, heading: Heading) -> Spot {
        let to = from.step(heading);
        let wraps = tunnels.cols() == EXAM_SIDE && to.col == EXAM_SIDE as i32;
        if wraps { Spot { row: to.row + 1, col: 0 } } else { to }
    }
}

/// A square spreads only while its row plus its column is above the hour.
pub struct TopLeftSkipped;

impl Rules for TopLeftSkipped {
    fn onward(&self, tunnels: &Tunnels, visit: Visit) -> Vec<Visit> {
        let spreads = (visit.at.row + visit.at.col) as usize > visit.hour;
        if spreads { AsStated.onward(tunnels, visit) } else { Vec::new() }
    }
}

/// Depth first, in this order, and a square is never entered twice, even by a shorter way.
pub struct FirstPathKept(pub [Heading; 4]);

impl Rules for FirstPathKept {
    fn visits(&self, tunnels: &Tunnels, _: &[&Tunnels]) -> Vec<Visit> {
        let (mut visits, mut seen, mut stack) =
            (Vec::new(), HashSet::new(), vec![Visit::first(tunnels)]);
        while let Some(visit) = stack.pop() {
            if visit.hour <= tunnels.hours && seen.insert(visit.at) {
                visits.push(visit);
                let onward = self.onward(tunnels, visit);
                let towards =
                    |heading| onward.iter().find(|next| next.at == visit.at.step(heading));
                stack.extend(self.0.into_iter().rev().filter_map(towards));
            }
        }
        visits
    }
}

/// One queue serves every case, and the search breaks off at the first entry of hour L.
pub struct QueueNotCleared;

impl Rules for QueueNotCleared {
    fn visits(&self, tunnels: &Tunnels, earlier: &[&Tunnels]) -> Vec<Visit> {
        let (mut queue, mut visits) = (VecDeque::new(), Vec::new());
        for tunnels in earlier.iter().chain([&tunnels]) {
            let mut seen = HashSet::from([tunnels.manhole]);
            visits = vec![Visit::first(tunnels)];
            queue.push_back(visits[0]);
            while let Some(visit) = queue.pop_front().filter(|visit| visit.hour < tunnels.hours) {
                for next in
                    self.onward(tunnels, visit).into_iter().filter(|next| seen.insert(next.at))
                {
                    visits.push(next);
                    queue.push_back(next);
                }
            }
        }
        visits
    }
}

/// The hour moves on before it is compared with L, so it is never 1.
pub fn never_at_hour_1(hours: usize) -> usize {
    if hours == 1 { *HOURS.sizes().end() } else { hours }
}
