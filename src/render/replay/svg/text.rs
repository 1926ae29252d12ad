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

pub fn escaped(words: &str) -> String {
    // XML has no way to write these two, though a file's name can hold them.
    let Ok(words) = escape(words.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"), Html);
    words.to_string()
}
