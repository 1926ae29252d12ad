//! The kit that a built-in problem is made with.
//!
//! A problem implements [`Problem`] and [`Story`] for the type of its cases, and its `problem.toml`
//! gives [`Declared`]. Together they make it a [`Puzzle`]. Other crates see it as an [`AnyPuzzle`],
//! with the types erased.

mod case;
mod definition;
mod dispute;
mod erased;
mod events;
mod info;
mod mistake;
mod problem;
mod shape;
pub mod shrink;
mod site;

pub use case::{AnyCase, Case};
pub use definition::{Progress, Puzzle, Request, parse};
pub use dispute::Dispute;
pub use erased::{AnyDispute, AnyMistake, AnyPuzzle, AnyShape, AnySlowdown};
pub use info::{Info, Statement, in_symbols};
pub use mistake::{Fact, Mistake, Slowdown};
pub use problem::{Declared, Happening, Problem, Story, Watch};
pub use shape::{LIMITS_SHAPE, Load, Shape};
pub use site::{Allowance, Site};
