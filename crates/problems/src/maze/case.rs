//! A legal maze, and how it is read and written.

use kit::input::{Error, Field, Format, Reader, write_counts, write_grid, write_line};
use kit::{Grid, Spot, Text, text};

pub const SIDE: Field = Field::new("the side N", "한 변의 길이 N", 4..=10);
pub const RUNNERS: Field = Field::new("the runner count M", "참가자의 수 M", 1..=10);
pub const SECONDS: Field = Field::new("the time K", "게임 시간 K", 1..=100);
pub const STRENGTH: Field = Field::new("a cell", "칸", 0..=9);

/// The runners and the exit are on open cells, and no runner is on the exit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    /// The strength of each wall, or 0 for an open cell.
    pub walls: Grid<u8>,
    pub runners: Vec<Spot>,
    pub exit: Spot,
    pub seconds: usize,
}

impl Format for Maze {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [side, count, seconds] = reader.header(&[SIDE, RUNNERS, SECONDS], "N M K")?;
        let walls = reader.grid(side, side, &STRENGTH)?;
        let runner = |number| {
            open_cell(reader, &walls, || {
                text!("runner {number} of {count}", "참가자 {count}명 중 {number}번")
            })
        };
        let runners: Vec<_> = (1..=count).map(runner).collect::<Result<_, _>>()?;
        let exit = open_cell(reader, &walls, || text!("the line for the exit", "출구의 위치"))?;
        if runners.contains(&exit) {
            let message =
                text!("a runner starts on the exit", "출구에서 시작하는 참가자가 있습니다");
            let hint = text!(
                "the statement promises that none does; move one of the two",
                "문제의 조건에 어긋납니다. 참가자나 출구를 옮기세요"
            );
            return Err(reader.reject(0, Error::inconsistent(message, hint)));
        }
        Ok(Self { walls, runners, exit, seconds })
    }

    fn write(&self, out: &mut String) {
        write_counts(out, [self.walls.rows(), self.runners.len(), self.seconds]);
        write_grid(out, &self.walls);
        self.runners.iter().chain([&self.exit]).for_each(|at| write_line(out, at.numbers()));
    }
}

fn open_cell(
    reader: &mut Reader<'_>,
    walls: &Grid<u8>,
    what: impl Fn() -> Text,
) -> Result<Spot, Error> {
    let at = reader.spot(walls.rows(), what)?;
    if walls[at] == 0 {
        return Ok(at);
    }
    let hint = text!(
        "rows and columns count from 1; name a cell that is 0",
        "행과 열은 1부터 셉니다. 값이 0인 칸을 적으세요"
    );
    Err(reader
        .reject(0, Error::inconsistent(text!("this cell is a wall", "벽이 있는 칸입니다"), hint)))
}
