//! Which problem a command line names; and which a file solves, and whose it is, by its path and
//! its opening comments.
//!
//! ```text
//! spelling   one form for all the ways in which a name is spelt
//! words      a name as numbers, Latin words and Hangul words
//! sites      the words for each judge's site
//! numbers    which numbers could be a problem's, and which are dates
//! namesakes  the problems that have one number
//! typed      the problems that a typed name fits
//! argument   which of a command's arguments name the problem
//! unknown    what to say of a name that fits no problem
//! common     words that name neither a problem nor a person
//! part       one part of a path, and the titles and ids in it
//! mention    what one part says, and how much that weighs
//! problem    what the whole path says, nearest the file first
//! member     what is left of a path once the problem is taken out
//! ```

mod argument;
mod common;
mod member;
mod mention;
mod namesakes;
mod numbers;
mod part;
mod problem;
mod sites;
pub mod spelling;
#[cfg(test)]
mod tests;
mod typed;
pub mod unknown;
mod words;

pub use argument::{may_name_problem, take_built_in};
pub use member::members;
pub use mention::{Meaning, Other};
pub use problem::{Naming, name};
