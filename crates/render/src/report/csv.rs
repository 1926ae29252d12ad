//! The results as a spreadsheet. Its columns are promised for good.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use judge::Verdict;
use kit::{Lang, Text};

use super::results::{Entry, NOT_SUPPORTED, Results, Unsupported};
use crate::escape::{clipped, escaped_name};

/// Without it, Korean Excel reads the file as CP949.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Far below Excel's 32,767, and still more than anyone reads in a cell.
const LONGEST_CELL: usize = 1000;

type Column = (&'static str, fn(&Entry, Lang) -> Option<String>);

const COLUMNS: [Column; 17] = [
    ("source", |entry, _| Some(entry.source.clone())),
    ("verdict", |entry, _| entry.verdict().map(Verdict::id).map(Into::into)),
    ("result", |entry, lang| Some(entry.verdict_name().get(lang).into())),
    ("mistake", |entry, _| Some(entry.lesson()?.id.into())),
    ("cause", |entry, lang| Some(entry.lesson()?.message.get(lang).into())),
    ("fix", |entry, lang| Some(remedy(entry)?.get(lang).into())),
    ("detail", |entry, lang| Some(entry.detail()?.get(lang).into())),
    ("warnings", |entry, _| Some(entry.warning_ids().join(" "))),
    ("counterexample", |entry, _| {
        Some(entry.counterexample()?.saved.as_ref()?.display().to_string())
    }),
    ("expected", |entry, _| Some(entry.counterexample()?.expected.clone())),
    ("actual", |entry, _| Some(entry.counterexample()?.actual.clone())),
    ("cpu_ms", |entry, _| Some(entry.report()?.cost()?.cpu.as_millis().to_string())),
    ("memory_kb", |entry, _| {
        let memory = entry.report()?.cost()?.memory / 1024;
        (memory > 0).then(|| memory.to_string())
    }),
    ("tool", |entry, _| Some(entry.report()?.runs.as_ref()?.tool.clone())),
    ("problem", |entry, _| Some(entry.problem.id.clone())),
    ("member", |entry, _| Some(entry.member.clone())),
    ("first_difference", |entry, lang| {
        Some(entry.report()?.findings.first_difference()?.message.get(lang).into())
    }),
];

pub fn sheet(results: &Results, lang: Lang) -> String {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let row = |entry| COLUMNS.map(|(_, value)| cell(&value(entry, lang).unwrap_or_default()));
    let header = COLUMNS.map(|(name, _)| name.to_owned());
    let unsupported =
        results.unsupported.iter().map(|Unsupported { source, member, problem, .. }| {
            COLUMNS.map(|(name, _)| match name {
                "source" => cell(source),
                "result" => NOT_SUPPORTED.get(lang).into(),
                "problem" => cell(&problem.id),
                "member" => cell(member),
                _ => String::new(),
            })
        });
    for record in
        [header].into_iter().chain(results.entries.iter().copied().map(row)).chain(unsupported)
    {
        writer.write_record(record).expect("every row has every column");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

fn remedy(entry: &Entry) -> Option<&Text> {
    entry.advice().or(entry.lesson().map(|lesson| &lesson.fix))
}

/// One line that no spreadsheet takes for a formula.
fn cell(value: &str) -> String {
    let lines: Vec<_> = value.trim().lines().take(LONGEST_CELL).map(str::trim).collect();
    let line = escaped_name(&clipped(&lines.join(" | "), LONGEST_CELL));
    // East Asian Excel accepts the full-width signs too.
    let is_formula = line.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{line}") } else { line }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_a_formula() {
        for sign in "=+-@＝＋－＠".chars() {
            for lead in ["", " ", "\t", "\r\n", "\u{3000}"] {
                assert_eq!(cell(&format!("{lead}{sign}A1")), format!("'{sign}A1"));
            }
        }
        assert_eq!(cell("a=1"), "a=1");
    }

    #[test]
    fn a_cell_is_one_short_line() {
        assert_eq!(cell("#1 5\r\n#2 \u{1b}7\n"), r"#1 5 | #2 \u{1b}7");
        assert_eq!(cell(&"가".repeat(40_000)).chars().count(), LONGEST_CELL + 3);
    }
}
