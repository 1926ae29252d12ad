//! Fishing in O(1) per living shark and second.
//!
//! Unfold a shark's trip to the far wall and back, and it is a walk round a cycle of 2(n − 1)
//! steps. The shark is then a *phase* on that cycle, and a second's swim is one addition:
//!
//! ```text
//!   column   0   1   2   3        n = 4, so the cycle has 6 steps.
//!   phase    0 → 1 → 2 → 3        The position is the smaller of the phase
//!              ↖ 5 ← 4 ↙          and 6 − phase.
//! ```
//!
//! The living stay in compact arrays, largest first. Each second they claim their new cells in that
//! order, so a shark that finds its cell claimed has met a larger one and is dropped: no sizes are
//! compared, and the pond is never scanned. The same pass notes who is nearest the angler's hook.
//!
//! The arithmetic has no branches and fits 16 bits, so the compiler does it 8 or 16 sharks at a
//! time. What is left is one load and one store for each claim. Sharks carry no names: a caught
//! one's cycle is wound back to the cell that it started in, which was its alone.

mod claims;
mod cycles;
mod lanes;
mod school;
#[cfg(test)]
mod tests;

use kit::Vectors;
use kit::puzzle::Progress;
use school::School;

use super::case::Pond;

/// All that the angler caught.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Haul {
    /// The answer: the sum of the sizes.
    pub total: u64,
    /// From the first column to the last.
    pub catches: Vec<Catch>,
}

/// One shark caught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Catch {
    /// Its index in [`Pond::sharks`].
    pub shark: usize,
    /// The row where it was caught.
    pub row: usize,
    /// The column where it was caught, which is also the number of seconds gone by.
    pub col: usize,
    /// Its size.
    pub size: u32,
}

pub(super) fn haul(pond: &Pond, vectors: Vectors, progress: Progress<'_>) -> Haul {
    let (mut school, first) = School::new(pond);
    let (mut homes, mut spots) = (Vec::new(), Vec::new());
    for col in 1..pond.cols() {
        if school.is_empty() {
            break;
        }
        if let Some(hooked) = school.swim_and_eat(col, vectors) {
            homes.push(school.land(hooked.index, col));
            spots.push((hooked.row, col));
        }
        progress(col, pond.cols());
    }
    let first = first.map(|shark| (shark, (pond.shark(shark).row, 0)));
    let later = school.identify(pond, &homes).into_iter().zip(spots);
    let catch = |(shark, (row, col))| Catch { shark, row, col, size: pond.shark(shark).size };
    let catches: Vec<_> = first.into_iter().chain(later).map(catch).collect();
    Haul { total: catches.iter().map(|catch| u64::from(catch.size)).sum(), catches }
}
