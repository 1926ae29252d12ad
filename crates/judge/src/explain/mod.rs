//! From the smallest failure to its cause, or to the honest statement that none is known.

mod behaviour;
mod cause;
mod clues;
mod diagnose;
mod fresh_inputs;
mod generic;
pub mod lessons;
mod models;
mod runaway;
mod sanitizer;
mod several;
mod stack;
pub mod symptom;

pub use behaviour::always_crashes;
pub use cause::{Explanation, explain, explain_briefly};
pub use models::Models;
pub use runaway::is_vague;
pub use several::other_causes;
