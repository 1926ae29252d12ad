//! Known mistakes, by the step that they get wrong.

mod dosing;
mod runs;
mod search;

use kit::Rng;
use kit::puzzle::Mistake;

use super::case::{MOST_COLS, MOST_ROWS};
use super::declared::Film;
use super::rules::Rules;
use super::shapes::noise;

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    runs::RUN_TESTED_FROM_SECOND_ROW,
    runs::RUN_OF_ONE_NEVER_FOUND,
    runs::BOTTOM_RUN_MISSED,
    search::UNTOUCHED_FILM_NOT_TESTED,
    search::ALL_BUT_ONE_ROW_NEVER_TRIED,
    search::ONE_VALUE_FOR_ALL_DOSES,
    search::DOSED_ROWS_MUST_TOUCH,
    search::BOTTOM_ROW_NEVER_DOSED,
    dosing::MEMSET_WRITES_NO_ONES,
    dosing::DOSE_STOPS_PARTWAY,
    dosing::DOSES_LEFT_BEHIND,
];

pub fn search_not_pruned(rng: &mut Rng) -> [Film; 2] {
    [6, MOST_ROWS].map(|rows| noise(rng, rows, MOST_COLS, 3))
}
