//! The slots that are about one solution.

use std::path::Path;

use judge::{Finding, Lockstep, Report};
use kit::{Lang, Text, text};

use crate::escape::escaped_name;
use crate::markup::{both, plain, words};
use crate::report::html::listing::{Extent, listing};
use crate::report::html::pane::{Pane, row};
use crate::report::html::result::{block, paragraph};
use crate::report::html::{Place, result, steps, verdict};
use crate::report::{Code, Entry, Obstacle, Subject};

/// In bytes: about a board of 30 × 30. The right game on a larger input would be a wait.
const LARGEST_REPLAYED: usize = 4000;

/// The file's name, and its verdict and problem once those are known.
pub fn title(path: &Path, entry: Option<&Entry>) -> String {
    // The folder is what tells one member's `Main.java` from another's.
    let above = path.ancestors().nth(2).unwrap_or(Path::new(""));
    let name = plain(&escaped_name(&path.strip_prefix(above).unwrap_or(path).to_string_lossy()));
    let whole = plain(&escaped_name(&path.display().to_string()));
    let problem = entry.map(|entry| {
        let (label, change) = (both(&entry.problem.label()), words("Change", "바꾸기"));
        format!(
            r#"<button type="button" data-pick="{}">{label} <small>{change}</small></button>"#,
            plain(&entry.problem.id)
        )
    });
    let pick = words("Pick the problem", "문제 고르기");
    let problem =
        problem.unwrap_or_else(|| format!(r#"<button type="button" data-pick="">{pick}</button>"#));
    let verdict = entry.map(verdict).unwrap_or_default();
    format!(
        r#"<p class="headline">{verdict} <span class="name" title="{whole}">{name}</span></p>{problem}"#
    )
}

pub fn source(code: Option<&Code>, report: Option<&Report>) -> String {
    code.map(|code| listing(code, report, Extent::Whole)).unwrap_or_default()
}

pub fn result(entry: &Entry) -> String {
    result::result(entry, Place::Live)
}

/// `obstacle` has kept it from being tried on the examples.
pub fn unrecognised(obstacle: Option<&Obstacle>) -> String {
    let why = match obstacle {
        Some(_) => text!(
            "Its name does not say, and it could not be run on the problems' examples.",
            "파일 이름에 문제가 없고, 예제로 실행해 볼 수도 없었습니다."
        ),
        None => text!(
            "Its name does not say, and its answers fit no built-in problem.",
            "파일 이름으로 알 수 없고, 내장 문제 중에 답이 들어맞는 것도 없습니다."
        ),
    };
    let button = format!(
        r#"<p><button type="button" class="primary" data-pick="">{}</button></p>"#,
        words("Pick the problem", "문제 고르기")
    );
    let question = block(
        "open",
        &text!("Which problem does it solve?", "어느 문제의 풀이인가요?"),
        [paragraph(&why), button],
    );
    obstacle.map(result::not_judged).unwrap_or_default() + &question
}

/// `is_searching` says that its run may yet be recorded.
pub fn steps(entry: &Entry, is_searching: bool) -> String {
    let Some(report) = entry.report() else { return String::new() };
    let shown = steps::of_report(&entry.problem, report, Place::Live);
    match &report.lockstep {
        Some(_) => shown,
        None if is_searching && report.can_be_located() => recording() + &shown,
        None if report.runs.is_none() => String::new(),
        None => {
            let advice = text!(
                "Run it on an input, and you can step through that run here.",
                "입력을 골라 실행하면 그 과정을 여기서 단계별로 볼 수 있습니다."
            );
            let button = format!(
                r#"<p><button type="button" data-tab="input">{}</button></p>"#,
                words("Choose an input", "입력 고르기")
            );
            block("", &Text::new("Your run", "내 실행"), [paragraph(&advice), button]) + &shown
        }
    }
}

pub fn recording() -> String {
    super::busy(&text!("recording your run", "내 실행을 기록하는 중"), None, false)
}

/// The run on an `input` of the user's, or why it cannot be followed.
pub fn steps_on(problem: &Subject, input: &str, lockstep: &Result<Lockstep, Text>) -> String {
    let own = match lockstep {
        Ok(lockstep) => steps::stepper(problem, lockstep, Place::Live),
        Err(reason) => {
            let why = text!("It cannot be followed, because {reason}.", "단계별로 따라갈 수 없습니다. {reason}."; reason);
            block("open", &Text::new("Your run", "내 실행"), [paragraph(&why)])
        }
    };
    let game = problem.puzzle.and_then(|puzzle| {
        let cases = puzzle.parse(input.as_bytes()).ok()?.value;
        let replay = (input.len() <= LARGEST_REPLAYED)
            .then(|| puzzle.replay(&cases, 0, None).ok())
            .flatten();
        let is_folded = lockstep.as_ref().is_ok_and(|it| it.stage.is_some());
        (!cases.is_empty())
            .then(|| steps::game(puzzle, &cases, 0, replay, (Place::Live, is_folded)))
    });
    own + &game.unwrap_or_default()
}

/// What to paste into a chat, in the page's language. `None` if there is nothing to fix.
pub fn message(message: Option<&Text>) -> String {
    let Some(message) = message else {
        return format!(
            r#"<p class="nothing-to-ask">{}</p>"#,
            words("There is no failure to ask about.", "물어볼 만한 실패가 없습니다.")
        );
    };
    let pane = |(code, lang)| {
        let pane = Pane::input(Text::new("The message", "질문"), message.get(lang));
        format!(r#"<div lang="{code}">{}</div>"#, row([pane]))
    };
    [("en", Lang::English), ("ko", Lang::Korean)].map(pane).concat()
}

/// What the proposals of `report` have come to, from the `first` on.
pub fn rulings(entry: &Entry, report: &Report, first: usize) -> String {
    let proposals = report.proposals.iter().skip(first);
    let edit = report.findings.iter().filter(|it| matches!(it, Finding::Edit(_)));
    proposals
        .map(result::proposal)
        .chain(edit.map(|it| result::finding(entry, report, it)))
        .collect()
}
