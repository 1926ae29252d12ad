//! All that the page says about one solution.

use judge::{
    Counterexample, Finding, Patch, Quote, Reduction, Report, Ruling, Runs, Trace, TraceKind,
};
use kit::puzzle::AnyPuzzle;
use kit::{MB, Text, seconds, text};

use super::difference;
use crate::escape::{clipped, escaped, escaped_text, untranslated};
use crate::replay::{TitledReplay, html};
use crate::report::results::{Entry, NARROW_PASS};
use crate::report::{findings, proposals};

/// The most lines shown of an input, and of an output or a compiler's complaint.
const INPUT_LINES: usize = 400;
const OUTPUT_LINES: usize = 60;
const LONGEST_LINE: usize = 400;
/// In bytes. A page holds a replay for each solution, and should still fit in an e-mail.
const LARGEST_REPLAY: usize = 1 << 20;

pub struct Card<'a> {
    pub entry: &'a Entry,
    pub panes: Vec<Pane>,
    /// Markup, each with its label.
    pub facts: Vec<(Text, String)>,
    /// Markup.
    pub players: Vec<String>,
}

/// Someone else's text, line for line.
pub struct Pane {
    pub class: &'static str,
    pub label: Text,
    pub text: String,
    /// What is missing from `text`.
    pub remark: Option<Text>,
    /// All of it for a Copy button, as a JSON string: an HTML parser would change its line ends.
    pub to_copy: Option<String>,
}

impl Pane {
    fn new(class: &'static str, label: Text, whole: &str, most: usize) -> Self {
        let shown = |line| escaped(&clipped(line, LONGEST_LINE).replace('\t', "    "));
        let lines: Vec<_> = whole.lines().take(most).map(shown).collect();
        let remark = match whole.lines().count() - lines.len() {
            _ if whole.trim().is_empty() => Some(text!("nothing", "없음")),
            0 => None,
            more => Some(text!("and {more} more lines", "외 {more}줄")),
        };
        Self { class, label, text: lines.join("\n"), remark, to_copy: None }
    }

    fn patch(Patch { line, hunks, .. }: &Patch) -> Self {
        let label = text!("An edit at line {line}", "{line}번째 줄 수정안");
        Self::new("patch", label, hunks, OUTPUT_LINES)
    }

    fn input(whole: &str) -> Self {
        let to_copy = Some(serde_json::Value::from(whole).to_string());
        Self { to_copy, ..Self::new("input", Text::new("Input", "입력"), whole, INPUT_LINES) }
    }
}

impl<'a> Card<'a> {
    pub fn new(entry: &'a Entry) -> Self {
        let mut card = Self { entry, panes: Vec::new(), facts: Vec::new(), players: Vec::new() };
        match &entry.outcome {
            Ok(report) => card.report(report),
            Err(obstacle) => {
                card.quote(Text::new("Reason", "이유"), &escaped_text(&obstacle.message));
                card.fact("Next", "다음", &obstacle.advice);
            }
        }
        card
    }

    fn fact(&mut self, en: &'static str, ko: &'static str, value: &Text) {
        self.facts.push((Text::new(en, ko), html::prose(&escaped_text(value))));
    }

    /// For someone else's words, in which a backquote is only a backquote.
    fn quote(&mut self, label: Text, words: &Text) {
        self.facts.push((label, html::both(words)));
    }

    fn code(&mut self, label: Text, code: &str) {
        let code = html::both(&untranslated(&clipped(code, LONGEST_LINE)));
        self.facts.push((label, format!("<code>{code}</code>")));
    }

    fn report(&mut self, report: &Report) {
        if let Some(said) = &report.complaint {
            let label = Text::new("The compiler said", "컴파일러 메시지");
            self.panes.push(Pane::new("complaint", label, said, OUTPUT_LINES));
        }
        match (&report.counterexample, &report.runs) {
            (Some(found), _) => {
                self.counterexample(found);
                report.findings.iter().for_each(|finding| self.finding(finding));
                if let Some(why) = &report.no_edit {
                    let words = html::prose(&escaped_text(&findings::no_edit(why)));
                    self.facts.push((findings::no_edit_label(&report.findings), words));
                }
                if let Some(path) = &found.saved {
                    self.code(Text::new("Saved", "저장"), &path.display().to_string());
                }
                if let Some(puzzle) = self.entry.problem.puzzle {
                    let difference = report.findings.first_difference();
                    self.players.extend(difference.and_then(|it| difference::player(puzzle, it)));
                    self.players.extend(player(puzzle, report, found));
                }
                self.players.retain(|player| player.len() <= LARGEST_REPLAY);
            }
            (None, Some(runs)) => match &report.undecided {
                Some(doubt) => {
                    self.fact("Passed", "통과", &runs.tally.passed());
                    self.fact("Reason", "이유", &doubt.reason);
                    self.fact("Next", "다음", &doubt.advice);
                }
                None => self.accepted(runs),
            },
            (None, None) => {}
        }
        if report.counterexample.is_none() {
            report.findings.iter().filter(|it| it.is_located()).for_each(|it| self.finding(it));
        }
        for proposal in report.proposals.iter().filter(|it| !matches!(it.ruling, Ruling::Proved)) {
            let label = proposals::label(proposal);
            self.quote(label.clone(), &escaped_text(&proposals::message(proposal)));
            if let Ruling::Refuted { report, .. } = &proposal.ruling {
                self.other_failure(&label, report);
            }
        }
        if let (None, Some(cause)) = (&report.counterexample, report.findings.cause()) {
            self.fact("Evidence", "근거", &cause.evidence);
            self.fact("But", "주의", &NARROW_PASS);
        }
        for warning in &report.warnings {
            let (id, message) = (warning.id.as_str(), &warning.message);
            self.fact("Warning", "경고", &text!("`{id}` {message}", "`{id}` {message}"; message));
        }
    }

