//! A legal game, and how it is read and written.

use kit::input::{Error, Field, Format, Reader, write_counts, write_line};
use kit::{Spot, text};

pub const SIDE: Field = Field::new("the side N", "한 변의 길이 N", 3..=50);
pub const TURNS: Field = Field::new("the turn count M", "턴 수 M", 1..=1000);
pub const SANTAS: Field = Field::new("the Santa count P", "산타의 수 P", 1..=30);
const CHARGE: Field = Field::new("Rudolph's strength C", "루돌프의 힘 C", 1..=50);
const BOUNCE: Field = Field::new("the Santas' strength D", "산타의 힘 D", 1..=50);

/// Everybody starts in a cell of his own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub side: usize,
    pub turns: usize,
    /// C: the points and the throw when Rudolph runs into a Santa.
    pub charge: usize,
    /// D: the same when a Santa runs into Rudolph.
    pub bounce: usize,
    pub rudolph: Spot,
    /// Each Santa's number, from 0, and his cell, in the order of the input.
    pub santas: Vec<(usize, Spot)>,
}

impl Format for Game {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [side, turns, count, charge, bounce] =
            reader.header(&[SIDE, TURNS, SANTAS, CHARGE, BOUNCE], "N M P C D")?;
        CHARGE.up_to(side as i64).check(charge).map_err(|error| reader.reject(3, error))?;
        BOUNCE.up_to(side as i64).check(bounce).map_err(|error| reader.reject(4, error))?;
        let rudolph = reader.spot(side, || text!("the line for Rudolph", "루돌프의 위치"))?;
        let [row, col] = Field::spot(side);
        let fields = [Field::new("a Santa's number", "산타 번호", 1..=count as i64), row, col];
        let mut santas: Vec<(usize, Spot)> = Vec::new();
        for line in 1..=count {
            let what = || text!("Santa {line} of {count}", "산타 {count}명 중 {line}번째");
            let [number, row, col] = reader.line(&fields, what)?;
            let (index, at) = (number as usize - 1, Spot::from_numbers(row, col));
            if santas.iter().any(|&(other, _)| other == index) {
                let message =
                    text!("Santa {number} is listed twice", "{number}번 산타가 두 번 나옵니다");
                let hint = text!(
                    "give each number from 1 to P once",
                    "1부터 P까지의 번호를 한 번씩 적으세요"
                );
                return Err(reader.reject(0, Error::inconsistent(message, hint)));
            }
            if at == rudolph || santas.iter().any(|&(_, other)| other == at) {
                let message =
                    text!("somebody is in this cell already", "이미 누군가 있는 칸입니다");
                let hint = text!("move this Santa to an empty cell", "이 산타를 빈칸으로 옮기세요");
                return Err(reader.reject(1, Error::inconsistent(message, hint)));
            }
            santas.push((index, at));
        }
        Ok(Self { side, turns, charge, bounce, rudolph, santas })
    }

    fn write(&self, out: &mut String) {
        write_counts(out, [self.side, self.turns, self.santas.len(), self.charge, self.bounce]);
        write_line(out, self.rudolph.numbers());
        for &(index, at) in &self.santas {
            write_line(out, [index as i64 + 1].into_iter().chain(at.numbers()));
        }
    }
}
