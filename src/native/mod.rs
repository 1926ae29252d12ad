//! Real programs on this machine: what the judge is handed, made of files and processes.
//!
//! ```text
//! system      what differs between Linux, macOS and Windows
//! process     one confined, measured run (cores, interrupt, run_files, scratch, watchdog)
//! confinement what may run confined here, and what that is seen to refuse (escape)
//! runner      a built program as the judge's runner (limits, trace)
//! warm        many runs in one process
//! probe       what an instrumented solution calls, and what it records
//! source      a user's file, and the copy of it that is mended
//! language    toolchains, builds and the build cache
//! smoke_test  whether each toolchain builds and runs a tiny program
//! variants    other builds of a source, as the judge's rebuilder
//! submission  from a path or a command to a solution that runs
//! editable    a source that the judge can edit and probe
//! folder      a problem that is a folder of programs and tests
//! saved       counterexamples on disk
//! checker     from there to a report
//! ```

mod checker;
mod confinement;
mod cores;
mod editable;
mod escape;
mod folder;
mod interrupt;
mod language;
mod limits;
mod probe;
mod process;
mod run_files;
mod runner;
mod saved;
mod scratch;
mod smoke_test;
mod source;
mod submission;
mod system;
mod trace;
mod variants;
mod warm;
mod watchdog;

pub use checker::Checker;
pub use confinement::{doubt, exemptions, guarantees, tell_gaps};
pub use cores::core_count;
pub use folder::{FolderProblem, Library, Listed, ProblemFiles, Validity, is_problem_folder};
pub use interrupt::{interrupt, is_interrupted, is_outdated, set_outdated};
pub use language::{Outline, is_source, mended, source_endings};
pub use smoke_test::{Health, SmokeTest, smoke_tests};
pub use submission::Submission;
pub use system::{Guarantee, has_own_console, split_command};
