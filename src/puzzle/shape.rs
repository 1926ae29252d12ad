//! Named kinds of input.

use crate::base::{Rng, Text};

/// A generator, named for what its cases look like.
pub struct Shape<P> {
    /// The name that `gen --shape` takes.
    pub name: &'static str,
    /// What its cases look like, in a line.
    pub about: Text,
    /// Whether the real judge's tests are this hard on a slow solution.
    pub load: Load,
    /// Makes a case of any size in [`Info::sizes`](super::Info::sizes). At one of the
    /// exam's sizes the case is within the exam's limits.
    pub build: fn(&mut Rng, usize) -> P,
}

/// How hard a shape is on a slow solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Load {
    /// Like the real judge's tests: being too slow on it counts.
    Ordinary,
    /// Legal, but harder than the real judge's tests: being slow on it earns a warning at most.
    Harsh,
}
