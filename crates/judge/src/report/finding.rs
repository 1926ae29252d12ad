//! All that is known of why a solution fails, as one ranked list.

use std::ops::Deref;

use super::cause::{Cause, Clue, Misbehaviour};
use super::located::{Difference, ProvedEdit, SuspectLines};
use crate::interface::Trace;

#[derive(Clone, Debug)]
pub enum Finding {
    Edit(ProvedEdit),
    /// What the runtime or the sanitizers said on the counterexample.
    Crash(Trace),
    Cause(Cause),
    Misbehaviour(Misbehaviour),
    FirstDifference(Difference),
    SuspectLines(SuspectLines),
    Clue(Clue),
}

impl Finding {
    /// The strongest has the least. A proof comes before what was seen, and that before a hint.
    fn rank(&self) -> u8 {
        match self {
            Self::Edit(_) => 0,
            Self::Crash(_) => 1,
            Self::Cause(_) | Self::Misbehaviour(_) => 2,
            Self::FirstDifference(_) => 3,
            Self::SuspectLines(_) => 4,
            Self::Clue(_) => 5,
        }
    }

    /// It appears in JSON and never changes.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Edit(_) => "edit",
            Self::Crash(_) => "crash",
            Self::Cause(_) | Self::Misbehaviour(_) => "cause",
            Self::FirstDifference(_) => "first_difference",
            Self::SuspectLines(_) => "suspect_lines",
            Self::Clue(_) => "clue",
        }
    }

    /// The lines of the source that it names.
    pub fn lines(&self) -> &[usize] {
        match self {
            Self::Edit(ProvedEdit { reduction: Some(reduction), .. }) => &reduction.lines,
            Self::Edit(edit) => std::slice::from_ref(&edit.patch.line),
            Self::Crash(Trace { line, .. })
            | Self::Cause(Cause { line, .. })
            | Self::Misbehaviour(Misbehaviour { line, .. }) => line.as_slice(),
            Self::FirstDifference(Difference { lines, .. })
            | Self::SuspectLines(SuspectLines { lines, .. }) => lines,
            Self::Clue(_) => &[],
        }
    }

    /// Whether it says only where or when to look, and not what is wrong.
    pub fn is_hint(&self) -> bool {
        matches!(self, Self::FirstDifference(_) | Self::SuspectLines(_) | Self::Clue(_))
    }

    /// Whether it takes a search of the source, and so comes after the verdict.
    pub fn is_located(&self) -> bool {
        matches!(self, Self::Edit(_) | Self::FirstDifference(_) | Self::SuspectLines(_))
    }
}

/// The strongest first.
#[derive(Clone, Debug, Default)]
pub struct Findings(Vec<Finding>);

impl Findings {
    /// The start of the list, for where room is short. An edit makes guesses and hints needless,
    /// and without one the strongest hint will do.
    pub fn leading(&self) -> &[Finding] {
        let is_guess = |it: &Finding| matches!(it, Finding::Cause(cause) if cause.is_guess);
        let end = match self.edit() {
            Some(_) => self.iter().position(|it| it.is_hint() || is_guess(it)),
            None => self.iter().position(Finding::is_hint).map(|first| first + 1),
        };
        &self[..end.unwrap_or(self.len())]
    }

    pub fn edit(&self) -> Option<&ProvedEdit> {
        self.iter().find_map(|it| if let Finding::Edit(edit) = it { Some(edit) } else { None })
    }

    pub fn cause(&self) -> Option<&Cause> {
        self.iter().find_map(|it| if let Finding::Cause(cause) = it { Some(cause) } else { None })
    }

    pub fn misbehaviour(&self) -> Option<&Misbehaviour> {
        self.iter().find_map(|it| if let Finding::Misbehaviour(it) = it { Some(it) } else { None })
    }

    pub fn first_difference(&self) -> Option<&Difference> {
        self.iter()
            .find_map(|it| if let Finding::FirstDifference(it) = it { Some(it) } else { None })
    }

    pub fn suspect_lines(&self) -> Option<&SuspectLines> {
        self.iter().find_map(|it| if let Finding::SuspectLines(it) = it { Some(it) } else { None })
    }

    pub fn clue(&self) -> Option<&Clue> {
        self.iter().find_map(|it| if let Finding::Clue(clue) = it { Some(clue) } else { None })
    }

    pub fn retain(&mut self, is_kept: impl FnMut(&Finding) -> bool) {
        self.0.retain(is_kept);
    }
}

impl Extend<Finding> for Findings {
    fn extend<I: IntoIterator<Item = Finding>>(&mut self, findings: I) {
        self.0.extend(findings);
        self.0.sort_by_key(Finding::rank);
    }
}

impl Deref for Findings {
    type Target = [Finding];

    fn deref(&self) -> &[Finding] {
        &self.0
    }
}
