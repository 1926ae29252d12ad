//! The options that `check` and `open` share.

use std::path::PathBuf;
use std::time::Duration;

use session::{ASSISTANT_VARIABLE, Assistant, Request};

use crate::console::{lang, tr};
use crate::problem_args::ProblemArgs;
use crate::usage;

#[derive(clap::Args)]
pub struct JudgingArgs {
    #[arg(long, help = tr(
        "Count slowness on the heaviest legal inputs too, and under CPython on SWEA",
        "조건 안에서 가장 무거운 입력이나 CPython(SWEA)에서 느린 것도 시간 초과로 판정",
    ))]
    strict: bool,
    #[arg(long, value_name = "X", default_value_t = 1.0, value_parser = usage::number_in(0.01..=100.0), help = tr(
        "Multiply the time limit, for a slow or fast machine",
        "시간 제한에 곱할 배수. 컴퓨터가 느리거나 빠를 때 사용",
    ))]
    time_factor: f64,
    #[command(flatten)]
    problems: ProblemArgs,
}

#[derive(clap::Args)]
pub struct AssistantArgs {
    #[arg(long, value_name = "COMMAND", help = tr(
        "A command that is sent the message for a chat, with your source, and whose answer is proved: by `check` if it finds no edit, and by `open` at a button. The default is GRIDJUDGE_ASSISTANT",
        "소스가 든 질문을 보내고 그 답을 검증할 명령. `check`는 고칠 곳을 못 찾았을 때, `open`은 버튼을 눌렀을 때 보냄. 기본값은 환경 변수 GRIDJUDGE_ASSISTANT",
    ))]
    assistant: Option<String>,
    #[arg(long, value_name = "SECONDS", default_value_t = 180.0, value_parser = usage::number_in(0.1..=86_400.0), help = tr(
        "How long each of the assistant's answers is waited for",
        "어시스턴트의 답을 한 번에 기다리는 시간(초)",
    ))]
    assistant_time: f64,
}

impl JudgingArgs {
    /// It names nothing yet.
    pub fn request(&self) -> Request {
        let (problems, strict, time_factor) =
            (self.problems.paths(), self.strict, self.time_factor);
        Request { problems, strict, time_factor, ..Request::new(Vec::new(), PathBuf::new()) }
    }
}

impl AssistantArgs {
    /// An empty command turns off the one in the environment.
    pub fn assistant(&self) -> Option<Assistant> {
        let command = self.assistant.clone().or_else(|| std::env::var(ASSISTANT_VARIABLE).ok());
        Some(Assistant {
            command: command.filter(|command| !command.trim().is_empty())?,
            time: Duration::from_secs_f64(self.assistant_time),
            lang: lang(),
            is_explicit: self.assistant.is_some(),
        })
    }
}
