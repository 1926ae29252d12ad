//! Values turned into strings. The language and the width are arguments: nothing here reads a
//! global, a terminal or a file, or knows a problem by name.

mod escape;
mod layout;
pub mod replay;
pub mod report;
mod shell;
pub mod statement;

pub use escape::{clipped, harmless, legible, safe, shown};
pub use layout::{paragraph, table, wrap};
pub use shell::pasteable;
