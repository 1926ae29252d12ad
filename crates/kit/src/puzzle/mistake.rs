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
