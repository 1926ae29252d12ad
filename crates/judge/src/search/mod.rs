//! Looking for an input on which a solution fails: small ones first, then the exam's limits.

mod disputed;
mod given;
mod hang;
mod harsh;
mod listed;
mod options;
mod plan;
mod settle;
mod slow_tool;
mod slowdown;
mod state;

pub use options::{Given, Options};
pub use plan::search;
pub use state::Outcome;
