//! A legal pond, and how it is read and written.

use std::collections::HashSet;

use kit::input::{Error, ErrorKind, Format, Reader, write_line};
use kit::puzzle::{Layout, Part, Word};
use kit::{Heading, Text};

use super::declared::{COL, COLS, COUNT, HEADING, ROW, ROWS, SIZE, SPEED, say};

/// In the order of the input's numbers, from 1.
pub(super) const HEADINGS: [Heading; 4] =
    [Heading::Up, Heading::Down, Heading::Right, Heading::Left];

/// A shark as it is before the first second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shark {
    /// Row 0 is next to the bank.
    pub row: usize,
    /// The angler starts at column 0.
    pub col: usize,
    /// Cells a second, up to 10⁹.
    pub speed: u32,
    /// Which way it swims first.
    pub heading: Heading,
    /// From 1 to 10⁹. Of two with one size, the earlier in the pond's list eats the later.
    pub size: u32,
}

/// A [`Shark`] in 12 bytes, since there can be millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stored {
    row: u16,
    col: u16,
    /// The speed, above two bits for the index in [`HEADINGS`].
    motion: u32,
    size: u32,
}

impl Stored {
    #[inline]
    fn shark(&self) -> Shark {
        let (speed, heading) = (self.motion >> 2, HEADINGS[self.motion as usize & 3]);
        Shark { row: self.row.into(), col: self.col.into(), speed, heading, size: self.size }
    }
}

/// A pond with at most one shark in each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pond {
    rows: usize,
    cols: usize,
    sharks: Vec<Stored>,
    /// The largest shark's size. Finding it later would take a pass over them all.
    largest: u32,
}

impl Pond {
    /// A pond of `rows` × `cols` cells.
    ///
    /// # Errors
    /// If a side is not from 1 to 2,000, a shark is outside the pond or has a speed or size out
    /// of range, or two sharks share a cell. Messages count rows and columns from 1.
    pub fn new(
        rows: usize,
        cols: usize,
        sharks: impl IntoIterator<Item = Shark>,
    ) -> Result<Self, Error> {
        ROWS.check(rows)?;
        COLS.check(cols)?;
        let mut pond = Self { rows, cols, sharks: Vec::new(), largest: 0 };
        let mut occupied = Seen::new(rows * cols);
        for Shark { row, col, speed, heading, size } in sharks {
            ROW.up_to(rows as i64).check(row.saturating_add(1))?;
            COL.up_to(cols as i64).check(col.saturating_add(1))?;
            SPEED.check(speed)?;
            SIZE.check(size)?;
            let motion = speed << 2 | heading_index(heading);
            pond.add(Stored { row: row as u16, col: col as u16, motion, size }, &mut occupied)?;
        }
        Ok(pond)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, which is also the number of seconds.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The sharks, in the order given.
    pub fn sharks(&self) -> impl ExactSizeIterator<Item = Shark> + DoubleEndedIterator + Clone {
        self.sharks.iter().map(Stored::shark)
    }

    #[inline]
    pub(super) fn shark(&self, index: usize) -> Shark {
        self.sharks[index].shark()
    }

    pub(super) fn largest(&self) -> u32 {
        self.largest
    }

    #[inline]
    fn add(&mut self, shark: Stored, occupied: &mut Seen) -> Result<(), Error> {
        if !occupied.insert(usize::from(shark.row) * self.cols + usize::from(shark.col)) {
            return Err(self.shared_cell(shark));
        }
        self.sharks.push(shark);
        self.largest = self.largest.max(shark.size);
        Ok(())
    }

    #[cold]
    fn shared_cell(&self, shark: Stored) -> Error {
        let is_there = |other: &Stored| (other.row, other.col) == (shark.row, shark.col);
        let first = self.sharks.iter().take_while(|other| !is_there(other)).count() + 1;
        let (second, row, col) = (self.sharks.len() + 1, shark.row + 1, shark.col + 1);
        let message = say::shared_cell(first, second, row, col);
        Error::new(ErrorKind::Inconsistent, message).with_hint(say::shared_cell_hint())
    }
}

fn heading_index(heading: Heading) -> u32 {
    HEADINGS.iter().take_while(|&&other| other != heading).count() as u32
}

/// A set of numbers that are mostly below a known bound.
struct Seen {
    small: Vec<u64>,
    large: HashSet<usize>,
}

impl Seen {
    fn new(bound: usize) -> Self {
        Self { small: vec![0; bound.div_ceil(64)], large: HashSet::new() }
    }

    /// Whether `number` is new.
    #[inline]
    fn insert(&mut self, number: usize) -> bool {
        let Some(word) = self.small.get_mut(number / 64) else { return self.insert_large(number) };
        let bit = 1 << (number % 64);
        std::mem::replace(word, *word | bit) & bit == 0
    }

    #[inline(never)]
    fn insert_large(&mut self, number: usize) -> bool {
        self.large.insert(number)
    }
}

pub(super) const LAYOUT: Layout = Layout {
    board: Some(["rows", "cols"]),
    parts: &[
        Part::Line(&[
            Word::Number("rows", ROWS),
            Word::Number("cols", COLS),
            Word::Number("count", COUNT),
        ]),
        Part::List {
            count: "count",
            is_one_line: false,
            words: &[
                Word::Row(Text::new("shark", "상어"), 1),
                Word::Column(1),
                Word::Number("speed", SPEED),
                Word::Heading(HEADING, HEADINGS),
                Word::Number("size", SIZE),
            ],
        },
    ],
};

impl Format for Pond {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let header = || say::header();
        let [rows, cols, count] = reader.line(&[ROWS, COLS, COUNT], header)?;
        COUNT.up_to(rows * cols).check(count).map_err(|error| reader.reject(2, error))?;
        let fields = [ROW.up_to(rows), COL.up_to(cols), SPEED, HEADING, SIZE];
        // Room for the exam's largest pond; past that, the file has to hold what it promises.
        let sharks = Vec::with_capacity((count as usize).min(*SIZE.exam_sizes().end()));
        let mut pond = Pond { rows: rows as usize, cols: cols as usize, sharks, largest: 0 };
        let mut occupied = Seen::new(pond.rows * pond.cols);
        let mut sizes = Seen::new(SIZE.exam_sizes().end() + 8 * count as usize);
        let what = |number| say::shark_line(number, count);
        reader.lines(
            count as usize,
            &fields,
            what,
            |reader, [row, col, speed, heading, size]| {
                let motion = (speed << 2 | (heading - 1)) as u32;
                let shark =
                    Stored { row: row as u16 - 1, col: col as u16 - 1, motion, size: size as u32 };
                pond.add(shark, &mut occupied).map_err(|error| reader.reject(0, error))?;
                if !sizes.insert(size as usize) {
                    note_repeated_size(reader, size);
                }
                Ok(())
            },
        )?;
        Ok(pond)
    }

    fn write(&self, out: &mut String) {
        write_line(out, [self.rows, self.cols, self.sharks.len()].map(|count| count as i64));
        for Shark { row, col, speed, heading, size } in self.sharks() {
            write_line(
                out,
                [row as u32 + 1, col as u32 + 1, speed, heading_index(heading) + 1, size],
            );
        }
    }
}

#[cold]
fn note_repeated_size(reader: &mut Reader<'_>, size: i64) {
    reader.warn(4, || say::shared_size(size));
    reader.breach(4, || say::shared_size_in_exam(size));
}
