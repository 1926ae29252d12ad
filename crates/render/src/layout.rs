//! Text laid out in a terminal's columns, where a Hangul syllable takes two.

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

/// `rows` in aligned columns, each line after `indent`.
pub fn table(rows: impl IntoIterator<Item = Vec<String>>, indent: &str) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let width = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| cell.width()).max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let padded = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell}{}", " ".repeat(width + 2 - cell.width())));
        format!("{indent}{}\n", padded.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}

/// `text` as prose wrapped at `width`. The first line follows `lead`; the rest align with it. A word
/// that is too wide stays whole, as a path or a link must.
pub fn paragraph(lead: &str, text: &str, width: usize) -> String {
    let lines =
        textwrap::wrap(text, at_spaces(width.saturating_sub(lead.width())).break_words(false));
    format!("{lead}{}\n", lines.join(&format!("\n{}", " ".repeat(lead.width()))))
}

/// `text` after `indent`, in lines that are never wider than `width`.
pub fn indented(indent: &str, text: &str, width: usize) -> String {
    wrap(text, width - indent.len()).iter().map(|line| format!("{indent}{line}\n")).collect()
}

/// As much of `text` as fits `width` columns.
pub fn fitted(text: &str, width: usize) -> String {
    const MORE: &str = "..";
    let mut kept = String::from(text);
    while text.width() > width && kept.width() + MORE.len() > width && kept.pop().is_some() {}
    if kept == text { kept } else { kept + MORE }
}

/// `text` in lines of at most `width` columns, for a picture that has no room for more.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let lines = textwrap::wrap(text, at_spaces(width));
    lines.into_iter().filter(|line| !line.is_empty()).map(Into::into).collect()
}

fn at_spaces(width: usize) -> Options<'static> {
    Options::new(width).word_splitter(WordSplitter::NoHyphenation)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_takes_two_columns_and_only_a_picture_cuts_a_word() {
        let text = "가나 다 라마바사 ab";
        assert_eq!(paragraph("- ", text, 9), "- 가나 다\n  라마바사\n  ab\n");
        assert_eq!(wrap(text, 7), ["가나 다", "라마바", "사 ab"]);
    }
}
