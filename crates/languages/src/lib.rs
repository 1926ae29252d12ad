//! From a source file to a solution that the judge can run, edit and probe.

pub mod editable;
pub mod language;
pub mod limits;
pub mod probe;
pub mod runner;
pub mod smoke_test;
pub mod source;
pub mod submission;
pub mod trace;
pub mod variants;
pub mod warm;

pub use language::{Outline, is_source, mended, source_endings};
pub use smoke_test::{Health, SmokeTest, smoke_tests};
pub use submission::Submission;
