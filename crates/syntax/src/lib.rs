//! Edits and probes on syntax trees: text in, text out. A language is a [`Grammar`], and none is
//! known here by name.
//!
//! ```text
//! kind        the sorts of node
//! grammar     the table that describes a language
//! tree        a parsed source
//! classify    what a node is, in the same words for every language
//! scope       the variables, their types, and where each can be seen
//! edit        an edit as plain data, and the source with it made
//! slips       the edits that would undo what people get wrong
//! instrument  the source with many edits behind a switch, or with its state or time recorded
//! bad_value   the variable that a line crashed on, and where its value came from
//! patch       an edited source as a diff against the user's file
//! lexicon     comments and strings; what follows needs no more than that, and no grammar
//! highlight   a source as coloured tokens
//! macros      those that stand for the head of a loop, written out and put back
//! revision    another version of a source, as changes that can be made one by one
//! reply       the versions that a chat's reply may mean
//! ```

mod bad_value;
mod carry;
mod classify;
mod edit;
mod grammar;
mod highlight;
mod instrument;
mod kind;
mod lexicon;
mod macros;
mod patch;
mod reply;
mod revision;
mod scope;
mod slips;
#[cfg(test)]
mod tests;
mod tree;

pub use bad_value::bad_value;
pub use carry::carried_over;
pub use edit::{Edit, described};
pub use grammar::{
    Blocks, CompileTime, Copies, FixedArray, Grammar, Library, Maps, Null, Probing, Rules,
    Spelling, Variables, Words,
};
pub use highlight::{Class, tokens};
pub use instrument::{Instrumented, Meters, Probes, Switches};
pub use kind::Kind;
pub use lexicon::{C_LIKE, C_LIKE_BY_LINES, Layout, Lexicon, PLAIN, PYTHON_LIKE, mask};
pub use macros::Macros;
pub use patch::patch;
pub use reply::{Readings, Reply};
pub use revision::{MOST_STATEMENTS, Revision};
pub use slips::{edits, second_edits};
pub use tree::{Tree, Unparsed};
