//! One run beside the right answer, with no verdict.

use anstyle::AnsiColor;
use judge::{Run, SingleRun};
use kit::{Lang, text};

use super::page::{BOLD, FAINT, Page, SCREEN_LINES};
use crate::escape::escaped;
use crate::report::results::of_one_run;

/// All that a solution wrote. `is_right` says whether its answers are.
pub fn shown_run(
    source: &str,
    expected: &str,
    showing: &SingleRun,
    is_right: bool,
    lang: Lang,
    width: usize,
) -> String {
    let (mut page, SingleRun { tool, run, symptom, trace }) = (Page::new(lang, width), showing);
    let whole = |text: &str| {
        text.trim_end().lines().map(|line| escaped(&line.replace('\t', "    "))).collect::<Vec<_>>()
    };
    if !run.errors.trim().is_empty() {
        page.block(lang.pick("Stderr", "표준 에러"), whole(&run.errors));
    }
    let actual =
        if run.output.trim().is_empty() { page.both_ends("", 0) } else { whole(&run.output) };
    page.block(lang.pick("Actual", "내 출력"), actual);
    page.block(lang.pick("Expected", "정답"), whole(expected));
    match (trace, symptom) {
        (Some(trace), _) => page.trace(trace),
        (None, Some(symptom)) => page.prose(lang.pick("Ending", "실행 결과"), symptom),
        (None, None) => {}
    }
    // Last, since a long output pushes its start off the screen.
    let (colour, result) =
        (if is_right { AnsiColor::Green } else { AnsiColor::Red }, of_one_run(run, is_right));
    let (style, result, source, tool) =
        (BOLD.fg_color(Some(colour.into())), result.get(lang), escaped(source), escaped(tool));
    format!("{}\n{style}{result}{style:#}  {source}  {FAINT}({tool}){FAINT:#}\n", page.out)
}

/// Both outputs for an input that is outside the exam's limits.
pub fn unjudged(name: &str, expected: &str, run: &Run, lang: Lang, width: usize) -> String {
    let title = lang.pick("No verdict", "판정 없음");
    let mut page =
        Page { out: format!("{BOLD}{title}{BOLD:#}  {}\n\n", escaped(name)), lang, width };
    page.block(lang.pick("Expected", "정답"), page.excerpt(expected, SCREEN_LINES));
    page.block(lang.pick("Actual", "내 출력"), page.both_ends(&run.output, SCREEN_LINES));
    if !run.succeeded() {
        let ending = text!("It crashed or was stopped.", "런타임 에러가 났거나 중단됐습니다.");
        page.prose(lang.pick("Ending", "실행 결과"), &ending);
        page.block("", page.excerpt(&run.errors, SCREEN_LINES));
    }
    page.out + "\n"
}
