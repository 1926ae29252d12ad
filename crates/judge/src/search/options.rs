//! What the user can choose about a search.

use std::time::Duration;

use crate::trial::Input;

#[derive(Clone, Debug)]
pub struct Options {
    /// Slowness counts even on harsh inputs, and under a tool slower than the real judge's.
    pub strict: bool,
    /// Go on trying random inputs until the search has taken this long.
    pub budget: Option<Duration>,
    /// How many lists of random inputs are tried. More than one is for measuring what one misses.
    pub lists: usize,
    /// How much slower than usual this machine is taken to be.
    pub time_factor: f64,
    /// The user's own inputs. If there are any, no other is judged on.
    pub given: Vec<Given>,
    /// Several solutions share the cores, and none may depend on what was found for another.
    pub is_group: bool,
    /// The search of a source also records its run on the counterexample, for stepping through.
    pub with_lockstep: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            strict: false,
            budget: None,
            lists: 1,
            time_factor: 1.0,
            given: Vec::new(),
            is_group: false,
            with_lockstep: false,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Given {
    pub name: String,
    pub input: Input,
}
