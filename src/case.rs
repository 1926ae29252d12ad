//! A case of any problem.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use crate::mistake::{Fact, Outcome};
use crate::problem::Puzzle;

/// A legal case with its type erased. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Case(Arc<dyn AnyCase>);

impl Case {
    /// Erases the type of `case`.
    pub fn new(case: impl Puzzle) -> Self {
        Self(Arc::new(case))
    }

    /// The typed case.
    ///
    /// # Panics
    /// If it belongs to another problem. No input can cause that, only a caller's mix-up.
    pub fn typed<P: Puzzle>(&self) -> &P {
        let case: &dyn Any = &*self.0;
        case.downcast_ref().expect("a case stays with its own problem")
    }

    /// [`typed`](Self::typed) for each of `cases`.
    pub fn all_typed<P: Puzzle>(cases: &[Self]) -> Vec<&P> {
        cases.iter().map(Self::typed).collect()
    }

    /// The answer, by the fast solver.
    pub fn answer(&self) -> i64 {
        self.0.answer()
    }

    /// The answer, by the plain rules.
    pub fn play(&self) -> Outcome {
        self.0.play_plainly()
    }

    /// Appends the case in the judge's format, without a case count.
    pub fn write(&self, out: &mut String) {
        self.0.append(out);
    }

    /// See [`Puzzle::shrink`].
    pub fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        self.0.simpler()
    }

    /// See [`Puzzle::facts`].
    pub fn facts(&self) -> Vec<Fact> {
        self.0.list_facts()
    }

    /// See [`Puzzle::is_disputed`].
    pub fn is_disputed(&self) -> bool {
        self.0.disputed()
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

/// The object-safe face of [`Puzzle`]. Its names differ so that typed code finds no ambiguity.
trait AnyCase: Any + Debug + Send + Sync {
    fn answer(&self) -> i64;
    fn play_plainly(&self) -> Outcome;
    fn append(&self, out: &mut String);
    fn simpler(&self) -> Box<dyn Iterator<Item = Case> + '_>;
    fn list_facts(&self) -> Vec<Fact>;
    fn disputed(&self) -> bool;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<P: Puzzle> AnyCase for P {
    fn answer(&self) -> i64 {
        self.solve(&mut |_, _| ())
    }

    fn play_plainly(&self) -> Outcome {
        self.play(P::RULES, &[])
    }

    fn append(&self, out: &mut String) {
        self.write(out);
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Case> + '_> {
        Box::new(self.shrink().map(Case::new))
    }

    fn list_facts(&self) -> Vec<Fact> {
        self.facts()
    }

    fn disputed(&self) -> bool {
        self.is_disputed()
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
