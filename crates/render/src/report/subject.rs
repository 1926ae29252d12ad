//! The problem that a report is about.

use kit::puzzle::AnyPuzzle;
use kit::{Text, text};

/// All its text is [escaped](crate::escaped_name).
#[derive(Clone, Debug, Default)]
pub struct Subject {
    /// Its name in JSON.
    pub id: String,
    /// Empty if only its number is known.
    pub title: Text,
    /// "SWEA 5650"; empty if that is not known.
    pub origin: String,
    /// Its rules, which a replay needs.
    pub puzzle: Option<AnyPuzzle>,
    /// What names it in a command, ready to be pasted.
    pub arguments: String,
    /// Whether a saved counterexample is tried first the next time.
    pub retries_saved: bool,
}

impl Subject {
    pub fn of(puzzle: AnyPuzzle) -> Self {
        let info = puzzle.info;
        Self {
            id: info.id.into(),
            title: info.title.clone(),
            origin: info.origin(),
            puzzle: Some(puzzle),
            arguments: info.id.into(),
            retries_saved: true,
        }
    }

    /// "Pinball (SWEA 5650)", or as much of that as is known.
    pub fn label(&self) -> Text {
        let Self { title, origin, .. } = self;
        match (*title == Text::default(), origin.is_empty()) {
            (true, _) => Text::each(|_| origin.clone()),
            (false, true) => title.clone(),
            (false, false) => text!("{title} ({origin})", "{title}({origin})"; title),
        }
    }
}

impl PartialEq for Subject {
    fn eq(&self, other: &Self) -> bool {
        (&self.id, &self.origin) == (&other.id, &other.origin)
    }
}
