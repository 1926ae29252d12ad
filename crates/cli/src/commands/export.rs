//! `gridjudge export`.

use std::ffi::OsString;
use std::path::PathBuf;

use kit::input::Diagnostic;
use kit::text;
use render::escaped_path;
use session::export::{Caution, cph, folder, icpc, oj};
use session::{Failure, Severity};

use crate::console::{say, tr};
use crate::problem_name::MoreWords;
use crate::status::Status;
use crate::{console, problem_name, usage};

#[derive(clap::Args)]
#[command(
    about = tr(
        "Write a problem's tests for another judge or editor",
        "다른 채점기나 편집기에서 쓸 테스트 내보내기",
    ),
    after_help = usage::examples(&[
        "export pinball --format oj -o test",
        "export fishing --format cph -o . --source Main.java",
        "export pinball --format icpc -o pinball",
    ]),
)]
pub struct Args {
    #[arg(value_parser = problem_name::AnyWord, hide_possible_values = true, help = problem_name::help())]
    problem: OsString,
    #[command(flatten)]
    more: MoreWords,
    #[arg(long, hide_possible_values = true, help = tr(
        "icpc: a problem package for DOMjudge or Kattis\n\
         oj: the test folder of online-judge-tools\n\
         cph: tests for the VS Code extension CPH",
        "icpc: DOMjudge, Kattis용 문제 패키지\n\
         oj: online-judge-tools의 테스트 폴더\n\
         cph: VS Code 확장 CPH의 테스트",
    ))]
    format: Format,
    #[arg(short, long = "output", value_name = "DIR", help = tr(
        "The folder to write in; for cph, the one that holds your solution",
        "내보낼 폴더. cph는 내 풀이가 있는 폴더",
    ))]
    output: PathBuf,
    #[arg(long, value_name = "FILE", help = tr(
        "For cph: your solution in DIR; by default it is looked for, or made",
        "cph 전용: DIR 안의 내 풀이 파일. 생략하면 찾아보고, 없으면 만듦",
    ))]
    source: Option<PathBuf>,
    #[arg(long, help = tr(
        "Overwrite files of the same names; all others stay",
        "이름이 같은 파일은 덮어쓰기. 다른 파일은 그대로 둠",
    ))]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Icpc,
    Oj,
    Cph,
}

pub fn run(
    Args { problem, more, format, output, source, force }: &Args,
) -> Result<Status, Failure> {
    let problem = session::take_built_in(&mut more.after(&[Some(problem)]), 0)?;
    let plan = match (format, source) {
        (Format::Cph, source) => cph::plan(problem, output, source.as_deref(), console::lang())?,
        (Format::Icpc, None) => icpc::plan(problem, output),
        (Format::Oj, None) => oj::plan(problem, output),
        (_, Some(_)) => {
            let message =
                text!("--source is only for --format cph", "--source는 --format cph에만 씁니다");
            return Err(Failure::new(message).hint(text!("leave it out", "--source를 빼세요")));
        }
    };
    // Writing takes a moment, and Ctrl-C in that moment would leave half an export.
    crate::running::on_interrupt(|| ());
    folder::write(output, &plan.files, *force)?;

    let (count, id, folder) = (plan.tests, problem.info.id, escaped_path(output));
    let done = text!(
        "Wrote {count} tests for `{id}` in {folder}",
        "`{id}` 문제의 테스트 {count}개를 내보냈습니다: {folder}"
    );
    let lines = [done].into_iter().chain(plan.next_steps);
    let printed = console::print(&lines.map(|line| say(&line) + "\n").collect::<String>());
    for Caution { message, hint } in plan.cautions {
        console::report(
            Severity::Warning,
            &Diagnostic { message, hint: Some(hint), place: None },
            None,
        );
    }
    printed.map(|()| Status::Done)
}
