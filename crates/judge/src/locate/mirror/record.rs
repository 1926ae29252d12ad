//! How a mirror has done on the inputs that it was learned from, and how far it is trusted for that.

use crate::tuning::{LEAST_AGREEING_INPUTS, LEAST_AGREEMENTS, MISS_COST, MISS_GAP};

#[derive(Clone, Copy, Default)]
pub struct Record {
    /// Values that the phase had just changed and that it held, and the inputs that had any.
    pub agreements: usize,
    pub agreeing_inputs: usize,
    /// The inputs on which it followed a change from round to round, whichever phase made that.
    pub following_inputs: usize,
    /// For failing inputs, then for passing ones: how many it was compared on, and went wrong on.
    pub compared: [usize; 2],
    pub missed: [usize; 2],
    /// The inputs on which it was wrong in the first round.
    pub missed_at_once: usize,
}

impl Record {
    pub fn says_anything(&self, games: usize) -> bool {
        self.following_inputs > 1 && 2 * (self.compared[0] + self.compared[1]) > games
    }

    /// A passing input may hide wrong state, so some misses are borne. But then they must go with
    /// failing, or the variable may just hold something a little different.
    pub fn is_plausible(&self) -> bool {
        let rate = |kind: usize| self.missed[kind] as f32 / self.compared[kind].max(1) as f32;
        self.is_clean() || rate(0) >= rate(1) + MISS_GAP
    }

    /// Whether it never went wrong on an input that passes.
    pub fn is_clean(&self) -> bool {
        self.missed[1] == 0
    }

    pub fn is_convincing(&self) -> bool {
        self.agreements >= LEAST_AGREEMENTS && self.agreeing_inputs >= LEAST_AGREEING_INPUTS
    }

    /// A loop's counter can follow a few small numbers for a round or two. It is found out on the
    /// inputs that pass, or is mostly wrong from the first round.
    pub fn is_beyond_chance(&self) -> bool {
        self.compared[1] >= LEAST_AGREEING_INPUTS
            && 2 * self.missed_at_once < self.compared[0] + self.compared[1]
    }

    pub fn always_starts_right(&self) -> bool {
        self.is_convincing() && self.missed_at_once == 0
    }

    /// It is right now and then, but never all through an input that fails.
    pub fn is_seldom_right(&self) -> bool {
        self.agreeing_inputs > 1 && self.compared[0] > 0 && self.missed[0] == self.compared[0]
    }

    pub fn merit(&self) -> isize {
        self.agreements as isize - MISS_COST * self.missed[1] as isize
    }
}
