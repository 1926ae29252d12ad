//! The judge's reports as text for a terminal, JSON, a spreadsheet, Markdown and a page.

pub mod activity;
pub mod csv;
pub(crate) mod findings;
pub mod html;
pub mod json;
pub mod markdown;
mod next;
pub(crate) mod proposals;
pub(crate) mod results;
mod style;
mod subject;
pub mod table;
pub mod terminal;
mod week;
mod week_table;

pub use findings::longer_budget;
pub(crate) use markdown::fence;
pub use results::{Code, Entry, Obstacle, Results, Unsupported, first_error};
pub use subject::Subject;
