//! Why a solution fails, as far as that is known.

use kit::{Lesson, Text};

use crate::interface::{Quote, Warning};

#[derive(Clone, Debug)]
pub struct Cause {
    pub lesson: Lesson,
    /// What was seen that supports it.
    pub evidence: Text,
    /// Whether it is one of the problem's own mistakes, which `replay --mistake` can show.
    pub is_modelled: bool,
    /// The evidence makes it likely, and no more. The lesson is then worded so.
    pub is_guess: bool,
    /// The line of the source at which it was seen.
    pub line: Option<usize>,
    /// Where it was seen nowhere, the line that is likeliest to hold it.
    pub suspect: Option<Quote>,
}

impl Cause {
    /// A cause that a probe of its own has found, with no model to replay.
    pub(crate) fn probed(lesson: Lesson, evidence: Text) -> Self {
        Self { lesson, evidence, is_modelled: false, is_guess: false, line: None, suspect: None }
    }
}

/// Something that it does whatever the problem, such as ignoring its input. That accounts for the
/// failure, so nothing more is looked for.
#[derive(Clone, Debug)]
pub struct Misbehaviour {
    pub warning: Warning,
    pub line: Option<usize>,
}

/// What every failing input had in common. It is looked for when no known mistake matches.
#[derive(Clone, Debug)]
pub struct Clue {
    /// Each is worded to follow "fails only when".
    pub facts: Vec<Text>,
    /// For each fact, at least this many fresh inputs without it have passed.
    pub inputs: usize,
}

/// Why a solution that has not failed cannot be accepted.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub reason: Text,
    /// What would decide it.
    pub advice: Text,
}

impl Doubt {
    pub fn in_full(&self) -> Text {
        self.reason.then(&self.advice)
    }
}
