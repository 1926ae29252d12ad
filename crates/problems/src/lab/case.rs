//! What the numbers of a laboratory mean.

use std::ops::RangeInclusive;

use super::declared::Lab;

pub const EMPTY: u8 = 0;
pub const WALL: u8 = 1;
pub const VIRUS: u8 = 2;

pub const VIRUSES: RangeInclusive<usize> = 2..=10;
pub const NEW_WALLS: usize = 3;

impl Lab {
    pub fn count(&self, kind: u8) -> usize {
        self.cells.count(|&cell| cell == kind)
    }
}
