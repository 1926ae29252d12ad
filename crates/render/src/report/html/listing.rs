//! A source in colour, with the findings at their lines; and an edit, with what it changes marked.

use std::collections::{BTreeMap, BTreeSet};

use askama::Template;
use judge::{Finding, Patch, Report, TraceKind};
use kit::{Text, changed_part, text};
use syntax::Class;

use super::pane::shown_line;
use crate::escape::escaped_text;
use crate::markup::{both, plain, prose, words};
use crate::report::results::first_error;
use crate::report::{Code, findings};

/// No solution is as long, and a page would be slow to lay out.
const MOST_LINES: usize = 3000;
/// The lines round a named one that an excerpt has too.
const CONTEXT: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Whole,
    /// A saved report is passed round, and so has only what its findings name.
    Named,
}

#[derive(Template)]
#[template(path = "report/listing.html")]
struct Listing {
    rows: Vec<Row>,
    /// The lines that are left out after the last row.
    skipped: usize,
}

struct Row {
    /// The lines that are left out before it.
    skipped: usize,
    number: usize,
    code: String,
    is_named: bool,
    /// Markup.
    notes: Vec<String>,
}

/// Empty if `extent` leaves nothing.
pub fn listing(code: &Code, report: Option<&Report>, extent: Extent) -> String {
    let mut notes = report.map(|report| notes(code, report)).unwrap_or_default();
    let leading = report.iter().flat_map(|report| report.findings.leading());
    let named: BTreeSet<_> =
        leading.flat_map(Finding::lines).chain(notes.keys().copied()).collect();
    let all = report.iter().flat_map(|report| report.findings.iter());
    let mut shown: BTreeSet<_> =
        all.flat_map(Finding::lines).chain(named.iter().copied()).collect();
    shown.extend(
        report.and_then(|it| it.findings.first_difference()).iter().flat_map(|it| &it.lines),
    );
    let is_shown = |line: usize| {
        extent == Extent::Whole
            || shown.range(line.saturating_sub(CONTEXT)..=line + CONTEXT).next().is_some()
    };

    let text = kit::listed(code.text.lines().take(MOST_LINES).map(shown_line), "\n");
    let (mut rows, mut last) = (Vec::new(), 0);
    for (number, line) in (1..).zip(lines(code, &text)).filter(|&(number, _)| is_shown(number)) {
        let (is_named, notes) =
            (named.contains(&number), notes.remove(&number).unwrap_or_default());
        rows.push(Row {
            skipped: number - last - 1,
            number,
            code: coloured(&line),
            is_named,
            notes,
        });
        last = number;
    }
    if rows.is_empty() {
        return String::new();
    }
    Listing { rows, skipped: code.text.lines().count().saturating_sub(last) }.to_string()
}

