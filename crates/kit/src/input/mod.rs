//! From the bytes of a file, as people really save it, to numbers with positions.
//!
//! ```text
//! source    bytes -> lines, a buffer at a time
//! clean     a tidy line -> numbers, fast; declines anything else
//! words     any line -> words -> numbers; finds every fault
//! reader    what a problem calls: tries `clean`, falls back on `words`
//! grid      rows of numbers or letters -> a Grid
//! framing   titles, the case count, and what may follow the last case
//! ```
//!
//! `clean` never reports an error and never accepts a line that `words` would read otherwise, so
//! it changes the speed and nothing else.

mod clean;
mod error;
mod field;
mod framing;
mod grid;
mod reader;
mod source;
mod words;
mod write;

pub use error::{Diagnostic, Error, ErrorKind, Place, Position, Warning};
pub use field::Field;
pub use framing::{Format, Parsed, read_cases, reread};
pub use reader::{Reader, SavedPlace};
pub use write::{write_grid, write_line, write_number};
