//! Exact, fast solvers for grid-simulation problems from Samsung's software test.
//!
//! Seven of the problems are modules, each with a typed case, a `parse` for the judge's input format and a
//! `solve`. A case that exists is legal, so solving cannot fail.
//!
//! ```
//! use gridjudge::pinball;
//!
//! let input = "1\n3\n0 0 3\n0 0 0\n0 0 0\n";
//! let boards = pinball::parse(input.as_bytes())?.value;
//! let game = pinball::solve(&boards[0]).expect("the board has an empty cell");
//! assert_eq!(game.score, 3);
//! # Ok::<(), gridjudge::Error>(())
//! ```
//!
//! Bad input gives an [`Error`] with a kind, a position, and a message in English or Korean:
//!
//! ```
//! use gridjudge::{ErrorKind, Lang, fishing};
//!
//! let error = fishing::parse("2 2 1\n1 1 0 5 1\n".as_bytes()).unwrap_err();
//! assert_eq!(error.kind(), ErrorKind::OutOfRange);
//! assert_eq!(error.to_string(), "2:7: the heading d must be from 1 to 4, but is 5");
//! assert!(error.message(Lang::Korean).contains("방향"));
//! ```
//!
//! Rows and columns count from 0 at the top left throughout the library, whatever the input
//! format does. With `default-features = false` the command line's dependencies stay out.

#![warn(missing_docs)]

pub use kit::input::{Error, ErrorKind, Parsed, Position, Warning};
pub use kit::{Heading, Lang};
pub use problems::{cells, charging, dessert, film, fishing, fugitive, pinball};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct ManualExamples;
