//! What a fix that somebody has proposed comes to.

use kit::Text;

use super::summary::Report;
use crate::interface::Patch;

#[derive(Clone, Debug)]
pub struct Proposal {
    pub author: Author,
    pub ruling: Ruling,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Author {
    /// Whoever wrote the file that the user has named.
    File,
    /// The assistant, in this round from 1.
    Assistant(usize),
}

#[derive(Clone, Debug)]
pub enum Ruling {
    /// The report's edit is what was needed of it.
    Proved,
    /// With all its changes, the solution is not accepted either.
    Refuted {
        patch: Box<Patch>,
        report: Box<Report>,
        /// The line that a snippet was taken to be for, if it did not say.
        guessed: Option<usize>,
    },
    /// It is accepted, but too little of the user's source is left to call it an edit.
    DifferentProgram,
    /// There was nothing to judge. The reason is worded to follow "because".
    NotJudged(Text),
}

/// How an edit was cut out of a proposal.
#[derive(Clone, Debug)]
pub struct Reduction {
    pub author: Author,
    pub changes: Vec<NeededChange>,
    /// The line of each of them.
    pub lines: Vec<usize>,
    /// Whether the proposal had more.
    pub has_dropped: bool,
    /// Time ran out, so parts of the changes may not be needed.
    pub is_cut_short: bool,
    /// The user's source fails only on inputs that were shown, so a change that singles those out
    /// would pass too.
    pub may_single_out: bool,
    /// The assistant's own words, which nothing has checked.
    pub explanation: Option<String>,
}

#[derive(Clone, Debug)]
pub struct NeededChange {
    pub patch: Patch,
    /// Of the solution with all the other changes.
    pub without: Report,
}
