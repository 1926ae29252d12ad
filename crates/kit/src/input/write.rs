//! Numbers written as the judges write them.

use std::fmt::Write;

use crate::base::Grid;

/// Appends a line for each row.
pub fn write_grid<T: Into<i64> + Copy>(out: &mut String, grid: &Grid<T>) {
    (0..grid.rows()).for_each(|row| write_line(out, grid.row(row).iter().copied()));
}

/// Appends `numbers` as one line, a space between them.
pub fn write_line<T: Into<i64>>(out: &mut String, numbers: impl IntoIterator<Item = T>) {
    for (index, number) in numbers.into_iter().map(Into::into).enumerate() {
        if index > 0 {
            out.push(' ');
        }
        write_number(out, number);
    }
    out.push('\n');
}

/// Appends one number.
#[inline]
pub fn write_number(out: &mut String, number: i64) {
    match u8::try_from(number) {
        // Nearly every cell of a board, and several times faster than formatting.
        Ok(digit @ 0..=9) => out.push(char::from(b'0' + digit)),
        _ => write!(out, "{number}").expect("writing to a string cannot fail"),
    }
}
