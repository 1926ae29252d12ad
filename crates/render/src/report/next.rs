//! What to do with a counterexample that has been saved.

use judge::{Finding, Report};
use kit::{Text, text};

use super::Subject;
use crate::shell::pasteable;

/// Whether `finding` gives the reader more to go on than the counterexample does.
pub fn is_pointer(finding: &Finding) -> bool {
    !matches!(finding, Finding::Crash(_) | Finding::Clue(_))
}

/// Advice, and the commands that it leads up to. `can_run` says whether `gridjudge run` takes the solution.
pub fn steps(problem: &Subject, report: &Report, can_run: bool) -> (Option<Text>, Vec<String>) {
    let Some((found, path)) =
        report.counterexample.as_ref().and_then(|it| Some((it, it.saved.as_ref()?)))
    else {
        return (None, Vec::new());
    };
    let (id, file, is_mended) =
        (&problem.arguments, pasteable(path), report.findings.edit().is_some());
    let has_pointer = report.findings.iter().any(is_pointer);
    let options = match report.findings.cause() {
        _ if problem.puzzle.is_none() => None,
        Some(cause) if cause.is_modelled => Some(format!(" --mistake {}", cause.lesson.id)),
        Some(_) if report.findings.clue().is_none() => None,
        _ => (found.input.is_small() && !is_mended).then(String::new),
    };
    let case = if found.case > 0 { format!(" --case {}", found.case + 1) } else { String::new() };
    let replay = options.map(|options| format!("gridjudge replay {id} {file}{case}{options}"));
    let run = can_run.then(|| format!("gridjudge run {id} {} {file}", pasteable(&report.source)));
    let advice = match (&replay, &run) {
        (Some(_), Some(_)) if !has_pointer => Some(text!(
            "Print your state after each step to standard error, and compare it with the replay:",
            "단계마다 상태를 표준 에러로 출력해서 리플레이와 비교해 보세요."
        )),
        (None, Some(_)) if !has_pointer && problem.puzzle.is_none() => Some(text!(
            "Follow this input by hand, and print your state to standard error to compare:",
            "이 입력을 손으로 풀어 보고, 중간 상태를 표준 에러로 출력해서 비교해 보세요."
        )),
        _ if !problem.retries_saved => None,
        (None, _) if !is_mended || run.is_none() => Some(text!(
            "Fix it and run the same command again; this input is tried first.",
            "고친 뒤 같은 명령을 다시 실행하세요. 이 입력부터 채점합니다."
        )),
        _ => None,
    };
    (advice, replay.into_iter().chain(run).collect())
}
