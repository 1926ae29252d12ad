//! A report as people read it in a terminal.

use crate::console::{lang, prose_width, say, tr};
use crate::report::{NARROW_PASS, clipped};
use anstyle::{AnsiColor, Style};
use gridjudge::internal::judge::{Cause, Counterexample, Report, Runs, Trace, Verdict};
use gridjudge::internal::render::replay::plain::sketch;
use gridjudge::internal::render::{self, harmless, pasteable, shown};
use gridjudge::internal::{AnyPuzzle, Text, text};
use gridjudge::internal::{MB, seconds};
use unicode_width::UnicodeWidthStr;

const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();

/// The widest label, and the gap after it.
const MARGIN: usize = 11;
/// The most lines shown of an input, an output or a compiler's complaint; and of each, the most letters.
const EXCERPT: (usize, usize) = (24, 100);

struct Page(String);

pub fn page(problem: AnyPuzzle, report: &Report) -> String {
    let colour =
        if report.verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    let (style, verdict) = (BOLD.fg_color(Some(colour.into())), say(&report.verdict.name()));
    let tool = report
        .runs
        .as_ref()
        .filter(|runs| runs.tool != report.source)
        .map(|runs| format!("  {FAINT}({}){FAINT:#}", harmless(&runs.tool)));
    let mut page = Page(format!(
        "{style}{verdict}{style:#}  {}{}\n\n",
        harmless(&report.source),
        tool.unwrap_or_default()
    ));

    if let Some(complaint) = &report.complaint {
        page.0.extend(excerpt(complaint, EXCERPT.0).into_iter().map(|line| line + "\n"));
        page.gap();
        page.prose(
            tr("Next", "다음"),
            tr(
                "Fix the first error above, and check again.",
                "위의 첫 번째 오류부터 고친 뒤 다시 채점하세요.",
            ),
        );
    }
    match (&report.counterexample, &report.runs) {
        (Some(found), _) => page.counterexample(problem, found),
        (None, Some(runs)) => page.accepted(runs),
        (None, None) => {}
    }
    match (&report.cause, &report.counterexample) {
        (Some(cause), Some(_)) => page.cause(tr("Cause", "원인"), cause),
        (Some(cause), None) => {
            page.cause(tr("But", "주의"), cause);
            page.prose("", &say(&NARROW_PASS));
        }
        (None, Some(_)) => {
            page.gap();
            page.prose(
                tr("Cause", "원인"),
                tr("No known mistake matches.", "알려진 실수 중에는 들어맞는 것이 없습니다."),
            );
        }
        (None, None) => {}
    }
    if let Some(found) = &report.counterexample {
        page.clue(found);
        page.next(problem, found, report);
    }
    page.0
}

impl Page {
    fn gap(&mut self) {
        self.0.push('\n');
    }

    /// `lines` in a column, with `label` in the margin of the first.
    fn block(&mut self, label: &str, lines: impl IntoIterator<Item = String>) {
        let mut lead =
            format!("{BOLD}{label}{BOLD:#}{}", " ".repeat(MARGIN.saturating_sub(label.width())));
        for line in lines {
            self.0 += format!("{lead}{line}").trim_end();
            self.gap();
            lead = " ".repeat(MARGIN);
        }
    }

    fn prose(&mut self, label: &str, words: &str) {
        let wrapped = render::paragraph(&" ".repeat(MARGIN), &harmless(words), prose_width());
        self.block(label, wrapped.lines().map(|line| line[MARGIN..].to_owned()));
    }

    fn accepted(&mut self, Runs { limits, tally, .. }: &Runs) {
        self.prose(tr("Passed", "통과"), &say(&tally.passed()));
        let (cpu, wall, limit) =
            (seconds(tally.worst.cpu), seconds(tally.worst.wall), seconds(limits.time));
        let time = text!("at most {cpu} of CPU, {wall} by the clock (limit {limit})", "최대 CPU {cpu}, 실제 경과 {wall} (제한 {limit})"; cpu, wall, limit);
        self.prose(tr("Time", "시간"), &say(&time));
        if tally.worst.memory > 0 {
            let (memory, limit) = (tally.worst.memory.div_ceil(MB), limits.memory / MB);
            self.prose(
                tr("Memory", "메모리"),
                &say(&text!(
                    "at most {memory} MB (limit {limit} MB)",
                    "최대 {memory} MB (제한 {limit} MB)"
                )),
            );
        }
    }

