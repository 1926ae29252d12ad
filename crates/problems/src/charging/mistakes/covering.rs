//! Mistakes in which squares a charger covers.

use kit::Spot;
use kit::puzzle::Mistake;

use super::super::case::Charger;
use super::super::declared::lessons;
use super::super::rules::Rules;

pub(super) const X_READ_AS_ROW: Mistake<dyn Rules> = lessons::X_READ_AS_ROW.made_by(&XIsTheRow);

struct XIsTheRow;

impl Rules for XIsTheRow {
    fn place(&self, charger: &Charger) -> Spot {
        Spot::at(charger.col, charger.row)
    }
}

pub(super) const RANGE_EDGE_LEFT_OUT: Mistake<dyn Rules> =
    lessons::RANGE_EDGE_LEFT_OUT.made_by(&Reach(|rows, cols, range| rows + cols < range));

pub(super) const RANGE_IS_A_SQUARE: Mistake<dyn Rules> =
    lessons::RANGE_IS_A_SQUARE.made_by(&Reach(|rows, cols, range| rows.max(cols) <= range));

pub(super) const RANGE_IS_A_PLUS: Mistake<dyn Rules> = lessons::RANGE_IS_A_PLUS
    .made_by(&Reach(|rows, cols, range| rows.min(cols) == 0 && rows + cols <= range));

/// Stands in for [`Rules::reaches`].
struct Reach(fn(u32, u32, u32) -> bool);

impl Rules for Reach {
    fn reaches(&self, rows: u32, cols: u32, range: u32) -> bool {
        self.0(rows, cols, range)
    }
}
