//! One report as people read it in a terminal.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::results::NARROW_PASS;
use crate::base::{Lang, MB, Text, seconds, text};
use crate::judge::{
    Cause, Clue, Counterexample, Report, Run, Runs, Trace, TraceKind, Verdict, Warning,
};
use crate::puzzle::AnyPuzzle;
use crate::render::escape::{clipped, harmless, shown};
use crate::render::layout::paragraph;
use crate::render::replay::plain::sketch;
use crate::render::shell::pasteable;

const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();

/// The widest label, and the gap after it.
const MARGIN: usize = 11;
/// An input or a compiler's complaint is shown up to a terminal's height.
const SCREEN_LINES: usize = 24;
/// Nobody reads a longer input on screen, so only its start is shown.
const START_LINES: usize = 4;
/// The lines shown of an output, beyond those that one case's answer takes.
const SPARE_OUTPUT_LINES: usize = 5;
const LONGEST_LINE: usize = 100;
/// With more cases, their boards would push the verdict off the screen.
const SKETCHED_CASES: usize = 3;

struct Page {
    out: String,
    lang: Lang,
    width: usize,
}

/// Prose is wrapped at `width`.
pub fn page(problem: AnyPuzzle, report: &Report, lang: Lang, width: usize) -> String {
    let mut page = Page { out: heading(report, lang), lang, width };
    if let Some(complaint) = &report.complaint {
        let lines = page.excerpt(complaint, SCREEN_LINES);
        page.out.extend(lines.into_iter().map(|line| line + "\n"));
        page.gap();
        let advice = text!(
            "Fix the first error above, and check again.",
            "위의 첫 번째 오류부터 고친 뒤 다시 채점하세요."
        );
        page.prose(lang.pick("Next", "다음"), &advice);
    }
    match (&report.counterexample, &report.runs) {
        (Some(found), _) => page.counterexample(problem, found),
        (None, Some(runs)) => page.accepted(runs),
        (None, None) => {}
    }
    match (&report.cause, &report.counterexample) {
        (Some(cause), Some(_)) if cause.is_guess => page.cause(lang.pick("Guess", "추정"), cause),
        (Some(cause), Some(_)) => page.cause(lang.pick("Cause", "원인"), cause),
        (Some(cause), None) => {
            page.cause(lang.pick("But", "주의"), cause);
            page.prose("", &NARROW_PASS);
        }
        (None, Some(_)) => {
            page.gap();
            let none =
                text!("No known mistake matches.", "알려진 실수 중에는 들어맞는 것이 없습니다.");
            page.prose(lang.pick("Cause", "원인"), &report.account.as_ref().map_or(none, sentence));
        }
        (None, None) => {}
    }
    if let Some(found) = &report.counterexample {
        if let Some(clue) = &found.clue {
            page.clue(clue);
        }
        page.next(problem, found, report);
    }
    page.out
}

/// Both outputs for an input that is outside the exam's limits.
pub fn unjudged(name: &str, expected: &str, run: &Run, lang: Lang, width: usize) -> String {
    let title = lang.pick("No verdict", "판정 없음");
    let mut page =
        Page { out: format!("{BOLD}{title}{BOLD:#}  {}\n\n", harmless(name)), lang, width };
    page.block(lang.pick("Expected", "정답"), page.excerpt(expected, SCREEN_LINES));
    page.block(lang.pick("Actual", "내 출력"), page.both_ends(&run.output, SCREEN_LINES));
    if !run.succeeded() {
        let ending = text!("It crashed or was stopped.", "런타임 에러가 났거나 중단됐습니다.");
        page.prose(lang.pick("Ending", "실행 결과"), &ending);
        page.block("", page.excerpt(&run.errors, SCREEN_LINES));
    }
    page.out + "\n"
}

