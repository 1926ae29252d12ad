//! The results as a spreadsheet. Its columns are promised for good.

use crate::console::say;
use csv::{QuoteStyle, Terminator, WriterBuilder};
use gridjudge::internal::Text;
use gridjudge::internal::judge::Verdict;

use super::{Entry, Results, clipped, legible};

/// Without it, Korean Excel reads the file as CP949.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Far below Excel's 32,767, and still more than anyone reads in a cell.
const LONGEST_CELL: usize = 1000;

type Column = (&'static str, fn(&Entry) -> Option<String>);

const COLUMNS: [Column; 14] = [
    ("source", |entry| Some(entry.source.clone())),
    ("verdict", |entry| entry.verdict().map(Verdict::id).map(Into::into)),
    ("result", |entry| Some(say(&entry.verdict_name()))),
    ("mistake", |entry| Some(entry.lesson()?.id.into())),
    ("cause", |entry| Some(say(&entry.lesson()?.message))),
    ("fix", |entry| remedy(entry).map(say)),
    ("detail", |entry| entry.detail().as_ref().map(say)),
    ("warnings", |entry| Some(entry.warning_ids().join(" "))),
    ("counterexample", |entry| Some(entry.counterexample()?.saved.as_ref()?.display().to_string())),
    ("expected", |entry| Some(entry.counterexample()?.expected.clone())),
    ("actual", |entry| Some(entry.counterexample()?.actual.clone())),
    ("cpu_ms", |entry| Some(entry.report()?.cost()?.cpu.as_millis().to_string())),
    ("memory_kb", |entry| {
        let memory = entry.report()?.cost()?.memory / 1024;
        (memory > 0).then(|| memory.to_string())
    }),
    ("tool", |entry| Some(entry.report()?.runs.as_ref()?.tool.clone())),
];

pub fn sheet(results: &Results) -> String {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let row = |entry| COLUMNS.map(|(_, value)| cell(&value(entry).unwrap_or_default()));
    let header = COLUMNS.map(|(name, _)| name.to_owned());
    for record in [header].into_iter().chain(results.entries.iter().copied().map(row)) {
        writer.write_record(record).expect("every row has every column");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

fn remedy(entry: &Entry) -> Option<&Text> {
    let advice = entry.outcome.as_ref().err().map(|obstacle| &obstacle.advice);
    advice.or(entry.lesson().map(|lesson| &lesson.fix))
}

/// One line that no spreadsheet takes for a formula.
fn cell(value: &str) -> String {
    let lines: Vec<_> = value.trim().lines().take(LONGEST_CELL).map(str::trim).collect();
    let line = legible(&clipped(&lines.join(" | "), LONGEST_CELL));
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
