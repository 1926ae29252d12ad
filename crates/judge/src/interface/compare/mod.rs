//! Reading a solution's output against the right answers.

mod comparison;
mod labels;
mod lines;
mod mismatch;
#[cfg(test)]
mod tests;
mod verbatim;

pub use comparison::{Comparison, Flaw, compare, has_extra_output};
pub use mismatch::Mismatch;
pub use verbatim::compare_verbatim;
