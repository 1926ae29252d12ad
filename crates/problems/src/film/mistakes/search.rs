//! Mistakes in which doses the search tries.

use kit::puzzle::Mistake;

use super::super::declared::{Film, lessons};
use super::super::rules::{Choice, Rules};

pub(super) const UNTOUCHED_FILM_NOT_TESTED: Mistake<dyn Rules> =
    lessons::UNTOUCHED_FILM_NOT_TESTED.made_by(&UntouchedNotTested);

struct UntouchedNotTested;

impl Rules for UntouchedNotTested {
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (1..=film.bits.rows()).collect()
    }
}

pub(super) const ALL_BUT_ONE_ROW_NEVER_TRIED: Mistake<dyn Rules> =
    lessons::ALL_BUT_ONE_ROW_NEVER_TRIED.made_by(&AllButOneRowSkipped);

struct AllButOneRowSkipped;

impl Rules for AllButOneRowSkipped {
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (0..=film.bits.rows()).filter(|doses| doses + 1 != film.bits.rows()).collect()
    }
}

pub(super) const ONE_VALUE_FOR_ALL_DOSES: Mistake<dyn Rules> =
    lessons::ONE_VALUE_FOR_ALL_DOSES.made_by(&OneValueForAll);

struct OneValueForAll;

impl Rules for OneValueForAll {
    fn allows(&self, _: &Film, above: Option<Choice>, choice: Choice) -> bool {
        above.is_none_or(|above| above.fill == choice.fill)
    }
}

pub(super) const DOSED_ROWS_MUST_TOUCH: Mistake<dyn Rules> =
    lessons::DOSED_ROWS_MUST_TOUCH.made_by(&DosedRowsTouch);

struct DosedRowsTouch;

impl Rules for DosedRowsTouch {
    fn allows(&self, _: &Film, above: Option<Choice>, choice: Choice) -> bool {
        above.is_none_or(|above| above.row + 1 == choice.row)
    }
}

pub(super) const BOTTOM_ROW_NEVER_DOSED: Mistake<dyn Rules> =
    lessons::BOTTOM_ROW_NEVER_DOSED.made_by(&BottomRowNeverDosed);

struct BottomRowNeverDosed;

impl Rules for BottomRowNeverDosed {
    fn allows(&self, film: &Film, _: Option<Choice>, choice: Choice) -> bool {
        choice.row + 1 < film.bits.rows()
    }
}
