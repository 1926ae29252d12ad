//! The kit that a built-in problem is made with.
//!
//! A problem implements [`Puzzle`] and [`Story`] for the type of its cases, and its `problem.toml`
//! gives [`Declared`]. Other crates see it as an [`AnyPuzzle`], with the types erased.

mod case;
mod definition;
mod dispute;
mod erased;
mod events;
mod info;
mod layout;
mod mistake;
mod request;
mod shape;
pub mod shrink;
mod site;

pub use case::{AnyCase, Case};
pub use definition::{Declared, Happening, Progress, Puzzle, Story, Watch, parse};
pub use dispute::Dispute;
pub use erased::{AnyDispute, AnyMistake, AnyPuzzle, AnyShape, AnySlowdown};
pub use info::{Info, Statement};
pub use layout::{Layout, Part, Size, Word};
pub use mistake::{Fact, Mistake, Slowdown};
pub use request::Request;
pub use shape::{LIMITS_SHAPE, Load, Shape};
pub use site::{Allowance, Site};
