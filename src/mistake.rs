//! Known ways to get a problem wrong.

use crate::case::Case;
use crate::problem::Puzzle;
use crate::random::Rng;
use crate::scene::{Replay, Request};
use crate::text::Text;

/// How a program's run on one case ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It prints this.
    Answer(i64),
    /// It never ends.
    Endless,
    /// It indexes past the end of a list. In C and C++ it may go on, and print anything.
    Crash,
}

/// What people are told about a mistake.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// Named for the misreading. It appears in JSON and never changes.
    pub id: &'static str,
    /// What the solution does, in a sentence.
    pub message: Text,
    /// What to do instead.
    pub fix: Text,
}

/// A misreading of the statement: the plain rules with a step replaced. Where people write one
/// slip in ways that behave differently, each way is a `Mistake`, and they share a [`Lesson`].
pub struct Mistake<P: Puzzle> {
    /// What people are told.
    pub lesson: Lesson,
    /// The rules as misread.
    pub rules: &'static P::Rules,
}

impl<P: Puzzle> Mistake<P> {
    /// The same lesson, for another way of making the mistake.
    #[must_use]
    pub const fn or(mut self, rules: &'static P::Rules) -> Self {
        self.rules = rules;
        self
    }
}

/// A [`Mistake`] of any problem.
pub trait AnyMistake: Sync {
    /// See [`Mistake::lesson`].
    fn lesson(&self) -> &Lesson;
    /// How a solution with this mistake does on each case of one file.
    fn predict(&self, cases: &[Case]) -> Vec<Outcome>;
    /// Whether it fails `cases[index]`, having been through the cases before.
    fn fails(&self, cases: &[Case], index: usize) -> bool {
        self.predict(&cases[..=index])[index] != Outcome::Answer(cases[index].answer())
    }
    /// Right and mistaken play of `cases[index]`, side by side.
    fn replay(&self, cases: &[Case], index: usize, start: Option<&str>) -> Result<Replay, Text>;
}

impl<P: Puzzle> AnyMistake for Mistake<P> {
    fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    fn predict(&self, cases: &[Case]) -> Vec<Outcome> {
        let cases = Case::all_typed::<P>(cases);
        (0..cases.len()).map(|index| cases[index].play(self.rules, &cases[..index])).collect()
    }

    fn replay(&self, cases: &[Case], index: usize, start: Option<&str>) -> Result<Replay, Text> {
        let cases = Case::all_typed::<P>(cases);
        cases[index].replay(&Request { earlier: &cases[..index], start, mistake: Some(self) })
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

/// A [`Slowdown`] of any problem.
pub trait AnySlowdown: Sync {
    /// See [`Slowdown::lesson`].
    fn lesson(&self) -> &Lesson;
    /// See [`Slowdown::pair`].
    fn pair(&self, rng: &mut Rng) -> [Case; 2];
    /// See [`Slowdown::contrast`].
    fn contrast(&self) -> &[Text; 2];
}

impl<P: Puzzle> AnySlowdown for Slowdown<P> {
    fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    fn pair(&self, rng: &mut Rng) -> [Case; 2] {
        (self.pair)(rng).map(Case::new)
    }

    fn contrast(&self) -> &[Text; 2] {
        &self.contrast
    }
}

/// Something that happens in a case, worded to follow "fails only when".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact(pub Text);
