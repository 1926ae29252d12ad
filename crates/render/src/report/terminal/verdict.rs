//! The verdict, and the counterexample or what was passed.

use judge::{Counterexample, Doubt, Report, Runs};
use kit::puzzle::AnyPuzzle;
use kit::{Lang, MB, Text, seconds, text};

use super::page::{FAINT, MARGIN, Page, SCREEN_LINES, SPARE_OUTPUT_LINES, START_LINES};
use crate::escape::escaped;
use crate::replay::plain::sketch;
use crate::report::Subject;
use crate::report::results::Tone;
use crate::report::style::colour;

/// With more cases, their boards would push the verdict off the screen.
const SKETCHED_CASES: usize = 3;

pub fn verdict(problem: &Subject, report: &Report, lang: Lang, width: usize) -> String {
    let mut page = Page::new(lang, width);
    match (&report.counterexample, &report.runs) {
        (Some(found), _) => page.counterexample(problem.puzzle, found),
        (None, Some(runs)) => match &report.undecided {
            Some(doubt) => page.undecided(runs, doubt),
            None => page.accepted(runs),
        },
        (None, None) => return complaint(report, lang, width),
    }
    heading(report, lang) + &page.out
}

/// For a source that does not compile.
pub fn complaint(report: &Report, lang: Lang, width: usize) -> String {
    let mut page = Page::new(lang, width);
    let lines = page.excerpt(report.complaint.as_deref().unwrap_or_default(), SCREEN_LINES);
    page.out.extend(lines.into_iter().map(|line| line + "\n"));
    page.gap();
    let advice = text!(
        "Fix the first error above, and check again.",
        "위의 첫 번째 오류부터 고친 뒤 다시 채점하세요."
    );
    page.prose(lang.pick("Next", "다음"), &advice);
    heading(report, lang) + &page.out
}

fn heading(report: &Report, lang: Lang) -> String {
    let (style, verdict) = (colour(Tone::of(Some(report.verdict))).bold(), report.verdict.name());
    let runs = report.runs.as_ref().filter(|runs| runs.tool != report.source);
    let tool = runs.map(|runs| format!("  {FAINT}({}){FAINT:#}", escaped(&runs.tool)));
    let (verdict, source) = (verdict.get(lang), escaped(&report.source));
    format!("{style}{verdict}{style:#}  {source}{}\n\n", tool.unwrap_or_default())
}

impl Page {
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

    fn undecided(&mut self, runs: &Runs, Doubt { reason, advice }: &Doubt) {
        let lang = self.lang;
        self.prose(lang.pick("Passed", "통과"), &runs.tally.passed());
        self.prose(lang.pick("Reason", "이유"), reason);
        self.prose(lang.pick("Next", "다음"), advice);
    }

    pub(super) fn counterexample(&mut self, puzzle: Option<AnyPuzzle>, found: &Counterexample) {
        let (lang, input) = (self.lang, &found.input);
        if let Some(origin) = &found.origin {
            self.prose(lang.pick("Fails on", "틀린 입력"), &Text::each(|_| origin.clone()));
        }
        self.input(puzzle, found);
        let most = input.answers[found.case].lines().count().min(SCREEN_LINES) + SPARE_OUTPUT_LINES;
        self.block(lang.pick("Expected", "정답"), self.excerpt(&found.expected, most));
        self.block(lang.pick("Actual", "내 출력"), self.both_ends(&found.actual, most));
        if !found.prints.trim().is_empty() {
            self.block(
                lang.pick("Stderr", "표준 에러"),
                self.both_ends(&found.prints, SPARE_OUTPUT_LINES + 1),
            );
        }
        if let Some(symptom) = &found.symptom {
            self.prose(lang.pick("Ending", "실행 결과"), symptom);
        }
        if let Some(remark) = &found.remark {
            self.prose(lang.pick("Note", "참고"), remark);
        }
        if let Some(trace) = &found.trace {
            self.trace(trace);
        }
    }

    /// The input and its boards. One board stands beside it, where there is room.
    fn input(&mut self, puzzle: Option<AnyPuzzle>, Counterexample { input, .. }: &Counterexample) {
        let (lang, count, room) = (self.lang, input.cases.len(), self.width - MARGIN);
        let is_whole = input.text.lines().count() <= SCREEN_LINES;
        let lines = self.excerpt(&input.text, if is_whole { SCREEN_LINES } else { START_LINES });
        let drawn = |index, room| {
            let is_drawn = count <= SKETCHED_CASES && input.is_small();
            let sketch = sketch(&puzzle.filter(|_| is_drawn)?, &input.cases, index, lang, room)?;
            Some(sketch.lines().map(String::from).collect::<Vec<_>>())
        };
        let left =
            room.saturating_sub(lines.iter().map(String::len).max().unwrap_or(0) + MARGIN / 2);
        let beside = (count == 1 && is_whole && left >= room / 2)
            .then(|| self.side_by_side(&lines, &drawn(0, left)?));
        if let Some(both) = beside.flatten() {
            return self.block(lang.pick("Input", "입력"), both);
        }
        self.block(lang.pick("Input", "입력"), lines);
        for (number, board) in
            (1..=count).filter_map(|number| Some((number, drawn(number - 1, room)?)))
        {
            let label = if count > 1 {
                text!("Case {number}", "케이스 {number}")
            } else {
                text!("Board", "그림")
            };
            self.block(label.get(lang), board);
        }
    }
}
