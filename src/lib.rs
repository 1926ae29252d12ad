//! Exact, fast solvers for grid-simulation problems from Samsung's software test.
//!
//! Each problem is a module with a typed case, a `parse` for the judge's input format and a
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

// The binary's tests share a toy replay with ours, so it names this crate as they do.
#[cfg(all(test, feature = "cli"))]
extern crate self as gridjudge;

// Each folder uses only those before it: base, input, scene, puzzle, problems, judge, render,
// syntax, native.
mod base;
mod input;
#[cfg(feature = "cli")]
#[doc(hidden)]
mod judge;
#[cfg(feature = "cli")]
#[doc(hidden)]
mod native;
mod problems;
mod puzzle;
#[cfg(feature = "cli")]
#[doc(hidden)]
mod render;
mod scene;
#[cfg(feature = "cli")]
mod syntax;

pub use base::{Heading, Lang};
pub use input::{Error, ErrorKind, Parsed, Position, Warning};
pub use problems::{cells, charging, dessert, film, fishing, fugitive, pinball};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct ManualExamples;

/// What the `gridjudge` binary, the tests and the benchmarks are built from. Not part of the
/// library's interface: any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::base::*;
    pub use crate::input::{Diagnostic, Field, Format, Place, Reader, write_grid, write_line};
    pub use crate::problems::catalogue;
    pub use crate::puzzle::*;

    #[cfg(feature = "cli")]
    pub mod judge {
        pub use crate::judge::*;
    }

    #[cfg(feature = "cli")]
    pub mod native {
        pub use crate::native::*;
    }

    #[cfg(feature = "cli")]
    pub mod render {
        pub use crate::render::*;
    }

    pub mod scene {
        pub use crate::scene::*;
    }
}
