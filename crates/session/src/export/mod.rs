//! A problem in the formats that other tools read.
//!
//! [`selection`] chooses the tests, a format lays them out as files, and [`folder`] writes those.

pub mod cph;
pub mod folder;
pub mod icpc;
pub mod oj;
mod plan;
pub mod selection;
mod statement;

pub use plan::Caution;
