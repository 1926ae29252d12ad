//! A play as a list of changes, and the scene that they add up to.

use std::ops::Range;

use super::look::{Assets, Line, Mark};
use super::stage::Stage;
use crate::base::{Direction, Outcome, Spot, Text};

/// The state of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellState {
    /// An index into [`Assets::tiles`].
    pub tile: u32,
    /// Bit `i` is set if the cell is in [`Assets::zones`]`[i]`.
    pub zones: u32,
}

impl CellState {
    /// The indices of its zones.
    pub fn zone_indices(self) -> impl Iterator<Item = usize> {
        let count = (u32::BITS - self.zones.leading_zeros()) as usize;
        (0..count).filter(move |index| self.zones >> index & 1 == 1)
    }
}

/// Where a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    /// Its cell, which may be off the board.
    pub at: Spot,
    /// Which way it faces, if that matters.
    pub direction: Option<Direction>,
}

impl From<Spot> for Pose {
    fn from(at: Spot) -> Self {
        Self { at, direction: None }
    }
}

/// From a [`Direction`] or a `Heading`.
impl<D: Into<Direction>> From<(Spot, D)> for Pose {
    fn from((at, direction): (Spot, D)) -> Self {
        Self { at, direction: Some(direction.into()) }
    }
}

/// How a piece gets to its next pose.
///
/// Bouncing is defined only along a row or a column. A piece that faces a diagonal, or no
/// direction, is drawn going straight instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    /// In a straight line.
    Straight,
    /// Along its direction to the last cell of the board, and back from there.
    BouncingOnce,
    /// Along its direction to the last cell, back to the first, and on from there.
    BouncingTwice,
    /// Without crossing the cells between.
    Jump,
}

/// One thing that a step changes. It holds both states, so a play runs backwards as easily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are described with their variants")]
pub enum Change {
    /// The cell with this row-by-row index changes.
    Cell { index: u32, before: CellState, after: CellState },
    /// The piece with this id appears, moves or goes.
    Piece { id: u32, before: Option<Pose>, after: Option<Pose>, travel: Travel },
}

/// One moment of a play.
#[derive(Clone, Debug, Default)]
pub struct Step {
    /// What has just happened.
    pub caption: Text,
    /// The running figure.
    pub score: i64,
    /// What differs from the step before.
    pub changes: Vec<Change>,
    /// Which of [`Play::lines`] are drawn.
    pub lines: Range<usize>,
    /// Lines drawn in this step alone.
    pub links: Vec<Line>,
    /// Rings drawn in this step alone.
    pub marks: Vec<Mark>,
    /// What becomes of the pieces that leave in this step, if the story says: "eaten".
    pub fate: Option<Text>,
}

/// A case played by one set of rules.
#[derive(Debug)]
pub struct Play {
    /// Never empty. The first lays out the opening scene on an empty board.
    pub steps: Vec<Step>,
    /// Every line that stays drawn, in the order of drawing.
    pub lines: Vec<Line>,
    /// How it ends.
    pub outcome: Outcome,
}

impl Play {
    /// The number of its last step.
    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }
}

/// The board at one step of a play.
#[derive(Debug)]
pub struct Scene {
    /// The cells, row by row.
    pub cells: Vec<CellState>,
    /// By id; `None` for a piece that is not there.
    pub pieces: Vec<Option<Pose>>,
    applied: usize,
}

impl Scene {
    /// The empty board before the first step.
    pub fn new(stage: &Stage, assets: &Assets) -> Self {
        let cells = vec![CellState::default(); stage.rows * stage.cols];
        Self { cells, pieces: vec![None; assets.pieces.len()], applied: 0 }
    }

    /// Goes to a step of `play`, or to its last if it has no such step, and returns that step.
    /// Costs as much as the changes in between. A scene stays with one play.
    pub fn seek<'a>(&mut self, play: &'a Play, step: usize) -> &'a Step {
        let step = step.min(play.last_step());
        let ahead = play.steps.get(self.applied..=step).unwrap_or_default();
        for change in ahead.iter().flat_map(|step| &step.changes) {
            match *change {
                Change::Cell { index, after, .. } => self.cells[index as usize] = after,
                Change::Piece { id, after, .. } => self.pieces[id as usize] = after,
            }
        }
        let behind = play.steps.get(step + 1..self.applied).unwrap_or_default();
        for change in behind.iter().flat_map(|step| &step.changes).rev() {
            match *change {
                Change::Cell { index, before, .. } => self.cells[index as usize] = before,
                Change::Piece { id, before, .. } => self.pieces[id as usize] = before,
            }
        }
        self.applied = step + 1;
        &play.steps[step]
    }

    /// The pieces that are there, with their ids.
    pub fn present(&self) -> impl Iterator<Item = (usize, Pose)> + '_ {
        self.pieces.iter().enumerate().filter_map(|(id, pose)| Some((id, (*pose)?)))
    }
}
