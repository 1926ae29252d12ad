//! What judging a solution comes to: plain values, for a command to print.

mod cause;
mod counterexample;
mod pointers;
mod summary;

pub use cause::{Cause, Clue, Doubt};
pub use counterexample::{Counterexample, OtherFailure};
pub use pointers::{Difference, Frame, Mending, NoEdit, Pointers, SuspectLines};
pub use summary::{Report, Runs};
