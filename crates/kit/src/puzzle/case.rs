//! A case of any problem.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

/// All that every case can do, whether it has a type of its own or is only text.
pub trait AnyCase: Any + Debug + Send + Sync {
    /// Appends the case in the judge's format, without a case count.
    fn write(&self, out: &mut String);

    /// Strictly simpler cases, the largest cuts first. They need not all be legal.
    fn shrink(&self) -> Box<dyn Iterator<Item = Case> + '_>;
}

/// A case with its type erased. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Case(Arc<dyn AnyCase>);

impl Case {
    /// Erases the type of `case`.
    pub fn new(case: impl AnyCase) -> Self {
        Self(Arc::new(case))
    }

    /// The case that [`new`](Self::new) was given.
    ///
    /// # Panics
    /// If it belongs to another problem. No input can cause that, only a caller's mix-up.
    pub fn downcast<C: AnyCase>(&self) -> &C {
        let case: &dyn Any = &*self.0;
        case.downcast_ref().expect("a case stays with its own problem")
    }

    /// See [`AnyCase::write`].
    pub fn write(&self, out: &mut String) {
        self.0.write(out);
    }

    /// See [`AnyCase::shrink`].
    pub fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        self.0.shrink()
    }

    /// The case in the judge's format, without a case count.
    pub fn text(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text
    }

    /// How many numbers and words its text has.
    pub fn token_count(&self) -> usize {
        self.text().split_ascii_whitespace().count()
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.text() == other.text()
    }
}
