//! The inputs that a solution is tried on. All come from the problem and from fixed seeds.

mod fixed;
mod list;
mod random;
mod witness;

pub use fixed::{Suite, largest};
pub use random::{low_files, simplified_files};
pub use witness::{Witness, witnesses};
