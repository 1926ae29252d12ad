//! Text laid out in a terminal's columns, where a Hangul syllable takes two.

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

/// `text` broken at spaces to fit 80 columns. The first line follows `lead`; the rest align with it.
pub fn paragraph(lead: &str, text: &str) -> String {
    const WIDTH: usize = 80;
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.is_empty() => line.push_str(word),
            Some(line) if lead.width() + line.width() + 1 + word.width() <= WIDTH => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    format!("{lead}{}\n", lines.join(&format!("\n{}", " ".repeat(lead.width()))))
}
