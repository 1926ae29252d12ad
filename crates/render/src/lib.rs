//! Values turned into strings. The language and the width are arguments: nothing here reads a
//! global, a terminal or a file, or knows a problem by name.

mod escape;
mod layout;
pub mod live;
mod markup;
pub mod prompt;
pub mod replay;
pub mod report;
mod shell;
pub mod statement;

pub use escape::{clipped, escaped, escaped_name, escaped_path, escaped_text};
pub use layout::{paragraph, table, wrap};
pub use shell::pasteable;
