//! Mistakes about how one shark moves.

use kit::Spot;
use kit::puzzle::Mistake;

use super::super::declared::{AsStated, lessons};
use super::super::rules::{Rules, Swimmer, Water};

pub(super) const PERIOD_ONE_WAY: Mistake<dyn Rules> =
    lessons::PERIOD_N_MINUS_1.made_by(&Period(|speed, along, _, _| speed % (along - 1)));

pub(super) const PERIOD_TWO_N: Mistake<dyn Rules> =
    lessons::PERIOD_2N.made_by(&Period(|speed, along, _, _| speed % (2 * along)));

pub(super) const PERIOD_DOUBLED_LATE: Mistake<dyn Rules> =
    lessons::PERIOD_WITHOUT_BRACKETS.made_by(&Period(|speed, along, _, _| speed % (along - 1) * 2));

pub(super) const PERIOD_SWAPPED: Mistake<dyn Rules> = lessons::PERIOD_ROWS_AND_COLUMNS_SWAPPED
    .made_by(&Period(|speed, along, rows, cols| speed % (2 * (rows + cols - along - 1))));

pub(super) const PERIOD_OF_ROWS: Mistake<dyn Rules> = lessons::PERIOD_ROWS_AND_COLUMNS_SWAPPED
    .made_by(&Period(|speed, _, rows, _| speed % (2 * (rows - 1))));

pub(super) const PERIOD_OF_COLUMNS: Mistake<dyn Rules> = lessons::PERIOD_ROWS_AND_COLUMNS_SWAPPED
    .made_by(&Period(|speed, _, _, cols| speed % (2 * (cols - 1))));

pub(super) const PERIOD_N: Mistake<dyn Rules> =
    lessons::PERIOD_N.made_by(&Period(|speed, along, _, _| speed % along));

/// The cells swum, from the speed, the pond's length along the heading, its rows and its columns.
struct Period(fn(u32, u32, u32, u32) -> u32);

impl Rules for Period {
    fn strokes(&self, water: &Water, shark: Swimmer) -> u32 {
        // The exam has no side of 1, so nobody's formula allows for one.
        if water.rows.min(water.cols) == 1 {
            return AsStated.strokes(water, shark);
        }
        self.0(
            shark.speed,
            water.length(shark.heading) as u32,
            water.rows as u32,
            water.cols as u32,
        )
    }
}

pub(super) const HEADING_NOT_STORED: Mistake<dyn Rules> =
    lessons::HEADING_NOT_STORED.made_by(&HeadingNotStored);

struct HeadingNotStored;

impl Rules for HeadingNotStored {
    fn moved(&self, water: &Water, shark: Swimmer) -> Swimmer {
        Swimmer { heading: shark.heading, ..AsStated.moved(water, shark) }
    }
}

pub(super) const ONE_BOUNCE: Mistake<dyn Rules> =
    lessons::ONE_BOUNCE_ONLY.made_by(&OneBounce { reduces: true, keeps_strays: false });

pub(super) const ONE_BOUNCE_UNREDUCED: Mistake<dyn Rules> =
    lessons::ONE_BOUNCE_ONLY.made_by(&OneBounce { reduces: false, keeps_strays: false });

pub(super) const ONE_BOUNCE_AND_ON: Mistake<dyn Rules> =
    lessons::ONE_BOUNCE_ONLY.made_by(&OneBounce { reduces: true, keeps_strays: true });

/// Adds the speed to the position, and mirrors the result once if it is outside.
struct OneBounce {
    /// Whether the speed is first reduced by the period, which still leaves room for two bounces.
    reduces: bool,
    /// A board loses a shark that is outside it; a list does not.
    keeps_strays: bool,
}

impl Rules for OneBounce {
    fn moved(&self, water: &Water, mut shark: Swimmer) -> Swimmer {
        let cells = if self.reduces { self.strokes(water, shark) } else { shark.speed };
        let (last, unit) =
            (water.length(shark.heading) as i64 - 1, Spot::at(0, 0).step(shark.heading));
        let place = if shark.heading.is_vertical() { &mut shark.at.row } else { &mut shark.at.col };
        let straight = i64::from(*place) + i64::from(cells) * i64::from(unit.row + unit.col);
        *place = (2 * straight.clamp(0, last) - straight) as i32;
        if !(0..=last).contains(&straight) {
            shark.heading = shark.heading.reversed();
        }
        shark
    }