    fn finding(&mut self, finding: &Finding) {
        let (label, message) = (findings::label(finding), findings::message_with_id(finding));
        match findings::reduction(finding) {
            Some(reduction) => self.needed_changes(reduction),
            None => self.panes.extend(findings::patch(finding).map(Pane::patch)),
        }
        match finding {
            Finding::Crash(trace) => {
                self.quote(label, &untranslated(&clipped(&trace.headline, LONGEST_LINE)));
                self.line(trace);
            }
            _ => self.facts.push((label, html::prose(&escaped_text(&message)))),
        }
        for (index, Quote { line, code, .. }) in finding.suspects().iter().enumerate() {
            let share = findings::percents(finding).get(index);
            let end = share.map_or("?".into(), |percent| format!(": {percent}%"));
            self.code(text!("Line {line}{end}", "{line}번째 줄{end}"), code);
        }
        findings::advice(finding).inspect(|advice| self.fact("Try", "해 볼 것", advice));
        match finding {
            Finding::Cause(cause) | Finding::OtherCause(cause) => {
                self.fact("Evidence", "근거", &cause.evidence)
            }
            Finding::FirstDifference(difference) if let Some(sooner) = &difference.sooner => {
                let label =
                    text!("An input on which it differs sooner", "차이가 더 일찍 나는 입력");
                self.panes.push(Pane { label, ..Pane::input(&sooner.input) });
                self.fact("Sooner", "더 일찍", &sooner.message);
            }
            _ => {}
        }
    }

    fn needed_changes(&mut self, reduction: &Reduction) {
        for change in &reduction.changes {
            self.panes.push(Pane::patch(&change.patch));
            if reduction.changes.len() > 1 {
                let line = change.patch.line;
                let label = text!("Without it", "이 수정을 빼면");
                self.quote(
                    text!("Line {line}", "{line}번째 줄"),
                    &proposals::without(&change.without),
                );
                self.other_failure(&label, &change.without);
            }
        }
        if let Some(words) = proposals::explanation(reduction) {
            self.quote(proposals::UNCHECKED, &untranslated(&words));
        }
    }

    /// That of a changed program, which `whose` names.
    fn other_failure(&mut self, whose: &Text, report: &Report) {
        for mut pane in report.counterexample.iter().flat_map(panes) {
            let label = &pane.label;
            pane.label = text!("{whose}: {label}", "{whose}: {label}"; whose, label);
            self.panes.push(pane);
        }
        for cause in report.findings.iter() {
            self.fact("Cause", "원인", &findings::message_with_id(cause));
        }
    }

    fn line(&mut self, trace: &Trace) {
        if let (Some(line), Some(code)) = (trace.line, &trace.code) {
            self.code(text!("Line {line}", "{line}번째 줄"), code);
        }
    }

    fn accepted(&mut self, Runs { limits, tally, .. }: &Runs) {
        self.fact("Passed", "통과", &tally.passed());
        let (cpu, limit) = (seconds(tally.worst.cpu), seconds(limits.time));
        let time = text!("at most {cpu} of {limit}", "최대 {cpu} (제한 {limit})"; cpu, limit);
        self.fact("Time", "시간", &time);
        let (memory, limit) = (tally.worst.memory.div_ceil(MB), limits.memory / MB);
        if memory > 0 {
            let memory =
                text!("at most {memory} MB of {limit} MB", "최대 {memory} MB (제한 {limit} MB)");
            self.fact("Memory", "메모리", &memory);
        }
    }

    fn counterexample(&mut self, found: &Counterexample) {
        self.panes.extend(panes(found));
        if !found.prints.trim().is_empty() {
            self.panes.push(Pane::new(
                "errors",
                Text::new("Standard error", "표준 에러"),
                &found.prints,
                OUTPUT_LINES,
            ));
        }
        if let Some(origin) = &found.origin {
            self.code(Text::new("Fails on", "틀린 입력"), origin);
        }
        if let Some(symptom) = &found.symptom {
            self.fact("Ending", "실행 결과", symptom);
        }
        if let Some(remark) = &found.remark {
            self.quote(Text::new("Note", "참고"), &escaped_text(remark));
        }
        if let Some(trace) = found.trace.as_ref().filter(|it| it.kind == TraceKind::EndlessLoop) {
            self.line(trace);
        }
    }
}

fn panes(found: &Counterexample) -> [Pane; 3] {
    [
        Pane::input(&found.input.text),
        Pane::new("expected", Text::new("Expected", "정답"), &found.expected, OUTPUT_LINES),
        Pane::new("actual", Text::new("Actual", "내 출력"), &found.actual, OUTPUT_LINES),
    ]
}

/// The failing case played by the rules, beside the mistake's play if the problem models it.
fn player(problem: AnyPuzzle, report: &Report, found: &Counterexample) -> Option<String> {
    let cases = &found.input.cases;
    let named = report.findings.cause().filter(|cause| cause.is_modelled);
    let variants = named.map(|cause| problem.variants(cause.lesson.id)).unwrap_or_default();
    // After a crash the judge cannot tell which case it was in, but the model can.
    let mistaken = variants.into_iter().find_map(|mistake| {
        let mut suspects = [found.case].into_iter().chain(0..cases.len());
        Some((mistake, suspects.find(|&index| mistake.fails(cases, index))?))
    });
    let (index, replay) = match mistaken {
        Some((mistake, index)) => (index, mistake.replay(cases, index, None)),
        None if found.input.is_small() => (found.case, problem.replay(cases, found.case, None)),
        None => return None,
    };
    let titled = TitledReplay::new(&problem, &cases[index], Text::default(), replay.ok()?);
    Some(html::player(&titled, None))
}
