//! A solution's source as it was saved, and the copy of it that we mend and build.

mod copy;
mod file;
mod mask;

pub use copy::{Sibling, SourceCopy, pattern};
pub use file::{plain, read, read_bytes, unreadable};
pub use mask::Syntax;
