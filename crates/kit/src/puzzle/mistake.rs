//! Known ways to get a problem wrong.

use crate::base::{Lesson, Rng, Text};

/// A misreading of the statement: the plain rules `R` with a step replaced. Where people write one
/// slip in ways that behave differently, each way is a `Mistake`, and they share a [`Lesson`].
pub struct Mistake<R: ?Sized + 'static> {
    /// What people are told.
    pub lesson: Lesson,
    /// The rules as misread.
    pub rules: &'static R,
}

impl<R: ?Sized> Mistake<R> {
    /// See [`Lesson`] for `id`, `message` and `fix`.
    pub const fn new(id: &'static str, rules: &'static R, message: Text, fix: Text) -> Self {
        Self { lesson: Lesson { id, message, fix }, rules }
    }

    /// The same lesson, for another way of making the mistake.
    #[must_use]
    pub const fn or(mut self, rules: &'static R) -> Self {
        self.rules = rules;
        self
    }
}

impl Lesson {
    /// The mistake, as `rules` make it. Each way of making it has rules of its own.
    pub const fn made_by<R: ?Sized>(self, rules: &'static R) -> Mistake<R> {
        Mistake { lesson: self, rules }
    }
}

/// A mistake that costs time and changes no answer.
pub struct Slowdown<P> {
    /// What people are told.
    pub lesson: Lesson,
    /// A cheap case and a costly one: the same work, except to a solution with the mistake.
    pub pair: fn(&mut Rng) -> [P; 2],
    /// What sets each of the two apart, worded to follow "it took 2 s".
    pub contrast: [Text; 2],
}

/// Something that happens in a case, worded to follow "fails only when".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact(pub Text);

impl Fact {
    /// The true ones among facts given as whether it holds, its English and its Korean.
    pub fn holding(
        facts: impl IntoIterator<Item = (bool, &'static str, &'static str)>,
    ) -> Vec<Self> {
        let holding = facts.into_iter().filter(|&(holds, ..)| holds);
        holding.map(|(_, en, ko)| Self(Text::new(en, ko))).collect()
    }
}
