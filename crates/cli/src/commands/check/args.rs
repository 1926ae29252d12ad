//! The arguments of `gridjudge check`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use session::{Locating, Request};

use super::report_file::is_page;
use crate::console::{lang, tr};
use crate::judging_args::{AssistantArgs, JudgingArgs};
use crate::{problem_name, usage};

#[derive(clap::Args)]
#[command(
    about = tr(
        "Judge a solution: its smallest failing input, and the cause",
        "풀이 채점. 틀리는 가장 작은 입력과 그 원인을 찾음",
    ),
    after_help = usage::examples(&[
        "check fishing my.cpp",
        "check Solution_5650.java --budget 30",
        "check fishing my.py --watch",
        "check fishing my.py --prompt question.txt",
        "check fishing my.py --fixed reply.txt",
        "check fishing my.py --assistant \"ollama run MODEL\"",
        "check fishing my.cpp --input case.txt --report out.html",
        "check pinball study/ --report study.html --report study.csv",
        "check week3 --report week3.md",
        "check 14501.py --problems testcase-ac",
        "check my.py --reference correct.py --generator generator.py",
        "check fishing my.rb --cmd \"ruby {}\" --time-factor 3",
    ]),
)]
pub struct Args {
    #[arg(value_parser = problem_name::AnyWord, hide_possible_values = true, help = tr(
        "A problem's id, number or title, or a part of its title. Without it, each file's path, opening comments or answers tell",
        "문제의 이름, 번호, 제목 또는 제목의 일부. 생략하면 파일 경로, 맨 위 주석, 예제의 답으로 알아냄",
    ))]
    problem: Option<OsString>,
    #[arg(value_name = "SOURCE", help = tr(
        "Solutions in C, C++, Java, Python, Rust, JavaScript or Kotlin; or folders of them",
        "풀이 파일(C, C++, Java, Python, Rust, JavaScript, Kotlin) 또는 풀이가 든 폴더",
    ))]
    sources: Vec<OsString>,
    #[arg(long, help = tr("Print one JSON object per solution", "풀이마다 JSON 객체를 한 줄씩 출력"))]
    pub(super) json: bool,
    #[arg(long, value_name = "FILE", help = tr(
        "Also write a page with replays (.html), a spreadsheet (.csv) or Markdown (.md); may be repeated",
        "리플레이가 든 웹 페이지(.html), 엑셀용 표(.csv), 마크다운(.md)으로도 저장. 여러 번 쓸 수 있음",
    ))]
    pub(super) report: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "budget", help = tr(
        "Judge on this input of yours instead of searching; may be repeated",
        "반례를 찾는 대신 이 입력으로 채점. 여러 번 쓸 수 있음",
    ))]
    input: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr(
        "Judge a corrected version, or a chat's reply, and show only the changes that are needed",
        "고친 코드나 채팅의 답을 채점하고, 그중 꼭 필요한 수정만 보여 줌",
    ))]
    fixed: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr(
        "Write a message to paste into any chat; - is standard output",
        "채팅에 붙여 넣을 질문을 저장. -는 표준 출력",
    ))]
    pub(super) prompt: Option<PathBuf>,
    #[command(flatten)]
    assistant: AssistantArgs,
    #[arg(long, help = tr(
        "Judge again at each save, until Ctrl-C",
        "저장할 때마다 다시 채점. 끝내려면 Ctrl-C",
    ))]
    pub(super) watch: bool,
    #[arg(long, value_name = "COMMAND", help = tr(
        "Run the solution with this command; {} stands for SOURCE",
        "풀이를 이 명령으로 실행. {} 자리에 SOURCE가 들어감",
    ))]
    pub(super) cmd: Option<String>,
    #[arg(long, value_name = "SECONDS", value_parser = usage::number_in(0.0..=86_400.0), help = tr(
        "Look for this long: for a counterexample, and then in the source for an edit",
        "이 시간(초) 동안 반례를 찾고, 찾으면 같은 시간 동안 코드에서 고칠 곳을 찾음",
    ))]
    budget: Option<f64>,
    #[arg(long, help = tr(
        "Stop at the counterexample and a known cause, and do not search the source",
        "반례와 알려진 원인까지만 찾고, 코드에서 고칠 곳은 찾지 않음",
    ))]
    quick: bool,
    #[arg(long, value_name = "DIR", default_value = "counterexamples", help = tr(
        "Where counterexamples are saved, and tried first next time",
        "반례를 저장할 폴더. 다음 채점 때 이 반례부터 시도",
    ))]
    save_dir: PathBuf,
    #[command(flatten)]
    judging: JudgingArgs,
}

impl Args {
    pub fn request(&self) -> Request {
        Request {
            names: self.problem.iter().chain(&self.sources).cloned().collect(),
            command: self.cmd.clone(),
            inputs: self.input.clone(),
            save_dir: self.save_dir.clone(),
            budget: self.budget.map(Duration::from_secs_f64),
            locating: match (self.quick, self.json) {
                (true, _) => Locating::Never,
                (false, true) => Locating::AtOnce,
                (false, false) => Locating::AfterFolder,
            },
            fixed: self.fixed.clone(),
            prompt: self.prompt.as_ref().map(|_| lang()),
            assistant: self.assistant.assistant(),
            reports: self.report.clone(),
            with_lockstep: self.report.iter().any(|path| is_page(path)),
            ..self.judging.request()
        }
    }

    /// Whether the message for a chat has standard output to itself.
    pub(super) fn prints_prompt(&self) -> bool {
        self.prompt.as_ref().is_some_and(|path| path == "-")
    }
}
