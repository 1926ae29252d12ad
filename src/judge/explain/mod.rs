//! From the smallest failure to its cause, or to the honest statement that none is known.

mod cause;
mod clues;
mod diagnose;
mod fresh_inputs;
mod generic;
pub mod lessons;
mod models;
mod stack;
mod symptom;

pub use cause::explain;
