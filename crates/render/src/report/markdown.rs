//! The results as Markdown, for a pull request or a job summary.
//!
//! Whatever a user wrote stands in a code span or a code block. Nowhere else is it safe: GitHub
//! links `@name` and `#12` even after a backslash.

use judge::{Counterexample, Ruling};
use kit::{Lang, Text, text};

use super::results::{Entry, Results, Tone};
use super::subject::Subject;
use super::week::{Cell, Week};
use super::{findings, proposals};
use crate::escape::{clipped, escaped};

/// A comment on GitHub holds 65,536 characters, which a whole group's counterexamples must fit.
const BLOCK_LINES: usize = 20;
const LONGEST_LINE: usize = 120;
const LONGEST_REPORT: usize = 60_000;

pub fn document(results: &Results, lang: Lang) -> String {
    let week = Week::of(results);
    let brief = written(results, &week, false, lang);
    Some(written(results, &week, true, lang))
        .filter(|full| full.len() <= LONGEST_REPORT)
        .unwrap_or(brief)
}

fn written(results: &Results, week: &Week, has_details: bool, lang: Lang) -> String {
    let mut out = format!("## gridjudge: {}\n\n", results.headline().get(lang));
    if !week.rows.is_empty() {
        out += &table(week, lang);
    }
    for remark in results.passed_over.iter().chain(&results.scope()) {
        out += &format!("\n{}\n", code(remark.get(lang)));
    }
    for (problem, entries) in week.faults() {
        out += &format!("\n### {}\n", label(problem, lang));
        for entry in entries {
            out += &fault(entry, lang);
            out.extend(details(entry, lang).filter(|_| has_details));
        }
    }
    let warnings = results.entries.iter().flat_map(|entry| {
        let warnings = entry.report().into_iter().flat_map(|report| &report.warnings);
        warnings.map(|warning| {
            format!("- {}: {}\n", code(&entry.name), code(warning.message.get(lang)))
        })
    });
    match warnings.collect::<String>() {
        none if none.is_empty() => out,
        warnings => format!("{out}\n### {}\n\n{warnings}", lang.pick("Warnings", "경고")),
    }
}

fn table(week: &Week, lang: Lang) -> String {
    // A bar ends a cell even inside a code span, unless it has a backslash.
    let line = |first: String, rest: Vec<String>| {
        let cells: Vec<_> =
            [first].iter().chain(&rest).map(|cell| cell.replace('|', r"\|")).collect();
        format!("| {} |\n", cells.join(" | "))
    };
    let cell = |cell: &Cell| {
        let sign = cell.entries().first().map_or("", |entry| match entry.tone() {
            Tone::Open => "⚠️ ",
            Tone::Accepted => "✅ ",
            Tone::Rejected => "❌ ",
        });
        format!("{sign}{}", cell.words().get(lang))
    };
    let mut out = line(
        lang.pick("Member", "이름").into(),
        week.problems.iter().map(|it| label(it, lang)).collect(),
    );
    out += &line("---".into(), vec!["---".into(); week.problems.len()]);
    for row in &week.rows {
        let name =
            if row.member.is_empty() { row.name().get(lang).into() } else { code(row.member) };
        out += &line(name, row.cells.iter().map(cell).collect());
    }
    out
}

fn label(problem: &Subject, lang: Lang) -> String {
    let label = problem.label();
    if problem.puzzle.is_some() { label.get(lang).into() } else { code(label.get(lang)) }
}

fn fault(entry: &Entry, lang: Lang) -> String {
    let doubt = entry.report().and_then(|report| report.undecided.as_ref());
    let cause = match (doubt, entry.lesson()) {
        (Some(doubt), _) => prose(doubt.in_full().get(lang)),
        (_, Some(lesson)) => prose(lesson.message.then(&lesson.fix).get(lang)),
        _ => entry.cause_in_words().map(|cause| code(cause.get(lang))).unwrap_or_default(),
    };
    let line = format!("**{}** {}  \n{cause}", entry.verdict_name().get(lang), code(&entry.name));
    format!("\n{}\n", line.trim_end())
}

