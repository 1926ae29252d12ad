//! The cores, and the limits on them.

use kit::Spot;
use kit::input::{Error, Reader, SavedPlace};

use super::declared::{Chip, say};

pub const MOST_CORES: usize = 12;

impl Chip {
    pub fn cores(&self) -> Vec<Spot> {
        self.cells.find(|&cell| cell == 1)
    }

    /// The cores that need a wire, row by row.
    pub fn inner_cores(&self) -> Vec<Spot> {
        self.cores().into_iter().filter(|at| !at.is_on_rim(self.cells.rows())).collect()
    }
}

pub fn check_cores(chip: &Chip, reader: &mut Reader, header: &SavedPlace) -> Result<(), Error> {
    let count = chip.cores().len();
    let message = || say::core_count(MOST_CORES, count);
    if chip.inner_cores().len() > MOST_CORES {
        let error = Error::inconsistent(message(), say::core_count_hint(MOST_CORES));
        return Err(reader.reject_at(header, error));
    }
    if !(1..=MOST_CORES).contains(&count) {
        reader.breach_at(header, message());
    }
    Ok(())
}
