//! Named kinds of input.

use crate::case::Case;
use crate::problem::Puzzle;
use crate::random::Rng;
use crate::text::Text;

/// A generator, named for what its cases look like.
pub struct Shape<P> {
    /// The name that `gen --shape` takes.
    pub name: &'static str,
    /// What its cases look like, in a line.
    pub about: Text,
    /// Whether the real judge's tests are this hard on a slow solution.
    pub load: Load,
    /// Makes a case of any size in [`Info::sizes`](crate::problem::Info::sizes). At one of the
    /// exam's sizes the case is within the exam's limits.
    pub build: fn(&mut Rng, usize) -> P,
}

/// How hard a shape is on a slow solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Load {
    /// Like the real judge's tests: being too slow on it counts.
    Ordinary,
    /// Legal, but harder than the real judge's tests: being slow on it only earns a warning.
    Harsh,
}

/// A [`Shape`] of any problem.
pub trait AnyShape: Sync {
    /// See [`Shape::name`].
    fn name(&self) -> &'static str;
    /// See [`Shape::about`].
    fn about(&self) -> &Text;
    /// See [`Shape::load`].
    fn load(&self) -> Load;
    /// See [`Shape::build`].
    fn build(&self, rng: &mut Rng, size: usize) -> Case;
}

impl<P: Puzzle> AnyShape for Shape<P> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn about(&self) -> &Text {
        &self.about
    }

    fn load(&self) -> Load {
        self.load
    }

    fn build(&self, rng: &mut Rng, size: usize) -> Case {
        Case::new((self.build)(rng, size))
    }
}

/// For shrinkers: `items` without a run of them, from each half down to each single item.
pub fn without_runs<T: Clone>(items: Vec<T>) -> impl Iterator<Item = Vec<T>> {
    let count = items.len();
    let lengths = std::iter::successors(Some(count.div_ceil(2)), |&length| {
        (length > 1).then(|| length.div_ceil(2))
    });
    let runs = lengths.flat_map(move |length| {
        (0..count).step_by(length.max(1)).map(move |start| start..count.min(start + length))
    });
    runs.map(move |run| [&items[..run.start], &items[run.end..]].concat())
}
