//! The counterexamples that are kept between runs.

mod folder;
mod label;

pub use folder::SavedInputs;
