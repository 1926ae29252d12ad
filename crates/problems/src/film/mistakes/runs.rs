//! Mistakes in finding the run of a column.

use std::ops::Range;

use kit::puzzle::Mistake;

use super::super::declared::{AsStated, Film, lessons};
use super::super::rules::Rules;

pub(super) const RUN_TESTED_FROM_SECOND_ROW: Mistake<dyn Rules> =
    lessons::RUN_TESTED_FROM_SECOND_ROW.made_by(&RunTestedFromSecondRow);

/// The length is compared with K from the second row on, so a run of one is seen only at a change.
struct RunTestedFromSecondRow;

impl Rules for RunTestedFromSecondRow {
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (0..film.run).collect()
    }

    fn find_run(&self, column: &[u8], run: usize) -> Option<Range<usize>> {
        if run > 1 {
            return AsStated.find_run(column, run);
        }
        let row = (1..column.len()).find(|&row| column[row] != column[row - 1])?;
        Some(row..row + 1)
    }
}

pub(super) const RUN_OF_ONE_NEVER_FOUND: Mistake<dyn Rules> =
    lessons::RUN_OF_ONE_NEVER_FOUND.made_by(&RunOfOneNeverFound);

struct RunOfOneNeverFound;

impl Rules for RunOfOneNeverFound {
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (0..=film.run).collect()
    }

    fn find_run(&self, column: &[u8], run: usize) -> Option<Range<usize>> {
        AsStated.find_run(column, run).filter(|_| run > 1)
    }
}

pub(super) const BOTTOM_RUN_MISSED: Mistake<dyn Rules> =
    lessons::BOTTOM_RUN_MISSED.made_by(&BottomRunMissed);

struct BottomRunMissed;

impl Rules for BottomRunMissed {
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (0..=film.run).collect()
    }

    fn find_run(&self, column: &[u8], run: usize) -> Option<Range<usize>> {
        AsStated.find_run(&column[..column.len() - 1], run)
    }
}
