//! A legal case. `format.rs` reads it, since only a run shows that no equal colonies meet.

use kit::input::Field;
use kit::{Heading, Spot};

pub const SIDE: Field = Field::new("the side N", "한 변의 길이 N", 5..=100);
pub const HOURS: Field = Field::new("the time M", "격리 시간 M", 1..=1000);
pub const COLONIES: Field =
    Field::new("the colony count K", "군집의 수 K", 1..=1000).exam(5..=1000);
pub const SIZE: Field = Field::new("a colony's size", "미생물 수", 1..=10_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colony {
    pub at: Spot,
    pub size: usize,
    pub heading: Heading,
}

/// The colonies are in different cells off the rim, and no two of one size ever meet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quarantine {
    pub side: usize,
    pub hours: usize,
    pub colonies: Vec<Colony>,
    /// The answer, which the run that checks that promise has found anyway.
    pub left: usize,
}
