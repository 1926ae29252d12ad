//! Known mistakes: each is the rules with a step misread.

use std::collections::{HashSet, VecDeque};

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::Mistake;
use kit::{Grid, Heading, Rng, Spot};

use super::case::{EXAM_SIDE, Tunnels};
use super::declared::{AsStated, HOURS, lessons};
use super::rules::{Rules, Visit, openings};
use super::shapes::CROSSING;

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::NEIGHBOUR_OPENING_UNCHECKED.made_by(&NeighbourUnchecked),
    lessons::OWN_OPENING_UNCHECKED.made_by(&OwnPipeUnchecked),
    lessons::LAST_HOUR_DROPPED.made_by(&StopsAt(|hours| hours - 1)),
    lessons::LAST_HOUR_DROPPED.made_by(&StopsAt(|hours| (hours - 1).max(1))),
    lessons::ONE_HOUR_TOO_MANY.made_by(&StopsAt(|hours| hours + 1)),
    lessons::NEVER_STOPS_AT_HOUR_1.made_by(&StopsAt(never_at_hour_1)),
    lessons::LAST_HOUR_ONLY.made_by(&LastHourOnly),
    lessons::MANHOLE_NOT_COUNTED.made_by(&ManholeNotCounted),
    lessons::RIGHT_EDGE_UNCHECKED.made_by(&RightEdgeUnchecked),
    lessons::TOP_LEFT_SQUARES_SKIPPED.made_by(&TopLeftSkipped),
    lessons::FIRST_PATH_KEPT.made_by(&FirstPathKept([Up, Down, Left, Right])),
    lessons::FIRST_PATH_KEPT.made_by(&FirstPathKept([Up, Right, Down, Left])),
    lessons::FIRST_PATH_KEPT.made_by(&FirstPathKept([Right, Down, Left, Up])),
    lessons::QUEUE_NOT_CLEARED.made_by(&QueueNotCleared),
];

struct NeighbourUnchecked;

impl Rules for NeighbourUnchecked {
    fn is_linked(&self, tunnels: &Tunnels, from: Spot, heading: Heading, to: Spot) -> bool {
        openings(tunnels, from).contains(&heading) && !openings(tunnels, to).is_empty()
    }
}

struct OwnPipeUnchecked;

impl Rules for OwnPipeUnchecked {
    fn is_linked(&self, tunnels: &Tunnels, _: Spot, heading: Heading, to: Spot) -> bool {
        openings(tunnels, to).contains(&heading.reversed())
    }
}

/// Turns L into the last hour that the solution counts.
struct StopsAt(fn(usize) -> usize);

impl Rules for StopsAt {
    fn last_hour(&self, tunnels: &Tunnels) -> usize {
        self.0(tunnels.hours)
    }
}

/// The hour moves on before it is compared with L, so it is never 1.
fn never_at_hour_1(hours: usize) -> usize {
    if hours == 1 { *HOURS.sizes().end() } else { hours }
}

struct LastHourOnly;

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
struct ManholeNotCounted;

impl Rules for ManholeNotCounted {
    fn visits(&self, tunnels: &Tunnels, _: &[&Tunnels]) -> Vec<Visit> {
        let mut visits = AsStated.visits(tunnels, &[]).split_off(1);
        let back = visits.first().map(|first| first.then(tunnels.manhole));
        visits.extend(back.filter(|back| back.hour <= tunnels.hours));
        visits
    }
}

/// The array has 50 columns, so one past the last of those is the first of the next row.
struct RightEdgeUnchecked;

impl Rules for RightEdgeUnchecked {
    fn neighbour(&self, tunnels: &Tunnels, from: Spot, heading: Heading) -> Spot {
        let to = from.step(heading);
        let wraps = tunnels.pipes.cols() == EXAM_SIDE && to.col == EXAM_SIDE as i32;
        if wraps { Spot { row: to.row + 1, col: 0 } } else { to }
    }
}

/// A square spreads only while its row plus its column is above the hour.
struct TopLeftSkipped;

impl Rules for TopLeftSkipped {
    fn onward(&self, tunnels: &Tunnels, visit: Visit) -> Vec<Visit> {
        let spreads = (visit.at.row + visit.at.col) as usize > visit.hour;
        if spreads { AsStated.onward(tunnels, visit) } else { Vec::new() }
    }
}

/// Depth first, in this order, and a square is never entered twice, even by a shorter way.
struct FirstPathKept([Heading; 4]);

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
struct QueueNotCleared;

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

pub fn square_visited_once_per_path(_: &mut Rng) -> [Tunnels; 2] {
    [2, CROSSING].map(|pipe| {
        let pipes = Grid::from_fn(33, 33, |at| if at.row == 16 { CROSSING } else { pipe });
        Tunnels { pipes, manhole: Spot::at(16, 16), hours: 17 }
    })
}
