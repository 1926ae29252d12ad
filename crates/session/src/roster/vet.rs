//! Refusing a command that leaves nothing to judge, with the reason.

use std::path::PathBuf;

use kit::{Text, text};
use languages::Submission;
use render::report::Unsupported;
use render::{escaped_text, pasteable};

use super::{Job, Roster};
use crate::failure::Failure;
use crate::naming::unknown::OTHER_PROBLEMS;
use crate::problem::Choice;

/// Fails if there is nothing to judge, or no telling what.
pub fn vet(roster: &Roster, job: &Job) -> Result<(), Failure> {
    if roster.has_folder && job.request.command.is_some() {
        return Err(Failure::new(text!(
            "--cmd cannot tell which files of a folder it is for",
            "폴더 안의 어느 파일을 --cmd로 실행할지 알 수 없습니다"
        ))
        .hint(text!("name the files, or leave out --cmd", "파일을 직접 적거나 --cmd를 빼세요")));
    }
    // A bare word may be the rest of a title, as in `연구소 2`, which is another problem.
    let may_be_name = |source: &&PathBuf| job.problem.is_none() || source.extension().is_none();
    let missing = job.sources.iter().filter(may_be_name).find(|source| !source.exists());
    missing.map(|source| Submission::Source(source).vet()).transpose()?;
    // A list of changed files may well hold nothing to judge, and its report says so.
    match (&roster.solutions[..], &roster.unsupported[..], &roster.passed_over.unclear[..]) {
        ([_, ..], ..) => Ok(()),
        ([], [only], _) if !roster.has_folder && !job.is_list() => Err(not_supported(only)),
        ([], [_, ..], _) => Ok(()),
        ([], [], _) if let [(name, choices), ..] = &roster.passed_over.shared[..] => {
            Err(shared(name, choices, job))
        }
        ([], [], [first, ..]) => Err(unclear(roster, first, job)),
        ([], [], []) if job.problem.is_none() && !job.sources.iter().any(|it| it.is_dir()) => {
            Ok(())
        }
        ([], [], []) => Err(nothing_there(roster, job)),
    }
}

fn shared(name: &str, choices: &[Choice], job: &Job) -> Failure {
    let choices = job.problems.choices(choices);
    Failure::new(text!(
        "more than one problem has the number in {name}. Which does it solve?",
        "이 번호의 문제가 여럿입니다. 어느 문제의 풀이인가요? {name}"
    ))
    .hint(text!(
        "put the title, or a site such as BOJ or SWEA, in the file's name, or add one of these to the command:{choices}",
        "파일 이름에 문제 제목이나 BOJ, SWEA 같은 사이트를 넣거나, 명령에 다음 중 하나를 덧붙이세요:{choices}"; choices
    ))
}

fn unclear(roster: &Roster, name: &str, job: &Job) -> Failure {
    let guesses: Vec<_> =
        roster.passed_over.guesses.iter().map(|&guess| job.problems.subject(guess)).collect();
    let mut message = text!(
        "cannot tell which problem {name} solves",
        "어느 문제의 풀이인지 알 수 없습니다: {name}"
    );
    if !guesses.is_empty() {
        let labels = Text::each(|lang| {
            guesses.iter().map(|it| it.label().get(lang).to_owned()).collect::<Vec<_>>().join(", ")
        });
        message = text!("{message}. It could be {labels}, or another", "{message}. 후보: {labels}"; message, labels);
    }
    if let Some(obstacle) = roster.lone_source.as_ref().and_then(|it| job.recognised.obstacle(it)) {
        let why = escaped_text(&obstacle.message);
        return Failure::new(text!(
            "{message}. It could not be tried on the examples: {why}",
            "{message}. 예제로 실행해 볼 수도 없었습니다: {why}"; message, why
        ))
        .hint(escaped_text(&obstacle.advice));
    }
    if let Some(folder) = job
        .sources
        .iter()
        .find(|source| crate::folder::is_problem_folder(source))
        .filter(|_| job.sources.len() > 1)
    {
        let folder = pasteable(folder);
        return Failure::new(message).hint(text!(
            "if {folder} is the problem's folder, write --problems {folder}",
            "문제 폴더라면 --problems {folder}처럼 적으세요"
        ));
    }
    let sources: Vec<_> = job.sources.iter().take(1).map(pasteable).collect();
    let sources = sources.concat();
    Failure::new(message).hint(text!(
        "name the problem first, as in `gridjudge check PROBLEM {sources}`, or put its number in the file's name. `gridjudge list` shows the problems",
        "`gridjudge check 문제 {sources}`처럼 문제를 먼저 적거나, 파일 이름에 문제 번호를 넣으세요. 문제 목록은 `gridjudge list`에 나옵니다"
    ))
}

fn nothing_there(roster: &Roster, job: &Job) -> Failure {
    let (folders, endings) = (job.sources_for_people(), languages::source_endings());
    let message =
        text!("there is no solution under {folders}.", "폴더에 풀이가 없습니다: {folders}.");
    let message =
        roster.passed_over.sentences().iter().fold(message, |message, more| message.then(more));
    Failure::new(message).hint(text!(
        "check the path; a solution's name ends in one of {endings}",
        "경로를 확인하세요. 풀이로 보는 확장자는 {endings}입니다"
    ))
}

fn not_supported(Unsupported { name, problem, .. }: &Unsupported) -> Failure {
    let label = problem.label();
    if problem.arguments.is_empty() {
        let message = text!(
            "{name} seems to be for {label}, which is not supported",
            "지원하지 않는 문제({label})의 풀이로 보입니다: {name}"; label
        );
        let hint = text!(
            "if it is for a built-in problem, name that first; `gridjudge list` shows them.",
            "내장 문제의 풀이라면 파일 앞에 문제를 적으세요. 목록은 `gridjudge list`에 나옵니다."
        );
        return Failure::new(message).hint(hint.then(&OTHER_PROBLEMS));
    }
    Failure::new(text!(
        "the language of {name} is not supported",
        "지원하지 않는 언어입니다: {name}"
    ))
    .hint(text!(
        "say how to run it, as in --cmd \"ruby {{}}\"",
        "--cmd \"ruby {{}}\"처럼 실행 방법을 알려 주세요"
    ))
}
