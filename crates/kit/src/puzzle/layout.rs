//! Where each part of a case stands in its file, for an editor that shows the file as a board.

use crate::base::{Heading, Text};
use crate::input::Field;

/// A size is the key of an earlier [`Word::Number`], or digits.
pub type Size = &'static str;

/// The parts of a case, in order.
#[derive(Debug)]
pub struct Layout {
    /// The rows and the columns that spots lie in.
    pub board: Option<[Size; 2]>,
    /// Each starts a new line.
    pub parts: &'static [Part],
}

/// Some lines of a case.
#[derive(Debug)]
#[expect(missing_docs, reason = "the fields are described with their variants")]
pub enum Part {
    /// One line.
    Line(&'static [Word]),
    /// So many records: a line each, or all on one.
    List { count: Size, is_one_line: bool, words: &'static [Word] },
    /// So many rows and columns of one word. Letters stand with no spaces between.
    Grid([Size; 2], Word),
}

/// One word of a line.
#[derive(Debug)]
pub enum Word {
    /// A number or a letter, with a key by which a [`Size`] can name it.
    Number(&'static str, Field),
    /// One of these headings, which are numbered from the field's least.
    Heading(Field, [Heading; 4]),
    /// The row of a thing with this name, counted from this number.
    Row(Text, i64),
    /// The column that goes with a row, counted from this number.
    Column(i64),
}
