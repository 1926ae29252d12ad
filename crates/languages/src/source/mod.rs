//! A solution's source as it was saved, and the copy of it that we adapt and build.

mod copy;
mod file;
mod local_io;
mod mask;
mod outline;
mod siblings;

pub use copy::{Sibling, SourceCopy, pattern};
pub use file::{normalized, read, read_bytes, unreadable};
pub use local_io::{FileCalls, WRITING_MODE};
pub use mask::{C_LIKE, Lexicon};
pub use outline::Outline;
