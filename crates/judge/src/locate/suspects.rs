//! The lines that are likeliest to hold the fault, by all that is known of each.

use std::collections::HashMap;

use super::coverage::Suspicion;
use crate::report::Ground;
use crate::tuning::{NEAR_MISS_WEIGHTS, SHOWN_SUSPECTS, TELLING_NEARNESS, WINDOW_SCORE};

#[derive(Clone, Default)]
pub struct Evidence {
    pub coverage: HashMap<usize, Suspicion>,
    pub crash: Option<usize>,
    /// The lines that ran just before the first difference.
    pub window: Option<Vec<usize>>,
    /// How near each edit of a line came to mending the solution, from 0 to 1.
    pub near_misses: HashMap<usize, Vec<f32>>,
}

impl Evidence {
    fn is_in_window(&self, line: usize) -> bool {
        self.window.as_ref().is_some_and(|window| window.contains(&line))
    }

    fn nearness(&self, line: usize) -> f32 {
        let mut all = self.near_misses.get(&line).cloned().unwrap_or_default();
        all.sort_by(|one, other| other.total_cmp(one));
        all.iter().zip(NEAR_MISS_WEIGHTS).map(|(nearness, weight)| nearness * weight).sum()
    }

    /// The likeliest first. Coverage and near misses each give a line up to 1.
    fn ranked(&self) -> Vec<usize> {
        let nearest =
            self.coverage.keys().map(|&line| self.nearness(line)).fold(TELLING_NEARNESS, f32::max);
        let scored = self.coverage.iter().map(|(&line, Suspicion { score, .. })| {
            (
                score
                    + self.nearness(line) / nearest
                    + WINDOW_SCORE * f32::from(self.is_in_window(line)),
                line,
            )
        });
        let mut all: Vec<_> = scored.collect();
        all.sort_by(|one, other| other.0.total_cmp(&one.0).then(one.1.cmp(&other.1)));
        all.into_iter().map(|(_, line)| line).collect()
    }

    /// The likeliest few of those that ran just before the first difference. That alone says too
    /// little, unless hardly any did.
    pub fn in_window(&self) -> Vec<usize> {
        let lines: Vec<_> =
            self.ranked().into_iter().filter(|&line| self.is_in_window(line)).collect();
        let is_shown = |&(place, &line): &(usize, &usize)| {
            lines.len() <= SHOWN_SUSPECTS
                || self.grounds(line).len() > 1
                || place == 0 && self.nearness(line) > 0.0
        };
        lines
            .iter()
            .enumerate()
            .take(SHOWN_SUSPECTS)
            .filter(is_shown)
            .map(|(_, &line)| line)
            .collect()
    }

    /// The likeliest line, if two kinds of evidence point at it.
    pub fn guess(&self) -> Option<usize> {
        self.ranked().first().copied().filter(|&line| self.grounds(line).len() > 1)
    }

    /// The kinds of evidence that point at `line`.
    pub fn grounds(&self, line: usize) -> Vec<Ground> {
        let all = [
            (Ground::Coverage, self.coverage.get(&line).is_some_and(|it| it.goes_with_failing)),
            (Ground::NearMiss, self.nearness(line) >= TELLING_NEARNESS),
            (Ground::Difference, self.is_in_window(line)),
        ];
        all.into_iter().filter_map(|(ground, holds)| holds.then_some(ground)).collect()
    }
}
