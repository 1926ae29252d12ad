//! A source with code added: many edits behind a switch, probes that record its state, or meters.
//!
//! Each calls a small runtime, which its language supplies. The first two count *steps*: the rounds
//! of loops and the calls of functions. A run is ended after a given number, so an endless loop
//! costs microseconds and no process.
//!
//! What is added may not compile, since our idea of types is rough. So each *piece*, an edit or a
//! probe, has lines of its own, and one that the compiler complains of can be left out.

mod meters;
mod plan;
mod probes;
mod switches;
mod writer;

use std::ops::RangeInclusive;

pub use meters::Meters;
pub use probes::Probes;
pub use switches::Switches;
pub(super) use switches::is_switchable;

pub struct Instrumented {
    pub code: String,
    /// Lines of `code` and the pieces that they belong to, each range before those that hold it.
    owners: Vec<(RangeInclusive<usize>, Vec<usize>)>,
}

impl Instrumented {
    /// The pieces to blame for an error at this line.
    pub fn pieces_at(&self, line: usize) -> &[usize] {
        let owner = self.owners.iter().find(|(lines, _)| lines.contains(&line));
        owner.map_or(&[], |(_, pieces)| pieces)
    }
}
