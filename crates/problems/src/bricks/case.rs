//! A legal wall, and how it is read and written.

use kit::input::{Error, Field, Format, Reader, write_counts, write_grid};
use kit::{Grid, text};

pub const SHOTS: Field = Field::new("the shot count N", "구슬의 수 N", 1..=4);
pub const COLS: Field = Field::new("the width W", "가로 크기 W", 2..=MOST_COLS as i64);
pub const ROWS: Field = Field::new("the height H", "세로 크기 H", 2..=15);
const BRICK: Field = Field::new("a brick", "벽돌", 0..=9);
pub const MOST_COLS: usize = 12;

/// The number on each brick, or 0. Every brick rests on another or on the floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wall {
    pub bricks: Grid<u8>,
    pub shots: usize,
}

impl Format for Wall {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [shots, cols, rows] = reader.header(&[SHOTS, COLS, ROWS], "N W H")?;
        let bricks = reader.checked_grid(rows, cols, &BRICK, |before: &[u8], _, &brick| {
            let above = before.len().checked_sub(cols).map_or(0, |index| before[index]);
            if brick != 0 || above == 0 {
                return Ok(());
            }
            Err(Error::inconsistent(
                text!("this empty cell has a brick above it", "빈칸 위에 벽돌이 떠 있습니다"),
                text!(
                    "the statement does not say when such a brick falls; move it down",
                    "떠 있는 벽돌이 언제 떨어지는지는 문제에 나와 있지 않습니다. 벽돌을 아래로 내리세요"
                ),
            ))
        })?;
        Ok(Self { bricks, shots })
    }

    fn write(&self, out: &mut String) {
        write_counts(out, [self.shots, self.bricks.cols(), self.bricks.rows()]);
        write_grid(out, &self.bricks);
    }
}
