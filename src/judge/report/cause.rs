//! Why a solution fails, as far as that is known.

use crate::base::{Lesson, Text};

#[derive(Clone, Debug)]
pub struct Cause {
    pub lesson: Lesson,
    /// What was seen that supports it.
    pub evidence: Text,
    /// Whether it is one of the problem's own mistakes, which `replay --mistake` can show.
    pub is_modelled: bool,
}

impl Cause {
    /// A cause that a probe of its own has found, with no model to replay.
    pub(in crate::judge) fn probed(lesson: Lesson, evidence: Text) -> Self {
        Self { lesson, evidence, is_modelled: false }
    }
}

/// What every failing input had in common. It is looked for when no known mistake matches.
#[derive(Clone, Debug)]
pub struct Clue {
    /// Each is worded to follow "fails only when".
    pub facts: Vec<Text>,
    /// How many inputs that rests on.
    pub inputs: usize,
}
