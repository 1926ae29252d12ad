//! A week in a terminal: members by problems, and then what is wrong with each solution, in words.

use anstyle::Style;
use kit::Lang;
use unicode_width::UnicodeWidthStr;

use super::style::{BOLD, FAINT, colour};
use super::week::Week;
use crate::layout::{fitted, indented};

/// In columns. A longer name or title is whole in the lines below the table, if it matters there.
const WIDEST_CELL: usize = 18;
const GUTTER: usize = 2;

/// Problems that do not fit beside each other go to further tables.
pub fn grid(week: &Week, lang: Lang, width: usize) -> String {
    let widest = WIDEST_CELL.min((width - GUTTER) / 2);
    let column = |cells: Vec<(&str, Style)>| {
        let cells: Vec<_> =
            cells.into_iter().map(|(text, style)| (fitted(text, widest), style)).collect();
        (cells.iter().map(|(text, _)| text.width()).max().unwrap_or(0), cells)
    };
    let names: Vec<_> = week.rows.iter().map(|row| row.name()).collect();
    let names = names.iter().map(|name| (name.get(lang), Style::new()));
    let members = column([("", FAINT), ("", FAINT)].into_iter().chain(names).collect());

    let mut tables = vec![vec![members.clone()]];
    for (index, problem) in week.problems.iter().enumerate() {
        let cells = week.rows.iter().map(|row| &row.cells[index]);
        let cells: Vec<_> = cells
            .map(|cell| {
                (cell.words(), cell.entries().first().map_or(FAINT, |it| colour(it.tone())))
            })
            .collect();
        let head = [(problem.title.get(lang), BOLD), (&*problem.origin, FAINT)];
        let own = column(
            head.into_iter()
                .chain(cells.iter().map(|(words, style)| (words.get(lang), *style)))
                .collect(),
        );
        let used =
            |table: &[(usize, _)]| table.iter().map(|(width, _)| width + GUTTER).sum::<usize>();
        match tables.last_mut() {
            Some(table) if table.len() == 1 || used(table) + own.0 <= width => table.push(own),
            _ => tables.push(vec![members.clone(), own]),
        }
    }
    let line = |table: &[(usize, Vec<(String, Style)>)], row: usize| {
        let (mut line, mut gap) = (String::new(), 0);
        for (width, cells) in table {
            let (text, style) = &cells[row];
            if !text.is_empty() {
                line += &format!("{}{style}{text}{style:#}", " ".repeat(std::mem::take(&mut gap)));
            }
            gap += width + GUTTER - text.width();
        }
        if line.is_empty() { line } else { line + "\n" }
    };
    let drawn = tables
        .iter()
        .map(|table| (0..members.1.len()).map(|row| line(table, row)).collect::<String>());
    drawn.collect::<Vec<_>>().join("\n")
}

pub fn causes(week: &Week, lang: Lang, width: usize) -> String {
    let mut out = String::new();
    for (problem, entries) in week.faults() {
        out += &format!("\n{BOLD}{}{BOLD:#}", indented("", problem.label().get(lang), width));
        for entry in entries {
            out += &indented(
                "  ",
                &format!("{}: {}", entry.name, entry.verdict_name().get(lang)),
                width,
            );
            out.extend(
                entry.cause_in_words().map(|cause| indented("    ", cause.get(lang), width)),
            );
        }
    }
    out
}
