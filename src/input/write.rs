//! Numbers written as the judges write them.

use std::fmt::Write;

/// Appends `numbers` as one line, a space between them.
pub(crate) fn write_line<T: Into<i64>>(out: &mut String, numbers: impl IntoIterator<Item = T>) {
    for (index, number) in numbers.into_iter().map(Into::into).enumerate() {
        if index > 0 {
            out.push(' ');
        }
        match u8::try_from(number) {
            // Nearly every cell of a board, and several times faster than formatting.
            Ok(digit @ 0..=9) => out.push(char::from(b'0' + digit)),
            _ => write!(out, "{number}").expect("writing to a string cannot fail"),
        }
    }
    out.push('\n');
}
