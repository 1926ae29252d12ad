//! What a problem is made with, and the values that every other crate speaks in.
//!
//! Each module uses only those before it: the plain values here at the top, [`input`], [`scene`]
//! and [`puzzle`].

mod base;
pub mod input;
pub mod puzzle;
pub mod scene;

pub use base::*;
