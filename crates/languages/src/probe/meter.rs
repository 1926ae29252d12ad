//! A metered build as the judge's [`Metered`].
//!
//! Its runtime maps the exchange file into memory, as 64-bit slots, and we read that while it runs.
//! So a run that hangs, sleeps or is killed needs to do nothing to be seen.
//!
//! ```text
//! 0        the slot of the place that was reached last
//! N        how often that place has been reached
//! N+1 N+2  for each variable of a loop: 1 for a number, 2 for a truth value or 3 for a
//!          collection, and then its value or size. They are written in a loop's first 64 rounds
//!          and in every 251st, a prime, so that a short cycle shows all its values
//! ```

use judge::{Caps, Held, Metered, Place, PlaceRole, Reading, Result, Run};
use sandbox::{Glimpse, Scratch};
use syntax::Meters;

use super::build::Built;
use crate::runner::ProcessRunner;

const SLOT_BYTES: usize = 8;

pub struct MeteredProgram<'a> {
    pub meters: Meters,
    pub built: Built<'a>,
}

impl Metered for MeteredProgram<'_> {
    fn places(&self) -> &[Place] {
        &self.meters.places
    }

    fn run(&self, input: &str, caps: Caps) -> Result<(Run, Vec<Reading>)> {
        let Built { ref program, scratch, token, .. } = self.built;
        let quota = ProcessRunner::new(program, scratch, token).quota(caps);
        let (folder, given) = (Scratch::inside(scratch)?, (input, SLOT_BYTES * self.meters.size));
        let (run, glimpses) =
            sandbox::run_watched(&program.invocation, folder.path(), given, quota, token)?;
        Ok((run, glimpses.iter().map(|glimpse| reading(&self.meters, glimpse)).collect()))
    }
}

/// The solution could have written anything there.
fn reading(meters: &Meters, Glimpse { bytes, memory }: &Glimpse) -> Reading {
    let (words, _) = bytes.as_chunks::<SLOT_BYTES>();
    let at = |slot: usize| words.get(slot).map_or(0, |&word| i64::from_ne_bytes(word));
    let mut reading = Reading { memory: *memory, ..Reading::default() };
    for (index, (place, &slot)) in meters.places.iter().zip(&meters.slots).enumerate() {
        reading.counts.push(at(slot).max(0) as u64);
        reading.place = reading.place.or((at(0) == slot as i64).then_some(index));
        let PlaceRole::Round { variables, .. } = &place.role else { continue };
        for variable in 0..variables.len() {
            let held = match [1, 2].map(|offset| at(slot + 2 * variable + offset)) {
                [1, number] => Held::Number(number),
                [2, truth] => Held::Truth(truth != 0),
                [3, size] => Held::Items(size),
                _ => continue,
            };
            reading.held.insert((index, variable), held);
        }
    }
    reading
}
