//! The board of a replay, and how much a replay may hold.

use super::look::Tone;
use super::pace::Pace;
use crate::base::{Spot, Text, text};

/// The most rows, and the most columns, that a replay shows.
pub const MAX_SIDE: usize = 400;
/// The most moves of pieces and changes of cells in one play.
pub const MAX_CHANGES: usize = 2_000_000;
/// The most steps in one play.
pub const MAX_STEPS: usize = 100_000;

/// The board that a case is played on. Start from [`Stage::new`] and set what differs.
#[derive(Clone, Debug)]
pub struct Stage {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// The numbers that people give the top row and the left column.
    pub first: Spot,
    /// Whether a wall stands round the board. Pieces can be one cell outside it either way.
    pub walled: bool,
    /// The colour of an empty cell.
    pub floor: Option<Tone>,
    /// What the running figure is called, in a word or two. It takes "is": "dose count", not "doses".
    pub score_name: Text,
    /// What a sentence calls a line between two cells: "a route".
    pub line_name: Text,
    /// A sentence on how to read the board, beyond the names of tiles and zones.
    pub key: Text,
    /// Whether the problem makes use of the start that a user may choose.
    pub takes_start: bool,
    /// Which rounds to draw, where a game can be too long to draw whole.
    pub pace: Pace,
}

impl Stage {
    /// A plain board whose rows and columns count from 1.
    pub fn new(rows: usize, cols: usize, score_name: Text) -> Self {
        let (first, key) = (Spot::at(1, 1), Text::default());
        let line_name = Text::new("a route", "경로");
        Self {
            rows,
            cols,
            first,
            walled: false,
            floor: None,
            score_name,
            line_name,
            key,
            takes_start: false,
            pace: Pace::EVERY_ROUND,
        }
    }

    /// A cell as people name it: "row 2, column 3".
    pub fn place(&self, spot: Spot) -> Text {
        let row = i64::from(spot.row) + i64::from(self.first.row);
        let col = i64::from(spot.col) + i64::from(self.first.col);
        text!("row {row}, column {col}", "{row}행 {col}열")
    }

    /// The nearest cell that is on the board or next to it, which is where a stray piece is drawn.
    pub fn in_sight(&self, Spot { row, col }: Spot) -> Spot {
        Spot { row: row.clamp(-1, self.rows as i32), col: col.clamp(-1, self.cols as i32) }
    }

    /// Refuses a board that is too large to show, or a play that can make too many `changes`.
    /// Recording checks this too; call it first where the rules alone would take long.
    pub fn admit(&self, changes: usize) -> Result<(), Text> {
        let Self { rows, cols, .. } = *self;
        if rows.max(cols) > MAX_SIDE {
            return Err(text!(
                "a replay shows at most {MAX_SIDE} × {MAX_SIDE} cells, and this case has {rows} × {cols}; replay a smaller case, or get the answer from `solve`",
                "리플레이는 {MAX_SIDE} × {MAX_SIDE}칸까지 보여 주는데 이 케이스는 {rows} × {cols}칸입니다. 더 작은 케이스를 쓰거나 `solve`로 답만 구하세요"
            ));
        }
        if changes > MAX_CHANGES { Err(too_long()) } else { Ok(()) }
    }
}

pub(super) fn too_long() -> Text {
    text!(
        "a replay holds at most {MAX_STEPS} steps and {MAX_CHANGES} moves, and this case can take more; replay a smaller case, or get the answer from `solve`",
        "리플레이는 {MAX_STEPS}단계, 이동 {MAX_CHANGES}번까지 담는데 이 케이스는 그보다 길 수 있습니다. 더 작은 케이스를 쓰거나 `solve`로 답만 구하세요"
    )
}
