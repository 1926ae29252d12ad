//! The peaks, and the exam's limit on them.

use kit::Spot;
use kit::input::{Error, Reader, SavedPlace};

use super::declared::{Mountain, say};

pub const MOST_PEAKS: usize = 5;

impl Mountain {
    /// The highest cells, row by row.
    pub fn peaks(&self) -> Vec<Spot> {
        let highest = self.heights.cells().iter().max();
        self.heights.find(|height| Some(height) == highest)
    }
}

pub fn check_peaks(case: &Mountain, reader: &mut Reader, header: &SavedPlace) -> Result<(), Error> {
    let peaks = case.peaks().len();
    if peaks > MOST_PEAKS {
        reader.breach_at(header, say::too_many_peaks(MOST_PEAKS, peaks));
    }
    Ok(())
}
