//! A solution's run on one input, step by step, beside the true state where that is known.

use std::sync::Arc;

use kit::scene::{Content, Layer, Stage};
use kit::{Grid, Spot, Text};

use crate::trial::Input;

#[derive(Clone, Debug)]
pub struct Lockstep {
    pub input: Input,
    /// The board of the true state. `None` where no variable mirrors that, and the steps have no layers.
    pub stage: Option<Stage>,
    /// What stands over the true state: "by the rules".
    pub truth: Text,
    /// The names of the solution's 2-D arrays, those that change first.
    pub arrays: Vec<String>,
    /// The last is the end of the run.
    pub steps: Vec<Step>,
    pub parting: Option<Parting>,
}

/// A phase of a round; or where there is no true state, a place in the source.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub when: Text,
    /// The rules that decided the ties since the step before.
    pub reasons: Vec<Text>,
    /// The same layers, in the same order, at every step.
    pub layers: Vec<Compared>,
    /// One for each of [`Lockstep::arrays`], as it was last seen.
    pub arrays: Vec<Option<Arc<Grid<String>>>>,
    /// The lines that have run since the step before, and what they printed.
    pub lines: Vec<usize>,
    pub prints: String,
}

#[derive(Clone, Debug)]
pub struct Compared {
    pub truth: Layer,
    /// `None` if no variable is known to hold the layer at this step.
    pub own: Option<OwnValue>,
}

/// What the solution holds for a layer, in the layer's own form and numbering.
#[derive(Clone, Debug)]
pub struct OwnValue {
    pub variable: String,
    pub content: Content,
    pub wrong_cells: Vec<Spot>,
    /// By their indices. A layer of one figure or one place has only the first.
    pub wrong_things: Vec<usize>,
}

impl OwnValue {
    pub fn is_wrong(&self) -> bool {
        !(self.wrong_cells.is_empty() && self.wrong_things.is_empty())
    }
}

/// The first difference, by the indices of its step and its layer.
#[derive(Clone, Debug)]
pub struct Parting {
    pub step: usize,
    pub layer: usize,
    pub message: Text,
}
