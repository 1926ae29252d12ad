//! Running an instrumented solution: the runtimes that it calls, and what passes between them and us.
//!
//! All of it goes through one file in the run's folder. We write its first line, and the runtime
//! adds the rest:
//!
//! ```text
//! STEPS EDIT LENGTH WIDTH SLOT...   the most steps; the chosen edit; how many items to show of a
//!                                   list, and of one inside it; the sites or looks that are on
//! ran STATEMENT...                  those that have run since the last such line
//! look LOOK                         a look that is on has been reached; its variables follow
//! =NAME VALUE                       in JSON: a number, a list, {"pairs": [[key, value]]} or null
//! count LOOK TIMES                  at the end, how often each look was reached
//! steps COUNT                       at the end
//! ```
//!
//! A build with looks has no edits. There an `EDIT` of 1 has each look that is on write
//! `LOOK_MARK` to both of the solution's streams, which tells when each thing was printed.

mod build;
mod meter;
mod program;
mod record;

pub use build::Builder;

/// How many sites, statements or looks a runtime has room for.
pub const SLOTS: usize = 8192;

/// ASCII's record separator, which no solution prints.
const LOOK_MARK: char = '\x1e';
