//! An input that is only text, and that remembers its answer.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::Duration;

use kit::Answer;
use kit::puzzle::{AnyCase, Case};

use super::shrink::{Format, Rewrite, simpler};
use super::spacing::{blank_lines_at_end, tidy};

pub struct TextCase {
    /// Most simpler cases are skipped unread, and each may be megabytes.
    text: LazyLock<String, Rewrite>,
    guide: Arc<Guide>,
    /// The case that it was shrunk from, with what that took to answer.
    pub unshrunk: Option<(Case, Duration)>,
    pub solved: OnceLock<Solved>,
    /// The name of the fixed test or single generator that it, or the case it was shrunk from, is from.
    pub test: Option<Arc<str>>,
}

/// What guides the shrinking of all of a problem's cases.
pub struct Guide {
    /// Whether a validator will see the simpler cases, so that they may be wild guesses.
    pub is_validated: bool,
    /// Set once the problem's inputs have been made.
    pub format: OnceLock<Format>,
}

#[derive(Clone)]
pub struct Solved {
    /// `None` for an illegal input.
    pub answer: Option<Answer>,
    /// The CPU time of the problem's programs.
    pub effort: Duration,
}

impl TextCase {
    pub fn new(text: String, guide: &Arc<Guide>) -> Self {
        let text = LazyLock::new(Box::new(|| text) as Rewrite);
        Self { text, guide: Arc::clone(guide), unshrunk: None, solved: OnceLock::new(), test: None }
    }

    #[must_use]
    pub fn with(self, solved: Solved) -> Self {
        Self { solved: solved.into(), ..self }
    }

    #[must_use]
    pub fn of_test(self, test: Option<Arc<str>>) -> Self {
        Self { test, ..self }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn effort(&self) -> Duration {
        self.solved.get().map_or(Duration::ZERO, |solved| solved.effort)
    }
}

impl AnyCase for TextCase {
    fn write(&self, out: &mut String) {
        out.push_str(self.text());
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Case> + '_> {
        let unshrunk = self.unshrunk.clone().unwrap_or_else(|| {
            let copy =
                Self { solved: self.solved.clone(), ..Self::new(self.text().into(), &self.guide) };
            (Case::new(copy.of_test(self.test.clone())), self.effort())
        });
        let Guide { is_validated, format } = &*self.guide;
        // Spaces and blank lines at the end would be taken for tokens and rows.
        let (text, blank_lines) = (tidy(self.text()), blank_lines_at_end(self.text()));
        let rewrites = simpler(&text, format.get().unwrap_or(&Format::default()), *is_validated);
        Box::new(rewrites.map(move |rewrite| {
            Case::new(Self {
                text: LazyLock::new(Box::new(move || rewrite() + &"\n".repeat(blank_lines))),
                guide: Arc::clone(&self.guide),
                unshrunk: Some(unshrunk.clone()),
                solved: OnceLock::new(),
                test: self.test.clone(),
            })
        }))
    }
}

impl fmt::Debug for TextCase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(formatter)
    }
}
