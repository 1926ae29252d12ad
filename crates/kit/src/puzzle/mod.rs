//! The kit that a built-in problem is made with.
//!
//! A problem implements [`Puzzle`] for the type of its cases. Everything outside `problems/` sees it
//! as an [`AnyPuzzle`], with the types erased.

mod case;
mod definition;
mod dispute;
mod erased;
mod info;
mod mistake;
mod shape;
pub mod shrink;
mod site;

pub use case::{AnyCase, Case};
pub use definition::{Progress, Puzzle, Request, parse};
pub use dispute::Dispute;
pub use erased::{AnyDispute, AnyMistake, AnyPuzzle, AnyShape, AnySlowdown};
pub use info::{Info, Statement, in_symbols};
pub use mistake::{Fact, Mistake, Slowdown};
pub use shape::{LIMITS_SHAPE, Load, Shape};
pub use site::{Allowance, Site};
