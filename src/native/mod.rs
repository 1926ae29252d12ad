//! Real programs on this machine: what the judge is handed, made of files and processes.
//!
//! ```text
//! system     what differs between Linux, macOS and Windows
//! process    one confined, measured run, on a core of its own (cores, interrupt, scratch)
//! source     a user's file, and the copy of it that is mended
//! language   toolchains, builds and the build cache
//! runner     a built program as the judge's runner (limits, trace)
//! variants   other builds of its source, as the judge's rebuilder
//! saved      counterexamples on disk
//! checker    from a path to a report
//! ```

mod checker;
mod cores;
mod interrupt;
mod language;
mod limits;
mod process;
mod runner;
mod saved;
mod scratch;
mod source;
mod system;
mod trace;
mod variants;

pub use checker::{Checker, Submission};
pub use cores::core_count;
pub use interrupt::{interrupt, is_interrupted, set_outdated};
pub use language::{is_source, source_endings};
pub use system::missing_confinement;
