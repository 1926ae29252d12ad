//! The judge's reports as text for a terminal, JSON, a spreadsheet, Markdown and a page.

pub mod csv;
pub(crate) mod findings;
pub mod html;
pub mod json;
pub mod markdown;
pub(crate) mod proposals;
mod results;
mod style;
mod subject;
pub mod table;
pub mod terminal;
mod week;
mod week_table;

pub(crate) use markdown::fence;
pub use results::{Entry, Obstacle, Results, Unsupported};
pub use subject::Subject;