/// The counterexample and what the source showed, folded away.
fn details(entry: &Entry, lang: Lang) -> Option<String> {
    let report =
        entry.report().filter(|it| it.counterexample.is_some() || !it.proposals.is_empty())?;
    let mut parts = Vec::from_iter(report.counterexample.iter().flat_map(|it| blocks(it, lang)));
    for proposal in report.proposals.iter().filter(|it| !matches!(it.ruling, Ruling::Proved)) {
        parts.push((proposals::label(proposal), line(&proposals::message(proposal), lang)));
        if let Ruling::Refuted { report, .. } = &proposal.ruling {
            parts.extend(report.counterexample.iter().flat_map(|it| blocks(it, lang)));
        }
    }
    let mut summary = Text::new("Counterexample", "반례");
    if let Some(line) = report.findings.edit().map(|edit| edit.patch.line) {
        summary = text!("Counterexample, and an edit at line {line}", "반례, {line}번째 줄 고치기");
    }
    if let Some(line) = report.findings.partial_edit().map(|edit| edit.patch.line) {
        summary = text!(
            "Counterexample, and a partial edit at line {line}",
            "반례, {line}번째 줄 일부 수정"
        );
    }
    for finding in report.findings.leading() {
        let message = findings::message(finding);
        parts.push(match findings::patch(finding) {
            Some(patch) => (message, block("diff", &patch.hunks, lang)),
            None => (findings::label(finding), line(&message, lang)),
        });
        if !finding.suspects().is_empty() {
            let lines = block("", &findings::quoted(finding).join("\n"), lang);
            parts.push((Text::new("Lines that may be at fault", "의심되는 줄"), lines));
        }
        parts.extend(
            findings::advice(finding).map(|it| (Text::new("Try", "해 볼 것"), line(&it, lang))),
        );
        let Some(reduction) = findings::reduction(finding) else { continue };
        for change in reduction.changes.iter().filter(|_| reduction.changes.len() > 1) {
            parts.push((
                proposals::without(&change.without),
                block("diff", &change.patch.hunks, lang),
            ));
            parts.extend(change.without.counterexample.iter().flat_map(|it| blocks(it, lang)));
        }
        parts.extend(
            proposals::explanation(reduction).map(|it| (proposals::UNCHECKED, code(&it) + "\n\n")),
        );
    }
    if let Some(why) = &report.no_edit {
        parts
            .push((findings::no_edit_label(&report.findings), line(&findings::no_edit(why), lang)));
    }
    let parts: String =
        parts.iter().map(|(label, block)| format!("{}\n\n{block}", label.get(lang))).collect();
    Some(format!("\n<details><summary>{}</summary>\n\n{parts}</details>\n", summary.get(lang)))
}

fn blocks(found: &Counterexample, lang: Lang) -> [(Text, String); 3] {
    [
        (Text::new("Input", "입력"), block("", &found.input.text, lang)),
        (Text::new("Expected", "정답"), block("", &found.expected, lang)),
        (Text::new("Actual", "내 출력"), block("", &found.actual, lang)),
    ]
}

/// A paragraph that may quote the solution.
fn line(words: &Text, lang: Lang) -> String {
    code(words.get(lang)) + "\n\n"
}

/// More backquotes than `text` has in a row, and at least so many.
pub(crate) fn fence(text: &str, least: usize) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

fn code(text: &str) -> String {
    let text = escaped(text);
    let (fence, gap) = (fence(&text, 1), if text.contains('`') { " " } else { "" });
    format!("{fence}{gap}{text}{gap}{fence}")
}

fn block(language: &str, text: &str, lang: Lang) -> String {
    let shown = |line: &str| escaped(&clipped(line, LONGEST_LINE).replace('\t', "    ")) + "\n";
    let mut lines: String = text.lines().take(BLOCK_LINES).map(shown).collect();
    if let more @ 1.. = text.lines().count().saturating_sub(BLOCK_LINES) {
        lines += text!("... and {more} more lines\n", "... 외 {more}줄\n").get(lang);
    }
    let fence = fence(&lines, 3);
    format!("{fence}{language}\n{lines}{fence}\n\n")
}

/// Our own words, in which backquotes mark code.
fn prose(words: &str) -> String {
    let as_text = |letter: char| {
        if r"\*_[]<>&~$#".contains(letter) { format!("\\{letter}") } else { letter.into() }
    };
    let part = |(index, part): (usize, &str)| {
        if index % 2 == 1 { code(part) } else { part.chars().map(as_text).collect() }
    };
    words.split('`').enumerate().map(part).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_can_close_its_own_code() {
        assert_eq!(code("@kim <b>"), "`@kim <b>`");
        assert_eq!(code("`a``\n# b"), r"``` `a``\n# b ```");
        assert_eq!(block("", "```\n</details>", Lang::English), "````\n```\n</details>\n````\n\n");
        assert_eq!(prose("a * b <= `x[0] < y`"), r"a \* b \<= `x[0] < y`");
    }
}
