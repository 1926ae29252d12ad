//! The viewers: scenes in, pictures out. None of them knows a problem by name.

mod drawing;
pub mod file;
mod glyph;
pub mod html;
pub mod plain;
mod route;
pub mod svg;
pub mod terminal;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod toy;
mod words;

use gridjudge::internal::scene::Replay;
use gridjudge::internal::{Answer, AnyPuzzle, Case, Text, text};

/// A replay, with what a viewer says about it.
pub struct Show {
    pub replay: Replay,
    /// The problem's title.
    pub title: Text,
    /// Which input and case it is. This is the user's text: it stays text in every format.
    pub source: Text,
    /// The case's answer; `None` where the user picked one game, and only its score matters.
    pub answer: Option<Answer>,
}

impl Show {
    /// `source` is a file's name or the like, already [`harmless`](crate::console::harmless).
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

    /// It need not: the game that shows a mistake may be a poor one by the rules.
    fn ends_in_answer(&self) -> bool {
        self.answer.is_some() && self.answer.as_ref() == self.replay.right.outcome.answer()
    }

    fn heading(&self) -> Text {
        let Self { title, source, .. } = self;
        text!("{title} · {source}", "{title} · {source}"; title, source)
    }
}
