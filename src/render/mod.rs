//! Values turned into strings. The language and the width are arguments: nothing here reads a
//! global, a terminal or a file, or knows a problem by name.

mod escape;
mod layout;
pub mod replay;
mod shell;

pub use escape::{harmless, shown};
pub use layout::{paragraph, table, wrap};
pub use shell::pasteable;