fn heading(report: &Report, lang: Lang) -> String {
    let colour =
        if report.verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    let (style, verdict) = (BOLD.fg_color(Some(colour.into())), report.verdict.name());
    let runs = report.runs.as_ref().filter(|runs| runs.tool != report.source);
    let tool = runs.map(|runs| format!("  {FAINT}({}){FAINT:#}", harmless(&runs.tool)));
    let (verdict, source) = (verdict.get(lang), harmless(&report.source));
    format!("{style}{verdict}{style:#}  {source}{}\n\n", tool.unwrap_or_default())
}

/// A warning's words are made to follow a file's name.
fn sentence(Warning { id, message }: &Warning) -> Text {
    Text::each(|lang| {
        let mut letters = message.get(lang).chars();
        let first = letters.next().map(|first| first.to_ascii_uppercase()).unwrap_or(' ');
        format!("{first}{} [{id}]", letters.as_str())
    })
}

impl Page {
    fn gap(&mut self) {
        self.out.push('\n');
    }

    /// `lines` in a column, with `label` in the margin of the first.
    fn block(&mut self, label: &str, lines: impl IntoIterator<Item = String>) {
        let mut lead =
            format!("{BOLD}{label}{BOLD:#}{}", " ".repeat(MARGIN.saturating_sub(label.width())));
        for line in lines {
            self.out += format!("{lead}{line}").trim_end();
            self.gap();
            lead = " ".repeat(MARGIN);
        }
    }

    fn prose(&mut self, label: &str, words: &Text) {
        let wrapped = paragraph(&" ".repeat(MARGIN), &harmless(words.get(self.lang)), self.width);
        self.block(label, wrapped.lines().map(|line| line[MARGIN..].to_owned()));
    }

    fn accepted(&mut self, Runs { limits, tally, .. }: &Runs) {
        let lang = self.lang;
        self.prose(lang.pick("Passed", "통과"), &tally.passed());
        let [cpu, wall, limit] = [tally.worst.cpu, tally.worst.wall, limits.time].map(seconds);
        let time = text!(
            "at most {cpu} of CPU, {wall} by the clock (limit {limit})",
            "최대 CPU {cpu}, 실제 경과 {wall} (제한 {limit})";
            cpu, wall, limit
        );
        self.prose(lang.pick("Time", "시간"), &time);
        if tally.worst.memory > 0 {
            let (memory, limit) = (tally.worst.memory.div_ceil(MB), limits.memory / MB);
            let memory = text!(
                "at most {memory} MB (limit {limit} MB)",
                "최대 {memory} MB (제한 {limit} MB)"
            );
            self.prose(lang.pick("Memory", "메모리"), &memory);
        }
    }

    fn counterexample(&mut self, problem: AnyPuzzle, found: &Counterexample) {
        let (lang, input) = (self.lang, &found.input);
        if let Some(origin) = &found.origin {
            self.prose(lang.pick("Fails on", "틀린 입력"), &Text::each(|_| origin.clone()));
        }
        let most =
            if input.text.lines().count() <= SCREEN_LINES { SCREEN_LINES } else { START_LINES };
        self.block(lang.pick("Input", "입력"), self.excerpt(&input.text, most));
        let count = input.cases.len();
        for index in (0..count).filter(|_| count <= SKETCHED_CASES && input.is_small()) {
            let Some(sketch) = sketch(&problem, &input.cases, index, lang, self.width - MARGIN)
            else {
                continue;
            };
            let number = index + 1;
            let label = if count > 1 {
                text!("Case {number}", "케이스 {number}")
            } else {
                text!("Board", "그림")
            };
            self.gap();
            self.block(label.get(lang), sketch.lines().map(String::from));
        }
        self.gap();

        let most = input.answers[found.case].lines().count().min(SCREEN_LINES) + SPARE_OUTPUT_LINES;
        self.block(lang.pick("Expected", "정답"), self.excerpt(&found.expected, most));
        self.block(lang.pick("Actual", "내 출력"), self.both_ends(&found.actual, most));
        if let Some(symptom) = &found.symptom {
            self.prose(lang.pick("Ending", "실행 결과"), symptom);
        }
        if let Some(trace) = &found.trace {
            self.trace(trace);
        }
    }

