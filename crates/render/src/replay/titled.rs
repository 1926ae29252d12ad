//! What every viewer is given.

use kit::puzzle::{AnyPuzzle, Case};
use kit::scene::Replay;
use kit::{Answer, Text, text};

/// A replay, with the title, source and answer that are shown beside it.
pub struct TitledReplay {
    pub replay: Replay,
    /// The problem's title.
    pub title: Text,
    /// Which input and case it is. This is the user's text: it stays text in every format.
    pub source: Text,
    /// The case's answer; `None` where the user picked one game, and only its score matters.
    pub answer: Option<Answer>,
}

impl TitledReplay {
    /// `source` is a file's name or the like, already [escaped](crate::escaped).
    pub fn new(problem: &AnyPuzzle, case: &Case, source: Text, replay: Replay) -> Self {
        Self {
            replay,
            title: problem.info.title.clone(),
            source,
            answer: Some(problem.answer(case)),
        }
    }

    /// The step that a player opens at: the first difference, if there is one.
    pub fn opening_step(&self) -> usize {
        self.replay.parting().map_or(0, |parting| parting.step)
    }

    /// Whether the right play gives the answer. It need not: the game that shows a mistake may be
    /// a poor one by the rules.
    pub(super) fn ends_in_answer(&self) -> bool {
        self.answer.is_some() && self.answer.as_ref() == self.replay.right.outcome.answer()
    }

    pub(super) fn full_title(&self) -> Text {
        let Self { title, source, .. } = self;
        text!("{title} · {source}", "{title} · {source}"; title, source)
    }
}
