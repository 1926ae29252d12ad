//! A problem's statement as a document.

mod html;
mod latex;
mod sections;

pub use html::html;
pub use latex::latex;
