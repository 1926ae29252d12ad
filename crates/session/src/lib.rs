//! A request in, events out.

pub mod checker;
pub mod folder;
pub mod saved;

pub use checker::Checker;
pub use folder::{FolderProblem, Library, Listed, ProblemFiles, Validity, is_problem_folder};
