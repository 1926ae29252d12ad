//! What a search of a solution's own source comes to.

use std::time::Duration;

use kit::scene::Stage;
use kit::{Grid, Spot, Text};

use super::proposal::Reduction;
use crate::interface::{Patch, Quote};
use crate::trial::Tally;

/// Why no edit is shown.
#[derive(Clone, Debug, PartialEq)]
pub enum NoEdit {
    /// Every edit that the search knows was tried.
    OutOfEdits { tried: usize },
    /// The search had this much `time`, and more would try more.
    OutOfTime { tried: usize, time: Duration },
    /// An edit made its answers right, but it was then too slow to pass.
    TooSlowWhenEdited,
    /// The reason is worded to follow "because".
    NotSearched(Text),
}

/// An edit with which the solution has passed the whole search.
#[derive(Clone, Debug)]
pub struct ProvedEdit {
    pub patch: Patch,
    pub tally: Tally,
    /// `None` for an edit of our own.
    pub reduction: Option<Reduction>,
}

/// An edit that mends some of the failing inputs, and breaks none that passed.
#[derive(Clone, Debug)]
pub struct PartialEdit {
    pub patch: Patch,
    pub mends_counterexample: bool,
    /// Of the other inputs that were tried: those that it mends, those that failed, and the rest.
    pub mended: usize,
    pub failing: usize,
    pub passing: usize,
}

/// The first moment at which a variable was seen to leave the true state, on the counterexample.
#[derive(Clone, Debug)]
pub struct Difference {
    /// The round, from 1.
    pub step: usize,
    pub variable: String,
    /// Those that have run since it last agreed.
    pub lines: Vec<usize>,
    /// The few of them that are likeliest to be at fault, the likeliest first.
    pub suspects: Vec<Quote>,
    pub message: Text,
    /// What stands over the true board: "by the rules".
    pub truth: Text,
    pub sooner: Option<Sooner>,
    pub stage: Stage,
    /// `None` if it holds nothing to draw.
    pub frame: Option<Frame>,
    /// Where in the true state's timeline it is.
    pub(crate) moment: usize,
    pub(crate) layer: usize,
}

/// A smaller input, on which the same variable goes wrong in an earlier round. Its answer may be right.
#[derive(Clone, Debug)]
pub struct Sooner {
    pub input: String,
    pub message: Text,
}

/// The true state beside what a variable held.
#[derive(Clone, Debug)]
pub struct Frame {
    /// What stands in each cell: by the rules, and in the solution.
    pub boards: [Grid<String>; 2],
    pub differing: Vec<Spot>,
}

/// Lines that every failing input ran, and hardly any passing one.
#[derive(Clone, Debug)]
pub struct SuspectLines {
    pub lines: Vec<usize>,
    pub failing: usize,
    pub passing: usize,
    /// The most of the passing inputs that ran one of them.
    pub passing_there: usize,
}

/// A line at which two kinds of evidence point.
#[derive(Clone, Debug)]
pub struct Guess {
    pub quote: Quote,
    pub grounds: Vec<Ground>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    /// Failing inputs run it far more often than passing ones.
    Coverage,
    /// A change to it mends some of the failing inputs.
    NearMiss,
    /// It ran just before the first difference.
    Difference,
}

/// Where the time or the memory goes, in a run that has too little of it.
#[derive(Clone, Debug)]
pub struct HotLines {
    pub is_memory: bool,
    /// One loop was not left.
    pub is_hang: bool,
    pub message: Text,
    /// First the line that the message is about, and then those with the largest shares.
    pub quotes: Vec<Quote>,
    pub percents: Vec<u8>,
    pub advice: Option<Text>,
}
