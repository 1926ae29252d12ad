//! The statement, step by step: every trail from every peak, with at most one cut.

use kit::{Grid, Heading, Spot};

use super::declared::Mountain;

/// A cell of a trail, and the height that the trail has there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub at: Spot,
    pub height: i32,
    pub is_cut: bool,
}

/// A search under way.
pub struct Search<'a> {
    pub mountain: &'a Mountain,
    pub trail: Vec<Step>,
    pub is_used: Grid<bool>,
    pub longest: Vec<Step>,
}

#[derive(Clone, Copy)]
pub enum Event {
    Started,
    Found,
}

pub trait Rules: Sync {
    /// The first of the longest trails.
    fn longest(&self, mountain: &Mountain) -> Vec<Step> {
        let trails =
            mountain.peaks().into_iter().map(|peak| self.longest_from(mountain, peak, true));
        trails.rev().max_by_key(Vec::len).unwrap_or_default()
    }

    fn longest_uncut(&self, mountain: &Mountain) -> usize {
        let peaks = mountain.peaks().into_iter();
        peaks.map(|peak| self.longest_from(mountain, peak, false).len()).max().unwrap_or(0)
    }

    fn longest_from(&self, mountain: &Mountain, at: Spot, may_cut: bool) -> Vec<Step> {
        let is_used = mountain.heights.map(|_| false);
        let mut search = Search { mountain, trail: Vec::new(), is_used, longest: Vec::new() };
        self.extend(
            &mut search,
            Step { at, height: mountain.heights[at].into(), is_cut: false },
            may_cut,
        );
        search.longest
    }

    /// Adds `step` to the trail, and tries every way on from there.
    fn extend(&self, search: &mut Search<'_>, step: Step, may_cut: bool) {
        search.trail.push(step);
        self.enter(search, step.at);
        if search.trail.len() > search.longest.len() {
            search.longest.clone_from(&search.trail);
        }
        for at in self.headings().map(|heading| step.at.step(heading)) {
            if search.is_used.at(at) != Some(false) {
                continue;
            }
            let (height, depth) =
                (search.mountain.heights[at].into(), search.mountain.depth.into());
            if height < step.height {
                self.extend(search, Step { at, height, is_cut: false }, may_cut);
            } else if may_cut && height - depth < step.height {
                let height = self.after_cut(height, depth, step.height);
                self.extend(search, Step { at, height, is_cut: true }, false);
            }
        }
        self.leave(search, step.at);
        search.trail.pop();
    }

    fn headings(&self) -> [Heading; 4] {
        Heading::ALL
    }

    /// The least cut that makes a step down leaves the most room to go on.
    fn after_cut(&self, _height: i32, _depth: i32, previous: i32) -> i32 {
        previous - 1
    }

    /// A trail cannot come back to a cell, even by cutting it.
    fn enter(&self, search: &mut Search<'_>, at: Spot) {
        search.is_used[at] = true;
    }

    /// Another trail may use it.
    fn leave(&self, search: &mut Search<'_>, at: Spot) {
        search.is_used[at] = false;
    }
}
