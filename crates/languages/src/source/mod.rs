//! A solution's source as it was saved, and the copy of it that we adapt and build.

mod anonymous;
mod copy;
mod file;
mod local_io;
mod outline;
mod siblings;

pub use anonymous::{anonymous, without_paths};
pub use copy::{Sibling, SourceCopy, pattern};
pub use file::{normalized, read, read_bytes, unreadable};
pub use local_io::{FileCalls, WRITING_MODE};
pub use outline::Outline;
