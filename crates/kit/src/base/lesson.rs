//! What people are told about a mistake.

use super::text::Text;

/// A mistake in words. The judge reports it, and a replay shows it.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// Named for the misreading. It appears in JSON and never changes.
    pub id: &'static str,
    /// What the solution does, in a sentence.
    pub message: Text,
    /// What to do instead.
    pub fix: Text,
}
