//! The values that every other folder speaks in. Nothing here knows of a problem.

mod answer;
mod breadth_first;
mod changed;
mod direction;
mod grid;
mod lesson;
mod particle;
mod partners;
mod phrase;
mod random;
mod ranking;
mod spot;
mod text;
mod units;
mod vectors;

pub use answer::{Answer, Outcome};
pub use breadth_first::BreadthFirst;
pub use changed::changed_part;
pub use direction::{Direction, Heading};
pub use grid::Grid;
pub use lesson::Lesson;
pub use partners::are_partners;
pub use phrase::Phrase;
pub use random::Rng;
pub use ranking::{Criterion, Ranking, Reason};
pub use spot::Spot;
pub use text::{Lang, Text, counted, listed, text};
pub use units::{MB, seconds};
pub use vectors::Vectors;
#[cfg(target_arch = "x86_64")]
pub use vectors::avx2;