/// What stands under each line.
fn notes(code: &Code, report: &Report) -> BTreeMap<usize, Vec<String>> {
    let mut notes: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    let mut add = |line: Option<usize>, kind: &str, label: Text, body: String| {
        let kind = kind.replace('_', "-");
        let note = format!(r#"<div class="note {kind}"><b>{}</b> {body}</div>"#, both(&label));
        line.into_iter().for_each(|line| notes.entry(line).or_default().push(note.clone()));
    };
    if let Some(error) = report.complaint.as_ref().and_then(|it| first_error(it, &report.source)) {
        add(report.line(), "crash", report.verdict.name(), plain(&shown_line(&error)));
    }
    let trace = report.counterexample.as_ref().and_then(|found| found.trace.as_ref());
    if let Some(trace) = trace.filter(|trace| trace.kind == TraceKind::EndlessLoop) {
        add(
            trace.line,
            "crash",
            report.verdict.name(),
            words("This loop repeats itself.", "이 반복문이 같은 상태를 되풀이합니다."),
        );
    }
    for finding in report.findings.leading() {
        let (kind, label, first) =
            (finding.kind(), findings::label(finding), finding.lines().first().copied());
        match finding {
            _ if findings::patch(finding).is_some() => {
                for patch in findings::patches(finding) {
                    add(Some(line_above(patch)), kind, label.clone(), change(Some(code), patch));
                }
            }
            Finding::Crash(trace) => add(first, kind, label, plain(&shown_line(&trace.headline))),
            _ if findings::before_suspects(finding).is_some() => {
                let guess = match finding {
                    Finding::FirstDifference(_) => text!(
                        "This ran just before the first difference, and may be at fault.",
                        "첫 차이 직전에 실행된 줄입니다. 여기가 틀렸을 수 있습니다."
                    ),
                    _ => text!("It may be here:", "이 줄이 의심됩니다.")
                        .then(&findings::message(finding)),
                };
                for line in finding.lines() {
                    add(Some(line), "suspect_lines", label.clone(), prose(&escaped_text(&guess)));
                }
            }
            _ => add(first, kind, label, prose(&escaped_text(&findings::message(finding)))),
        }
    }
    notes
}

/// The line under which an edit stands. People type a new line where they see it.
fn line_above(patch: &Patch) -> usize {
    let is_added_before = patch.lines.windows(2).any(|pair| {
        pair[0].sign == ' ' && pair[0].number == patch.line.checked_sub(1) && pair[1].sign == '+'
    });
    patch.line - usize::from(is_added_before)
}

/// An edit's lines. `code` says how they are coloured.
pub fn change(code: Option<&Code>, patch: &Patch) -> String {
    let texts: Vec<_> = patch.lines.iter().map(|line| shown_line(&line.text)).collect();
    let indentation =
        texts.iter().map(|text| text.len() - text.trim_start_matches(' ').len()).min().unwrap_or(0);
    let (lexicon, keywords) =
        code.map_or((&syntax::PLAIN, ""), |code| (code.lexicon, code.keywords));
    let tokens: Vec<_> =
        texts.iter().map(|text| syntax::tokens(&text[indentation..], lexicon, keywords)).collect();
    let row = |(index, line): (usize, &judge::PatchLine)| {
        let own = &tokens[index];
        let changed = findings::counterpart(&patch.lines, index)
            .map_or(0..0, |other| changed_part(own, &tokens[other]));
        let [before, middle, after] =
            [&own[..changed.start], &own[changed.clone()], &own[changed.end..]].map(coloured);
        let middle = if middle.is_empty() { middle } else { format!("<mark>{middle}</mark>") };
        let (class, sign) = match line.sign {
            '-' => (" removed", '−'),
            '+' => (" added", '+'),
            _ => ("", ' '),
        };
        let number = line.number.map(|number| number.to_string()).unwrap_or_default();
        format!(
            r#"<div class="line{class}"><i>{number}</i><b>{sign}</b><code>{before}{middle}{after}</code></div>"#
        )
    };
    format!(
        r#"<div class="change">{}</div>"#,
        patch.lines.iter().enumerate().map(row).collect::<String>()
    )
}

/// The tokens of each line. A comment or a string may span several.
fn lines<'a>(code: &Code, text: &'a str) -> Vec<Vec<(Class, &'a str)>> {
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    for (class, token) in syntax::tokens(text, code.lexicon, code.keywords) {
        for (index, part) in token.split('\n').enumerate() {
            lines.extend((index > 0).then(|| std::mem::take(&mut line)));
            line.push((class, part));
        }
    }
    lines.push(line);
    lines
}

fn coloured(tokens: &[(Class, &str)]) -> String {
    let token = |&(class, text): &(Class, &str)| {
        let class = match class {
            Class::Plain => return plain(text),
            Class::Keyword => "keyword",
            Class::Function => "function",
            Class::Number => "number",
            Class::String => "string",
            Class::Comment => "comment",
        };
        format!(r#"<span class="{class}">{}</span>"#, plain(text))
    };
    tokens.iter().map(token).collect()
}

fn left_out(count: &usize) -> String {
    both(&text!("lines left out: {count}", "{count}줄 생략"))
}
