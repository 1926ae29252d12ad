//! The promise that every brick rests on another or on the floor.

use kit::Spot;
use kit::input::Error;

use super::declared::{COLS, say};

pub const MOST_COLS: usize = *COLS.sizes().end();

pub fn check_support(earlier: &[u8], _: Spot, brick: u8, &cols: &usize) -> Result<(), Error> {
    let above = earlier.len().checked_sub(cols).map_or(0, |index| earlier[index]);
    if brick == 0 && above != 0 {
        return Err(Error::inconsistent(say::floating(), say::floating_hint()));
    }
    Ok(())
}
