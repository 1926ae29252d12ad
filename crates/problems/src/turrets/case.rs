//! A legal field of turrets, and how it is read and written.

use kit::input::{Error, Field, Format, Reader, write_counts, write_grid};
use kit::{Grid, text};

pub const ROWS: Field = Field::new("the height N", "세로 크기 N", 4..=10);
const COLS: Field = Field::new("the width M", "가로 크기 M", 4..=10);
pub const TURNS: Field = Field::new("the turn count K", "턴 수 K", 1..=1000);
const POWER: Field = Field::new("a power", "공격력", 0..=MOST_POWER as i64);
pub const MOST_POWER: u16 = 5000;

/// The power of each turret, or 0 for rubble. At least two stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Siege {
    pub powers: Grid<u16>,
    pub turns: usize,
}

impl Siege {
    pub fn has_two_standing(&self) -> bool {
        self.powers.count(|&power| power > 0) >= 2
    }
}

impl Format for Siege {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [rows, cols, turns] = reader.header(&[ROWS, COLS, TURNS], "N M K")?;
        let header = reader.save_place(0);
        let siege = Self { powers: reader.grid(rows, cols, &POWER)?, turns };
        if siege.has_two_standing() {
            return Ok(siege);
        }
        let message = text!(
            "fewer than two turrets stand on this board",
            "부서지지 않은 포탑이 2개보다 적습니다"
        );
        let hint = text!(
            "give at least two cells a power above 0",
            "적어도 두 칸에 1 이상의 공격력을 적으세요"
        );
        Err(reader.reject_at(&header, Error::inconsistent(message, hint)))
    }

    fn write(&self, out: &mut String) {
        write_counts(out, [self.powers.rows(), self.powers.cols(), self.turns]);
        write_grid(out, &self.powers);
    }
}
