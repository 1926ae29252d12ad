//! A legal mountain, and how it is read and written.

use kit::input::{Error, Field, Format, Reader, write_counts, write_grid};
use kit::{Grid, Spot, text};

pub const SIDE: Field = Field::new("the side N", "한 변의 길이 N", 3..=8);
pub const DEPTH: Field = Field::new("the depth K", "최대 공사 깊이 K", 1..=5);
pub const HEIGHT: Field = Field::new("a height", "높이", 1..=20);
pub const MOST_PEAKS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mountain {
    pub heights: Grid<u8>,
    /// The most that the one cut may take off.
    pub depth: u8,
}

impl Mountain {
    /// The highest cells, row by row.
    pub fn peaks(&self) -> Vec<Spot> {
        let highest = self.heights.cells().iter().max();
        self.heights.find(|height| Some(height) == highest)
    }
}

impl Format for Mountain {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [side, depth] = reader.header(&[SIDE, DEPTH], "N K")?;
        let header = reader.save_place(0);
        let mountain = Self { heights: reader.grid(side, side, &HEIGHT)?, depth: depth as u8 };
        let peaks = mountain.peaks().len();
        if peaks > MOST_PEAKS {
            let message = text!(
                "in the exam a map has at most {MOST_PEAKS} highest cells, but this one has {peaks}",
                "시험에서 가장 높은 봉우리는 {MOST_PEAKS}개 이하인데 여기서는 {peaks}개입니다"
            );
            reader.breach_at(&header, message);
        }
        Ok(mountain)
    }

    fn write(&self, out: &mut String) {
        write_counts(out, [self.heights.rows(), self.depth.into()]);
        write_grid(out, &self.heights);
    }
}
