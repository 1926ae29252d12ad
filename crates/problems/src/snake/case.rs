//! A legal game, and how it is read and written.

use kit::input::{Error, Field, Format, Reader, write_counts, write_line};
use kit::{Spot, text};

pub const SIDE: Field = Field::new("the side N", "한 변의 길이 N", 2..=100);
pub const APPLES: Field = Field::new("the apple count K", "사과의 수 K", 0..=100);
pub const TURNS: Field = Field::new("the turn count L", "방향 전환 횟수 L", 1..=100);
pub const SECOND: Field = Field::new("the second X", "시각 X", 1..=10_000);
const WAY: Field = Field::letter("the turn C", "방향 C", "LD");

pub const START: Spot = Spot::at(0, 0);

/// A quarter turn at the end of a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub second: usize,
    pub is_right: bool,
}

/// The apples are on different cells other than the start, and the turns in order of time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub side: usize,
    pub apples: Vec<Spot>,
    pub turns: Vec<Turn>,
}

impl Format for Game {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [side] = reader.header(&[SIDE], "N")?;
        let [count] = reader.header(&[APPLES], "K")?;
        let mut apples = Vec::new();
        for number in 1..=count {
            let at = reader.spot(side, || {
                text!("apple {number} of {count}", "사과 {count}개 중 {number}번")
            })?;
            if at == START || apples.contains(&at) {
                let message = match at {
                    START => text!("the snake starts in this cell", "뱀이 출발하는 칸입니다"),
                    _ => text!("an earlier apple has this cell", "이미 사과가 있는 칸입니다"),
                };
                let hint = text!("move this apple to an empty cell", "이 사과를 빈칸으로 옮기세요");
                return Err(reader.reject(0, Error::inconsistent(message, hint)));
            }
            apples.push(at);
        }

        let [count] = reader.header(&[TURNS], "L")?;
        let mut turns: Vec<Turn> = Vec::new();
        for number in 1..=count {
            let what = || text!("turn {number} of {count}", "방향 전환 {count}개 중 {number}번");
            let [second, way] = reader.line(&[SECOND, WAY], what)?;
            let turn = Turn { second: second as usize, is_right: way == 1 };
            if let Some(before) =
                turns.last().map(|last| last.second).filter(|&before| before >= turn.second)
            {
                let message = text!(
                    "this turn is no later than the one at second {before}",
                    "시각이 앞의 방향 전환({before}초)과 같거나 그보다 빠릅니다"
                );
                let hint = text!(
                    "X counts from the start of the game, and rises from line to line",
                    "X는 게임을 시작한 때부터 센 시각이고, 줄마다 커져야 합니다"
                );
                return Err(reader.reject(0, Error::inconsistent(message, hint)));
            }
            turns.push(turn);
        }
        Ok(Self { side, apples, turns })
    }

    fn write(&self, out: &mut String) {
        write_counts(out, [self.side]);
        write_counts(out, [self.apples.len()]);
        self.apples.iter().for_each(|at| write_line(out, at.numbers()));
        write_counts(out, [self.turns.len()]);
        out.extend(
            self.turns
                .iter()
                .map(|turn| format!("{} {}\n", turn.second, WAY.spell(turn.is_right.into()))),
        );
    }
}