    fn swim(&self, water: &mut Water) {
        let moved = water.sharks.iter().map(|&shark| self.moved(water, shark));
        water.sharks = moved.filter(|shark| self.keeps_strays || water.holds(shark.at)).collect();
    }
}

pub(super) const EDGES_SWAPPED: Mistake<dyn Rules> =
    lessons::EDGE_ROWS_AND_COLUMNS_SWAPPED.made_by(&Edges { taken: SWAPPED, reduces: true });

pub(super) const EDGES_AT_ROWS: Mistake<dyn Rules> =
    lessons::EDGE_ROWS_AND_COLUMNS_SWAPPED.made_by(&Edges { taken: BOTH_ROWS, reduces: true });

pub(super) const EDGES_AT_COLUMNS: Mistake<dyn Rules> =
    lessons::EDGE_ROWS_AND_COLUMNS_SWAPPED.made_by(&Edges { taken: BOTH_COLUMNS, reduces: true });

pub(super) const EDGES_SWAPPED_UNREDUCED: Mistake<dyn Rules> =
    lessons::EDGE_ROWS_AND_COLUMNS_SWAPPED.made_by(&Edges { taken: SWAPPED, reduces: false });

pub(super) const EDGES_AT_ROWS_UNREDUCED: Mistake<dyn Rules> =
    lessons::EDGE_ROWS_AND_COLUMNS_SWAPPED.made_by(&Edges { taken: BOTH_ROWS, reduces: false });

pub(super) const EDGES_AT_COLUMNS_UNREDUCED: Mistake<dyn Rules> =
    lessons::EDGE_ROWS_AND_COLUMNS_SWAPPED.made_by(&Edges { taken: BOTH_COLUMNS, reduces: false });

/// The rows and columns that sharks take the pond to have, from those that it has.
type Taken = fn(usize, usize) -> (usize, usize);

const SWAPPED: Taken = |rows, cols| (cols, rows);
const BOTH_ROWS: Taken = |rows, _| (rows, rows);
const BOTH_COLUMNS: Taken = |_, cols| (cols, cols);

/// The test is for equality, so a shark that starts beyond an edge and heads away never turns.
/// The swim is worked out, not stepped, since an unreduced speed may be 10⁹.
struct Edges {
    taken: Taken,
    /// Whether speeds are first reduced by the right period.
    reduces: bool,
}

impl Rules for Edges {
    fn moved(&self, water: &Water, mut shark: Swimmer) -> Swimmer {
        let (rows, cols) = (self.taken)(water.rows, water.cols);
        let taken =
            Water { rows, cols, angler: 0, sharks: Vec::new(), total: 0, catches: Vec::new() };
        let (last, unit) =
            (taken.length(shark.heading) as i32 - 1, Spot::at(0, 0).step(shark.heading));
        let speed = if self.reduces { AsStated.strokes(water, shark) } else { shark.speed } as i32;
        let is_vertical = shark.heading.is_vertical();
        let (along, across) =
            if is_vertical { (shark.at.row, shark.at.col) } else { (shark.at.col, shark.at.row) };
        let spot = |along, across| {
            if is_vertical {
                Spot { row: along, col: across }
            } else {
                Spot { row: across, col: along }
            }
        };
        let outside = (along - last).max(0);
        if outside > 0 && (unit.row + unit.col > 0 || speed <= outside) {
            shark.at = spot(along.saturating_add(speed * (unit.row + unit.col)), across);
            return shark;
        }
        // Only the edges ahead and behind are tested, so the swim is the same in the first line.
        let inside =
            Swimmer { at: spot(along - outside, 0), speed: (speed - outside) as u32, ..shark };
        let Swimmer { at, heading, .. } = AsStated.moved(&taken, inside);
        Swimmer { at: spot(at.row + at.col, across), heading, ..shark }
    }
}

pub(super) const WRAPS: Mistake<dyn Rules> = lessons::SHARK_WRAPS_ROUND.made_by(&Wraps);

struct Wraps;

impl Rules for Wraps {
    fn strokes(&self, water: &Water, shark: Swimmer) -> u32 {
        shark.speed % water.length(shark.heading) as u32
    }

    fn stroke(&self, water: &Water, shark: Swimmer) -> Swimmer {
        let Spot { row, col } = shark.at.step(shark.heading);
        Swimmer {
            at: Spot {
                row: row.rem_euclid(water.rows as i32),
                col: col.rem_euclid(water.cols as i32),
            },
            ..shark
        }
    }
}
