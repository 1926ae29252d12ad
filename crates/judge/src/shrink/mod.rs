//! From a failing input to a smallest one that fails in the same way.

mod by_model;
mod by_running;
mod candidates;

pub use by_model::{piece_count, shrink_by_model};
pub use by_running::shrink_by_running;
pub use candidates::simpler;
