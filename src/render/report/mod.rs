//! The judge's reports as text for a terminal, JSON, a spreadsheet and a page.

pub mod csv;
pub mod html;
pub mod json;
mod pointers;
mod results;
pub mod table;
pub mod terminal;

pub use results::{Entry, Obstacle, Results};