    fn counterexample(&mut self, problem: AnyPuzzle, found: &Counterexample) {
        let cases = &found.input.cases;
        if let Some(origin) = &found.origin {
            self.prose(tr("Fails on", "틀린 입력"), origin);
        }
        let most = if found.input.text.lines().count() <= EXCERPT.0 { EXCERPT.0 } else { 4 };
        self.block(tr("Input", "입력"), excerpt(&found.input.text, most));
        let width = prose_width() - MARGIN;
        for index in (0..cases.len()).filter(|_| cases.len() <= 3 && found.input.is_small()) {
            let Some(sketch) = sketch(&problem, cases, index, lang(), width) else { continue };
            let number = index + 1;
            let label = if cases.len() > 1 {
                text!("Case {number}", "케이스 {number}")
            } else {
                Text::new("Board", "그림")
            };
            self.gap();
            self.block(&say(&label), sketch.lines().map(String::from));
        }
        self.gap();
        self.block(tr("Expected", "정답"), excerpt(&found.expected, 6));
        let nothing = || vec![format!("{FAINT}{}{FAINT:#}", tr("(nothing)", "(없음)"))];
        self.block(
            tr("Actual", "내 출력"),
            if found.actual.trim().is_empty() { nothing() } else { both_ends(&found.actual) },
        );
        if let Some(symptom) = &found.symptom {
            self.prose(tr("Ending", "실행 결과"), &say(symptom));
        }
        if let Some(trace) = &found.trace {
            self.trace(trace);
        }
    }

    fn trace(&mut self, trace: &Trace) {
        self.prose(
            if trace.is_from_sanitizer { "Sanitizer" } else { tr("Error", "오류") },
            &trace.headline,
        );
        if let Some(line) = trace.line {
            let code = excerpt(trace.code.as_deref().unwrap_or_default(), 1).concat();
            self.block(&say(&text!("Line {line}", "{line}번째 줄")), [code]);
        }
    }

    fn cause(&mut self, label: &str, Cause { lesson, evidence, .. }: &Cause) {
        self.gap();
        self.prose(label, &format!("{} [{}]", say(&lesson.message), lesson.id));
        self.prose(tr("Fix", "해결"), &say(&lesson.fix));
        self.prose(tr("Evidence", "근거"), &say(evidence));
    }

    fn clue(&mut self, found: &Counterexample) {
        let Some(clue) = &found.clue else { return };
        let inputs = clue.inputs;
        let lead = text!(
            "On the {inputs} small inputs tried, it fails only when",
            "시도한 작은 입력 {inputs}개 중 다음에 해당하는 입력에서만 실패했습니다."
        );
        self.prose(tr("Clue", "단서"), &say(&lead));
        self.block("", clue.facts.iter().map(|fact| format!("- {}", say(fact))));
    }

    fn next(&mut self, problem: AnyPuzzle, found: &Counterexample, report: &Report) {
        let Some(path) = &found.saved else { return };
        let (file, id) = (shown(path), problem.info.id);
        self.gap();
        self.block(tr("Saved", "저장"), [say(&text!("{file} (and .out)", "{file} (정답은 .out)"))]);

        let file = pasteable(path);
        let command = match &report.cause {
            Some(cause) if cause.is_modelled => Some(format!(" --mistake {}", cause.lesson.id)),
            Some(_) if found.clue.is_none() => None,
            _ => found.input.is_small().then(String::new),
        };
        match command {
            Some(mistake) => {
                let case = if found.case > 0 {
                    format!(" --case {}", found.case + 1)
                } else {
                    String::new()
                };
                self.block(
                    tr("Next", "다음"),
                    [format!("gridjudge replay {id} {file}{case}{mistake}")],
                );
            }
            None => self.prose(
                tr("Next", "다음"),
                tr(
                    "Fix it and run the same command again; this input is tried first.",
                    "고친 뒤 같은 명령을 다시 실행하세요. 이 입력부터 채점합니다.",
                ),
            ),
        }
    }
}

/// The first `most` lines of someone else's text, safe for a terminal, and how many more there are.
fn excerpt(text: &str, most: usize) -> Vec<String> {
    let mut lines: Vec<_> = text
        .lines()
        .take(most)
        .map(|line| harmless(&clipped(line, EXCERPT.1).replace('\t', "    ")))
        .collect();
    let more = text.lines().count() - lines.len();
    if more > 0 {
        lines.push(format!(
            "{FAINT}{}{FAINT:#}",
            say(&text!("... and {more} more lines", "... 외 {more}줄"))
        ));
    }
    lines
}

/// A solution's output. Debug lines mostly come first, and the answer last.
fn both_ends(output: &str) -> Vec<String> {
    let output = output.trim_end();
    match output.rsplit_once('\n').filter(|_| output.lines().count() > 6) {
        Some((before, last)) => [excerpt(before, 4), excerpt(last, 1)].concat(),
        None => excerpt(output, 6),
    }
}
