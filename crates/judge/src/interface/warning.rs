//! What is worth knowing about a solution, apart from its verdict.

use kit::{Lesson, Text, text};

#[derive(Clone, Debug)]
pub struct Warning {
    /// It appears in JSON and never changes.
    pub id: &'static str,
    pub message: Text,
}

/// For a mistake that the solution has besides the one behind its counterexample.
impl From<Lesson> for Warning {
    fn from(Lesson { id, message, fix }: Lesson) -> Self {
        Self { id, message: text!("{message} {fix}", "{message} {fix}"; message, fix) }
    }
}
