//! The promise that no two colonies of one size meet.

use kit::input::{Error, Reader, SavedPlace};

use super::declared::{Colony, Quarantine, say};
use super::solve::{Tie, microbes_left};

impl Quarantine {
    /// The `colonies` must be in different cells off the rim.
    pub fn new(side: usize, hours: usize, colonies: Vec<Colony>) -> Result<Self, Tie> {
        Ok(Self { left: microbes_left(side, hours, &colonies)?, side, hours, colonies })
    }
}

pub fn check_meetings(
    case: &mut Quarantine,
    reader: &mut Reader,
    header: &SavedPlace,
) -> Result<(), Error> {
    let refusal = |Tie { hour, at, size }| {
        let message = say::equals_meet(hour, size, at.row, at.col);
        reader.reject_at(header, Error::inconsistent(message, say::equals_meet_hint()))
    };
    case.left = microbes_left(case.side, case.hours, &case.colonies).map_err(refusal)?;
    Ok(())
}
