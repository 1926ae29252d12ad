//! Smaller legal towns: a shorter side, more cafes of kind 1, lower kinds.

use super::case::{KINDS, SIDE, Town};
use crate::base::Grid;
use crate::puzzle::shrink::{Cut, spans};

pub(super) fn simpler(town: &Town) -> impl Iterator<Item = Town> + '_ {
    let (kinds, side) = (&town.kinds, town.side());
    // Cutting rows and columns at the edges keeps diagonals whole. Cutting through the middle
    // shortens a tour that spans the town.
    let cuts = spans(side, *SIDE.exam_sizes().start()).flat_map(move |rows| {
        let mut choices = vec![rows.clone(), side - rows.end..side - rows.start];
        choices.dedup();
        choices.into_iter().map(move |cols| Cut { rows: rows.clone(), cols })
    });
    let smaller = cuts.map(|cut| kinds.without(&cut));
    smaller.chain(kinds.blanked(1)).chain(renumbered(kinds)).map(|kinds| Town { kinds })
}

/// The kinds in use as 1, 2, 3 and so on; then the same but for the highest, which may matter.
fn renumbered(kinds: &Grid<i8>) -> impl Iterator<Item = Grid<i8>> {
    let used: Vec<i8> = (1..=KINDS as i8).filter(|kind| kinds.cells().contains(kind)).collect();
    let rank = |kind| used.partition_point(|&other| other <= kind) as i8;
    let all = kinds.map(rank);
    let but_highest = kinds.map(|kind| if used.last() == Some(&kind) { kind } else { rank(kind) });
    [all, but_highest].into_iter().filter(move |lower| lower != kinds)
}
