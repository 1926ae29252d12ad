//! The arguments of `gridjudge check`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use session::{ASSISTANT_VARIABLE, Assistant, Locating, Request};

use crate::console::{lang, tr};
use crate::problem_args::ProblemArgs;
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
        "A problem's id, number or title, or a part of its title. Without it, each file's path or opening comments must name one",
        "문제의 이름, 번호, 제목 또는 제목의 일부. 생략하면 파일 경로나 맨 위 주석에서 찾음",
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
    #[arg(long, value_name = "COMMAND", help = tr(
        "If no edit is found, send that message, with your source, to this command, and prove its answer. The default is GRIDJUDGE_ASSISTANT",
        "고칠 곳을 못 찾으면 소스가 든 질문을 이 명령에 보내고 그 답을 검증. 기본값은 환경 변수 GRIDJUDGE_ASSISTANT",
    ))]
    assistant: Option<String>,
    #[arg(long, value_name = "SECONDS", default_value_t = 180.0, value_parser = usage::number_in(0.1..=86_400.0), help = tr(
        "How long each of the assistant's answers is waited for",
        "어시스턴트의 답을 한 번에 기다리는 시간(초)",
    ))]
    assistant_time: f64,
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
    #[arg(long, help = tr(
        "Count slowness on the heaviest legal inputs too, and under CPython on SWEA",
        "조건 안에서 가장 무거운 입력이나 CPython(SWEA)에서 느린 것도 시간 초과로 판정",
    ))]
    strict: bool,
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
    #[arg(long, value_name = "X", default_value_t = 1.0, value_parser = usage::number_in(0.01..=100.0), help = tr(
        "Multiply the time limit, for a slow or fast machine",
        "시간 제한에 곱할 배수. 컴퓨터가 느리거나 빠를 때 사용",
    ))]
    time_factor: f64,
    #[arg(long, value_name = "DIR", default_value = "counterexamples", help = tr(
        "Where counterexamples are saved, and tried first next time",
        "반례를 저장할 폴더. 다음 채점 때 이 반례부터 시도",
    ))]
    save_dir: PathBuf,
    #[command(flatten)]
    problems: ProblemArgs,
}

impl Args {
    pub fn request(&self) -> Request {
        Request {
            names: self.problem.iter().chain(&self.sources).cloned().collect(),
            problems: self.problems.paths(),
            command: self.cmd.clone(),
            inputs: self.input.clone(),
            save_dir: self.save_dir.clone(),
            strict: self.strict,
            budget: self.budget.map(Duration::from_secs_f64),
            time_factor: self.time_factor,
            locating: match (self.quick, self.json) {
                (true, _) => Locating::Never,
                (false, true) => Locating::AtOnce,
                (false, false) => Locating::AfterFolder,
            },
            fixed: self.fixed.clone(),
            prompt: self.prompt.as_ref().map(|_| lang()),
            assistant: self.assistant(),
            reports: self.report.clone(),
        }
    }

    /// An empty command turns off the one in the environment.
    fn assistant(&self) -> Option<Assistant> {
        let command = self.assistant.clone().or_else(|| std::env::var(ASSISTANT_VARIABLE).ok());
        Some(Assistant {
            command: command.filter(|command| !command.trim().is_empty())?,
            time: Duration::from_secs_f64(self.assistant_time),
            lang: lang(),
            is_explicit: self.assistant.is_some(),
        })
    }

    /// Whether the message for a chat has standard output to itself.
    pub(super) fn prints_prompt(&self) -> bool {
        self.prompt.as_ref().is_some_and(|path| path == "-")
    }
}
