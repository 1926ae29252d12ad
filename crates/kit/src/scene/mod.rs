//! What a replay is made of. Problems describe scenes in these words; viewers draw them.
//!
//! | Word | What it is | For instance |
//! | --- | --- | --- |
//! | [`Tile`] | what a cell holds | a block, a pipe, a number, a dormant stem cell |
//! | [`Zone`] | a tinted set of cells; zones may overlap | a dosed row, a charger's range |
//! | [`Piece`] | something that moves and keeps its id | a ball, a shark, a walker |
//! | [`Line`] | a stroke between two cells | a path, a tour, who uses which charger |
//! | [`Mark`] | a ring round a cell, for one step | a hit, a catch, a repeated label |
//!
//! A problem's `story.rs` gives a [`Stage`], and draws each event of the rules with a [`Recorder`].
//! With a mistake the case is played twice, and where the two plays part is found here, for every
//! problem alike.

mod look;
mod pace;
mod parting;
mod play;
mod recorder;
mod replay;
mod stage;
#[cfg(test)]
mod tests;
mod timeline;
mod wording;

pub use look::{Assets, Figure, Line, Mark, Piece, Stroke, Tile, Tone, Zone};
pub use pace::Pace;
pub use parting::Parting;
pub use play::{CellState, Change, Play, Pose, Scene, Step, Travel};
pub use recorder::{Recorder, ZoneId};
pub use replay::{Player, Replay, Wrong};
pub use stage::{MAX_CHANGES, MAX_SIDE, MAX_STEPS, Stage};
pub use timeline::{Content, Layer, Moment, Round, Timeline};
pub use wording::summed;
