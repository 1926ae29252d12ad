//! A legal land, and how it is read and written.

use std::ops::RangeInclusive;

use kit::input::{Error, Field, Format, Reader, write_counts, write_grid};
use kit::{Grid, text};

pub const SIDE: Field = Field::new("the side N", "한 변의 길이 N", 1..=50);
const LEAST: Field =
    Field::new("the least difference L", "최소 인구 차이 L", 1..=MOST_PEOPLE as i64);
const MOST: Field =
    Field::new("the greatest difference R", "최대 인구 차이 R", 1..=MOST_PEOPLE as i64);
pub const PEOPLE: Field = Field::new("a population", "인구수", 0..=MOST_PEOPLE as i64);
pub const MOST_PEOPLE: u8 = 100;
/// The statement promises that no input takes longer.
pub const MOST_DAYS: usize = 2000;

/// The population of each country, and the differences at which a border opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Land {
    pub people: Grid<u8>,
    pub opening: RangeInclusive<u8>,
}

impl Format for Land {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [side, least, most] = reader.header(&[SIDE, LEAST, MOST], "N L R")?;
        if least > most {
            let message = text!("L is {least}, which is more than R", "L({least})이 R보다 큽니다");
            let hint = text!("the smaller difference comes first", "작은 값을 먼저 적으세요");
            return Err(reader.reject(1, Error::inconsistent(message, hint)));
        }
        Ok(Self { people: reader.grid(side, side, &PEOPLE)?, opening: least as u8..=most as u8 })
    }

    fn write(&self, out: &mut String) {
        let (least, most) = self.opening.clone().into_inner();
        write_counts(out, [self.people.rows(), least.into(), most.into()]);
        write_grid(out, &self.people);
    }
}
