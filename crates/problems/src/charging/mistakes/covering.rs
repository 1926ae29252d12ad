//! Mistakes in which squares a charger covers.

use kit::puzzle::Mistake;
use kit::{Spot, Text};

use super::super::case::Charger;
use super::super::rules::Rules;

pub const X_READ_AS_ROW: Mistake<dyn Rules> = Mistake::new(
    "x_read_as_row",
    &XIsTheRow,
    Text::new(
        "A charger's `X Y` is read as row, then column.",
        "충전기의 `X Y`를 행, 열 순서로 읽습니다.",
    ),
    Text::new(
        "X is the column and Y the row: the charger stands at `map[Y][X]`.",
        "X가 열, Y가 행입니다. 충전기의 위치는 `map[Y][X]`입니다.",
    ),
);

struct XIsTheRow;

impl Rules for XIsTheRow {
    fn place(&self, charger: &Charger) -> Spot {
        Spot::at(charger.col, charger.row)
    }
}

pub const RANGE_EDGE_LEFT_OUT: Mistake<dyn Rules> = Mistake::new(
    "range_edge_left_out",
    &Reach(|rows, cols, range| rows + cols < range),
    Text::new(
        "A square exactly C steps from a charger is not covered.",
        "충전기와의 거리가 정확히 C인 칸을 범위 밖으로 봅니다.",
    ),
    Text::new("Test `distance <= C`.", "`거리 <= C`로 검사하세요."),
);

pub const RANGE_IS_A_SQUARE: Mistake<dyn Rules> = Mistake::new(
    "range_is_a_square",
    &Reach(|rows, cols, range| rows.max(cols) <= range),
    Text::new(
        "A charger covers a whole square, corners included.",
        "충전 범위를 귀퉁이까지 포함한 정사각형으로 봅니다.",
    ),
    Text::new(
        "The range is a diamond: test `abs(x - X) + abs(y - Y) <= C`.",
        "범위는 마름모입니다. `abs(x - X) + abs(y - Y) <= C`로 검사하세요.",
    ),
);

pub const RANGE_IS_A_PLUS: Mistake<dyn Rules> = Mistake::new(
    "range_is_a_plus",
    &Reach(|rows, cols, range| rows.min(cols) == 0 && rows + cols <= range),
    Text::new(
        "A charger covers only its own row and column.",
        "충전기와 같은 행이나 열에 있는 칸만 범위로 봅니다.",
    ),
    Text::new(
        "The range is a diamond: test `abs(x - X) + abs(y - Y) <= C`.",
        "범위는 마름모입니다. `abs(x - X) + abs(y - Y) <= C`로 검사하세요.",
    ),
);

/// Stands in for [`Rules::reaches`].
struct Reach(fn(u32, u32, u32) -> bool);

impl Rules for Reach {
    fn reaches(&self, rows: u32, cols: u32, range: u32) -> bool {
        self.0(rows, cols, range)
    }
}
