//! What is behind a verdict, and what to do next. A screen has room only for the leading findings.

use anstyle::AnsiColor;
use judge::{Clue, Counterexample, Difference, Finding, Frame, Patch, Report, Sooner};
use kit::{Grid, Lang, Spot, Text, text};

use super::page::{BOLD, FAINT, MARGIN, Page};
use super::patch;
use crate::escape::{clipped, escaped, escaped_path};
use crate::report::results::NARROW_PASS;
use crate::report::{Subject, findings, next};

/// Of a larger board, only the part round the first difference is drawn.
const BOARD_ROWS: usize = 8;
const BOARD_COLS: usize = 10;
/// A longer edit is whole in the JSON and the report.
const PATCH_LINES: usize = 40;

/// `can_run` says whether `gridjudge run` takes the solution.
pub fn findings(
    problem: &Subject,
    report: &Report,
    can_run: bool,
    lang: Lang,
    width: usize,
) -> String {
    let mut page = Page::new(lang, width);
    match (&report.counterexample, &report.findings[..]) {
        (Some(found), _) => {
            page.gap();
            page.explanation(problem, report);
            page.no_edit(report);
            page.next(problem, found, report, can_run);
        }
        (None, [edit @ Finding::Edit(_), ..]) => {
            page.gap();
            page.finding(edit);
        }
        (None, [finding @ Finding::Cause(cause)]) => {
            page.gap();
            page.prose(lang.pick("But", "주의"), &findings::message_with_id(finding));
            page.prose(lang.pick("Fix", "해결"), &cause.lesson.fix);
            page.prose(lang.pick("Evidence", "근거"), &cause.evidence);
            page.prose("", &NARROW_PASS);
        }
        (None, _) => {}
    }
    page.out
}

/// What was found in the source of one of a folder's solutions, under its name. The table above it
/// has the rest. Empty if nothing.
pub fn brief_findings(name: &str, report: &Report, lang: Lang, width: usize) -> String {
    let mut page = Page::new(lang, width);
    let located = report.findings.leading().into_iter().filter(|finding| finding.is_located());
    located.for_each(|finding| page.finding(finding));
    page.no_edit(report);
    if page.out.is_empty() {
        page.out
    } else {
        format!("\n{BOLD}{}{BOLD:#}\n{}", escaped(name), page.out)
    }
}

impl Page {
    fn explanation(&mut self, problem: &Subject, report: &Report) {
        let (lang, leading) = (self.lang, report.findings.leading());
        if !leading.iter().copied().any(next::is_pointer) {
            self.prose(lang.pick("Cause", "원인"), &findings::no_cause(problem.puzzle.is_some()));
        }
        // A crash was printed with the verdict, which does not wait for the search of the source.
        for &finding in leading.iter().filter(|finding| !matches!(finding, Finding::Crash(_))) {
            self.finding(finding);
            match finding {
                // Each change has been shown with its own cause.
                _ if findings::reduction(finding).is_some_and(|it| it.changes.len() > 1) => break,
                Finding::Cause(cause) | Finding::OtherCause(cause)
                    if report.findings.edit().is_none() =>
                {
                    self.prose(lang.pick("Fix", "해결"), &cause.lesson.fix);
                    if !leading.iter().any(|it| it.is_located()) {
                        self.prose(lang.pick("Evidence", "근거"), &cause.evidence);
                    }
                }
                Finding::FirstDifference(difference) if report.findings.cause().is_none() => {
                    difference.frame.as_ref().inspect(|frame| self.boards(difference, frame));
                    difference.sooner.as_ref().inspect(|sooner| self.sooner(sooner));
                }
                _ => {}
            }
        }
    }

    fn finding(&mut self, finding: &Finding) {
        let (label, message) = (findings::label(finding), findings::message_with_id(finding));
        let label = label.get(self.lang);
        match (finding, findings::patch(finding)) {
            (Finding::Clue(clue), _) => self.clue(label, clue),
            _ if let Some(reduction) = findings::reduction(finding) => {
                self.needed_changes(reduction, &message);
            }
            (_, Some(patch)) => {
                self.patch(label, patch);
                self.prose("", &message);
            }
            (_, None) => self.prose(label, &message.then_any(findings::before_suspects(finding))),
        }
        let room = self.width - MARGIN;
        self.block(
            "",
            findings::quoted(finding)
                .iter()
                .map(|it| escaped(&clipped(&it.replace('\t', " "), room))),
        );
        findings::advice(finding).inspect(|it| self.prose(self.lang.pick("Try", "해 볼 것"), it));
    }

