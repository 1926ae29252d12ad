//! Known misreadings, by the step of a second that they get wrong.

mod catching;
mod eating;
mod erasing;
mod one_board;
mod swimming;

use kit::puzzle::{Mistake, Slowdown};
use kit::{Lesson, Text};

use super::case::Pond;
use super::rules::Rules;
use super::shapes::reduced_and_not;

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

pub(super) const SLOWDOWNS: &[Slowdown<Pond>] = &[Slowdown {
    lesson: Lesson {
        id: "missing_modulo",
        message: Text::new(
            "Each shark is stepped through all s cells, with no modulo: up to 10^9 steps in all.",
            "나머지 연산 없이 상어를 s칸 전부 한 칸씩 움직입니다. 최악의 경우 10^9번 움직입니다.",
        ),
        fix: Text::new(
            "A shark is back where it was after 2(R-1) cells up and down, or 2(C-1) sideways: move it s % that many.",
            "상어는 세로로 2(R-1)칸, 가로로 2(C-1)칸마다 제자리로 돌아옵니다. s를 그 값으로 나눈 나머지만큼만 움직이세요.",
        ),
    },
    pair: reduced_and_not,
    contrast: [
        Text::new(
            "on a pond whose speeds were already reduced",
            "속력을 미리 나머지로 줄인 연못에서는",
        ),
        Text::new("on the same pond at full speed", "같은 연못에서 속력을 줄이지 않으면"),
    ],
}];
