//! A legal chip, and how it is read and written.

use kit::input::{Error, Field, Format, Reader, write_counts, write_grid};
use kit::{Grid, Spot, text};

pub const SIDE: Field = Field::new("the side N", "한 변의 길이 N", 7..=12);
const CELL: Field = Field::new("a cell", "칸", 0..=1);
pub const MOST_CORES: usize = 12;

/// 1 for a core and 0 for an empty cell. At most [`MOST_CORES`] are off the rim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub cells: Grid<u8>,
}

impl Chip {
    pub fn cores(&self) -> Vec<Spot> {
        self.cells.find(|&cell| cell == 1)
    }

    /// The cores that need a wire, row by row.
    pub fn inner_cores(&self) -> Vec<Spot> {
        self.cores().into_iter().filter(|at| !at.is_on_rim(self.cells.rows())).collect()
    }
}

impl Format for Chip {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [side] = reader.header(&[SIDE], "N")?;
        let header = reader.save_place(0);
        let chip = Self { cells: reader.grid(side, side, &CELL)? };
        let count = chip.cores().len();
        let message = || {
            text!(
                "in the exam a chip has 1 to {MOST_CORES} cores, but this one has {count}",
                "시험에서 코어는 1개 이상 {MOST_CORES}개 이하인데 여기서는 {count}개입니다"
            )
        };
        if chip.inner_cores().len() > MOST_CORES {
            let hint = text!(
                "the search is exponential, so keep to {MOST_CORES} cores off the rim",
                "탐색 시간이 지수적으로 늘어나므로 안쪽 코어는 {MOST_CORES}개 이하로 줄이세요"
            );
            return Err(reader.reject_at(&header, Error::inconsistent(message(), hint)));
        }
        if !(1..=MOST_CORES).contains(&count) {
            reader.breach_at(&header, message());
        }
        Ok(chip)
    }

    fn write(&self, out: &mut String) {
        write_counts(out, [self.cells.rows()]);
        write_grid(out, &self.cells);
    }
}