    fn sooner(&mut self, Sooner { input, message }: &Sooner) {
        let lead = text!(
            "On this smaller input it shows sooner.",
            "다음의 더 작은 입력에서는 더 일찍 드러납니다."
        );
        self.prose(self.lang.pick("Sooner", "더 일찍"), &lead.then(message));
        self.block("", input.lines().map(escaped));
    }

    pub(super) fn patch(&mut self, label: &str, patch: &Patch) {
        let mut lines = patch::lines(&patch.lines, self.width - MARGIN);
        if let Some(more) = lines.len().checked_sub(PATCH_LINES).filter(|&more| more > 0) {
            lines.truncate(PATCH_LINES);
            lines.push(text!("... and {more} more lines", "... 외 {more}줄").get(self.lang).into());
        }
        self.block(label, lines);
    }

    fn no_edit(&mut self, report: &Report) {
        if let Some(why) = &report.no_edit {
            self.prose(
                findings::no_edit_label(&report.findings).get(self.lang),
                &findings::no_edit(why),
            );
        }
    }

    /// A differing cell is in brackets, so that no meaning rests on colour.
    fn boards(&mut self, difference: &Difference, Frame { boards, differing }: &Frame) {
        let Some(&first) = differing.first() else { return };
        let (stage, lang) = (&difference.stage, self.lang);
        let window = |at: i32, count: usize, most: usize| {
            let start = (at as usize).saturating_sub(most / 2).min(count.saturating_sub(most));
            start..count.min(start + most)
        };
        let widest = boards.iter().flat_map(Grid::cells).map(String::len).max().unwrap_or(0).max(2);
        let most_cols = ((self.width - MARGIN - 10) / 2 / (widest + 2)).clamp(1, BOARD_COLS);
        let (rows, cols) =
            (window(first.row, stage.rows, BOARD_ROWS), window(first.col, stage.cols, most_cols));
        let drawn = |board: &Grid<String>, title: Text| {
            let cell = |at: Spot| {
                let (code, [open, close]) =
                    (&board[at], if differing.contains(&at) { ['[', ']'] } else { [' '; 2] });
                format!("{open}{:>widest$}{close}", if code.is_empty() { "." } else { code })
            };
            let number = |index: usize, first: i32| index as i32 + first;
            let head: String = cols
                .clone()
                .map(|col| format!(" {:>widest$} ", number(col, stage.first.col)))
                .collect();
            let body = rows.clone().map(|row| {
                let cells: String = cols.clone().map(|col| cell(Spot::at(row, col))).collect();
                format!("{:>2}|{cells}", number(row, stage.first.row))
            });
            [format!("{}   ", escaped(title.get(lang))), format!("   {head}")]
                .into_iter()
                .chain(body)
                .collect::<Vec<_>>()
        };
        let [rules, yours] = findings::sides(difference);
        let (left, right) = (drawn(&boards[0], rules), drawn(&boards[1], yours));
        let lines = self.side_by_side(&left, &right).unwrap_or_else(|| [left, right].concat());
        let red = BOLD.fg_color(Some(AnsiColor::Red.into()));
        let coloured = lines.into_iter().enumerate().map(|(index, line)| match index {
            0 | 1 => format!("{FAINT}{}{FAINT:#}", line.trim_end()),
            _ => line.replace('[', &format!("{red}[")).replace(']', &format!("]{red:#}")),
        });
        self.block("", coloured);
    }

    fn clue(&mut self, label: &str, Clue { facts, inputs }: &Clue) {
        let lang = self.lang;
        let lead = text!(
            "At least {inputs} fresh inputs without this passed. It failed only when",
            "다음에 해당하는 입력에서만 실패했습니다(해당하지 않는 새 입력은 {inputs}개 이상 통과)."
        );
        self.prose(label, &lead);
        self.block("", facts.iter().map(|fact| format!("- {}", fact.get(lang))));
    }

    fn next(&mut self, problem: &Subject, found: &Counterexample, report: &Report, can_run: bool) {
        let Some(path) = &found.saved else { return };
        let (lang, file) = (self.lang, escaped_path(path));
        self.gap();
        let saved = text!("{file} (and .out)", "{file} (정답은 .out)");
        self.block(lang.pick("Saved", "저장"), [saved.get(lang).into()]);

        let (advice, commands) = next::steps(problem, report, can_run);
        let label = lang.pick("Next", "다음");
        advice.iter().for_each(|advice| self.prose(label, advice));
        self.block(if advice.is_some() { "" } else { label }, commands);
    }
}
