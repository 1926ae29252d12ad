//! Lines of text in an SVG, which neither wraps nor measures them.

use askama::filters::{Html, escape};

/// In pixels.
pub const LINE_HEIGHT: f32 = 20.0;
/// The width of a column of text at 14 px, in the widest of the usual fonts.
pub const COLUMN_WIDTH: f32 = 7.4;

pub fn text_lines(lines: &[String], x: f32, top: f32, class: &str) -> String {
    let line = |(index, line): (usize, &String)| {
        let y = top + 15.0 + LINE_HEIGHT * index as f32;
        format!("<text x=\"{x}\" y=\"{y}\" class=\"{class}\">{}</text>\n", escaped(line))
    };
    lines.iter().enumerate().map(line).collect()
}

/// The one way for words to get into a picture.
pub fn escaped(words: &str) -> String {
    let Ok(words) = escape(words.replace(is_forbidden, "\u{fffd}"), Html);
    words.to_string()
}

/// Whether XML has no way to write `letter`, though a file's name can hold it.
fn is_forbidden(letter: char) -> bool {
    !matches!(letter, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..)
}