    fn trace(&mut self, trace: &Trace) {
        let label =
            if trace.is_from_sanitizer { "Sanitizer" } else { self.lang.pick("Error", "오류") };
        // No runtime said this, and the cause says it in the reader's language.
        if trace.kind != TraceKind::EndlessLoop {
            self.prose(label, &Text::each(|_| trace.headline.clone()));
        }
        if let Some(line) = trace.line {
            let code = self.excerpt(trace.code.as_deref().unwrap_or_default(), 1).concat();
            self.block(text!("Line {line}", "{line}번째 줄").get(self.lang), [code]);
        }
    }

    fn cause(&mut self, label: &str, Cause { lesson, evidence, .. }: &Cause) {
        self.gap();
        self.prose(
            label,
            &Text::each(|lang| format!("{} [{}]", lesson.message.get(lang), lesson.id)),
        );
        self.prose(self.lang.pick("Fix", "해결"), &lesson.fix);
        self.prose(self.lang.pick("Evidence", "근거"), evidence);
    }

    fn clue(&mut self, Clue { facts, inputs }: &Clue) {
        let lang = self.lang;
        let lead = text!(
            "At least {inputs} fresh inputs without this passed. It failed only when",
            "다음에 해당하는 입력에서만 실패했습니다(해당하지 않는 새 입력은 {inputs}개 이상 통과)."
        );
        self.prose(lang.pick("Clue", "단서"), &lead);
        self.block("", facts.iter().map(|fact| format!("- {}", fact.get(lang))));
    }

    fn next(&mut self, problem: AnyPuzzle, found: &Counterexample, report: &Report) {
        let Some(path) = &found.saved else { return };
        let (lang, file) = (self.lang, shown(path));
        self.gap();
        let saved = text!("{file} (and .out)", "{file} (정답은 .out)");
        self.block(lang.pick("Saved", "저장"), [saved.get(lang).into()]);

        let replay_options = match &report.cause {
            Some(cause) if cause.is_modelled => Some(format!(" --mistake {}", cause.lesson.id)),
            Some(_) if found.clue.is_none() => None,
            _ => found.input.is_small().then(String::new),
        };
        let label = lang.pick("Next", "다음");
        let Some(options) = replay_options else {
            let again = text!(
                "Fix it and run the same command again; this input is tried first.",
                "고친 뒤 같은 명령을 다시 실행하세요. 이 입력부터 채점합니다."
            );
            return self.prose(label, &again);
        };
        let case =
            if found.case > 0 { format!(" --case {}", found.case + 1) } else { String::new() };
        let (id, file) = (problem.info.id, pasteable(path));
        self.block(label, [format!("gridjudge replay {id} {file}{case}{options}")]);
    }

    /// The first `most` lines of someone else's text, safe for a terminal, and how many more there are.
    fn excerpt(&self, text: &str, most: usize) -> Vec<String> {
        let shown = |line| harmless(&clipped(line, LONGEST_LINE).replace('\t', "    "));
        let mut lines: Vec<_> = text.lines().take(most).map(shown).collect();
        let more = text.lines().count() - lines.len();
        if more > 0 {
            let more = text!("... and {more} more lines", "... 외 {more}줄");
            lines.push(format!("{FAINT}{}{FAINT:#}", more.get(self.lang)));
        }
        lines
    }

    /// About `most` lines of a solution's output. Debug lines mostly come first, and the answer last.
    fn both_ends(&self, output: &str, most: usize) -> Vec<String> {
        let output = output.trim_end();
        if output.is_empty() {
            return vec![format!("{FAINT}{}{FAINT:#}", self.lang.pick("(nothing)", "(없음)"))];
        }
        let tail = most.saturating_sub(SPARE_OUTPUT_LINES).max(1);
        match output.rmatch_indices('\n').nth(tail - 1).filter(|_| output.lines().count() > most) {
            Some((end, _)) => {
                [self.excerpt(&output[..end], START_LINES), self.excerpt(&output[end + 1..], tail)]
                    .concat()
            }
            None => self.excerpt(output, most),
        }
    }
}
