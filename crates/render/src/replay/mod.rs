//! Replays as text frames, a web page and an SVG, and what those share with the terminal player.

mod drawing;
pub mod glyph;
pub mod html;
pub mod plain;
pub mod route;
pub mod svg;
#[cfg(test)]
mod tests;
mod titled;
pub mod words;

pub use titled::TitledReplay;
