//! Python, Java, C and C++ as syntax trees: text in, text out.
//!
//! ```text
//! tree        a parsed source
//! grammar     what a node is, in the same words for every language
//! scope       the variables, their types, and where each can be seen
//! edit        an edit as plain data, and the source with it made
//! slips       the edits that would undo what people get wrong
//! instrument  the source with many edits behind a switch, or with its state recorded
//! patch       an edited source as a diff against the user's file
//! ```

mod carry;
mod edit;
mod grammar;
mod instrument;
mod patch;
mod scope;
mod slips;
#[cfg(test)]
mod tests;
mod tree;

pub use carry::carried_over;
pub use edit::Edit;
pub use instrument::{Instrumented, Probes, Switches};
pub use patch::patch;
pub use slips::{edits, second_edits};
pub use tree::{Dialect, Tree, Unparsed};
