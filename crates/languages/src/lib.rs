//! From a source file to a solution that the judge can run, edit and probe.
//!
//! A language is a folder that fills in a `Language`, and a line in `registry`. Nothing outside
//! those folders knows one by name.
//!
//! ```text
//! language    what there is to know of one (runtime, messages)
//! source      a file as it was saved, and the copy that is adapted and built
//! build       finding tools, and running them
//! submission  a file or a command as the judge's solution (runner, variants)
//! editable    a file as something to edit and watch (probe)
//! revised     a file with another version's changes
//! tagged      a problem's own programs
//! smoke_test  whether each language works here
//! ```

mod brief_first;
mod build;
mod editable;
mod language;
mod messages;
mod probe;
mod registry;
mod revised;
mod runner;
mod runtime;
mod smoke_test;
mod source;
mod submission;
mod tagged;
#[cfg(test)]
mod tests;
mod variants;

// The languages.
mod c;
mod command;
mod java;
mod javascript;
mod kotlin;
mod python;
mod rust;

// What several of them share.
mod jvm;
mod native;

pub use build::{Cache, Key};
pub use editable::{locate, with_stepper};
pub use messages::read_trace;
pub use registry::{adapted, guess_extension, is_source, names, source_endings, spelling};
pub use revised::Revisable;
pub use smoke_test::{Health, SmokeTest, smoke_tests};
pub use source::{Outline, normalized, read as read_source, unreadable, without_paths};
pub use submission::{Built, Purpose, Submission};
pub use tagged::{Executable, TaggedSource};
