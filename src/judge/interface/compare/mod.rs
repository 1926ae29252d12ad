//! Reading a solution's output against the right answers.

mod comparison;
mod labels;
mod lines;
mod mismatch;
#[cfg(test)]
mod tests;

pub use comparison::{Comparison, Flaw, compare, extra_lines};
pub use mismatch::Mismatch;
