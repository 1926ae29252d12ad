//! Known misreadings, by the step of a second that they get wrong.

mod catching;
mod eating;
mod erasing;
mod one_board;
mod swimming;

use kit::puzzle::Mistake;

use super::rules::Rules;
pub(super) use super::shapes::missing_modulo;

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    catching::WHOLE_COLUMN,
    catching::FARTHEST,
    catching::FIRST_LISTED,
    catching::FIRST_LISTED_BY_SIZE,
    catching::STAYS,
    catching::LAST_COLUMN_SKIPPED,
    catching::MOVE_FIRST,
    swimming::PERIOD_ONE_WAY,
    swimming::PERIOD_TWO_N,
    swimming::PERIOD_N,
    swimming::PERIOD_DOUBLED_LATE,
    swimming::PERIOD_SWAPPED,
    swimming::PERIOD_OF_ROWS,
    swimming::PERIOD_OF_COLUMNS,
    swimming::HEADING_NOT_STORED,
    swimming::ONE_BOUNCE,
    swimming::ONE_BOUNCE_UNREDUCED,
    swimming::ONE_BOUNCE_AND_ON,
    swimming::EDGES_SWAPPED,
    swimming::EDGES_AT_ROWS,
    swimming::EDGES_AT_COLUMNS,
    swimming::EDGES_SWAPPED_UNREDUCED,
    swimming::EDGES_AT_ROWS_UNREDUCED,
    swimming::EDGES_AT_COLUMNS_UNREDUCED,
    swimming::WRAPS,
    eating::NOBODY_EATEN,
    eating::NOBODY_EATEN_LAST_CAUGHT,
    eating::NOBODY_EATEN_LARGEST_CAUGHT,
    eating::NOBODY_EATEN_ALL_CAUGHT,
    eating::SMALLER_SURVIVES,
    eating::LAST_ARRIVAL_WINS,
    eating::LAST_IN_ROWS_WINS,
    one_board::FIGHTS_UNMOVED,
    one_board::FIGHTS_UNMOVED_IN_ROWS,
    one_board::WIPES_NEWCOMER,
    one_board::MOVES_TWICE,
    one_board::MOVES_TWICE_WITHOUT_FIGHTS,
    erasing::HALF_SURVIVE,
    erasing::NEXT_SKIPPED,
    erasing::BYSTANDERS_ERASED,
    erasing::STALE_INDEX,
    erasing::STALE_INDEX_OF_EARLIER,
    erasing::STALE_INDEX_OF_LATER,
    erasing::STALE_INDEX_ON_BOARD,
    erasing::STALE_INDEX_ON_BOARD_SORTED,
];
