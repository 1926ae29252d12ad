//! Short forms for a problem's tables of mistakes and facts.

use crate::mistake::{Fact, Lesson, Mistake};
use crate::problem::Puzzle;
use crate::text::Text;

impl<P: Puzzle> Mistake<P> {
    /// See [`Lesson`] for `id`, `message` and `fix`.
    pub(super) const fn new(
        id: &'static str,
        rules: &'static P::Rules,
        message: Text,
        fix: Text,
    ) -> Self {
        Self { lesson: Lesson { id, message, fix }, rules }
    }
}

impl Fact {
    /// The true ones among facts given as whether it holds, its English and its Korean.
    pub(super) fn holding(
        facts: impl IntoIterator<Item = (bool, &'static str, &'static str)>,
    ) -> Vec<Self> {
        facts
            .into_iter()
            .filter(|&(holds, ..)| holds)
            .map(|(_, en, ko)| Self(Text::new(en, ko)))
            .collect()
    }
}
