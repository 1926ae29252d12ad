//! `gridjudge run`.

use std::ffi::OsString;
use std::path::PathBuf;

use render::report::terminal;
use session::{Failure, RunOutcome};

use crate::console::{lang, prose_width, tr};
use crate::input_args::InputArgs;
use crate::problem_args::ProblemArgs;
use crate::problem_name::MoreWords;
use crate::status::Status;
use crate::{console, problem_name, running, usage};

#[derive(clap::Args)]
#[command(
    about = tr(
        "Run a solution on one input, and show all that it prints beside the right answer",
        "풀이를 입력 하나로 실행해서 출력 전체를 정답과 함께 보여 줌",
    ),
    after_help = usage::examples(&["run fishing my.py input.txt", "run pinball Solution.java --example"]),
)]
pub struct Args {
    #[arg(value_parser = problem_name::AnyWord, hide_possible_values = true, help = problem_name::help())]
    problem: Option<OsString>,
    #[arg(help = tr("The solution", "풀이 파일"))]
    source: Option<OsString>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    more: MoreWords,
    #[command(flatten)]
    problems: ProblemArgs,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let (problems, example) = (args.problems.problems()?, args.input.example);
    let declared = [args.problem.as_deref(), args.source.as_deref(), args.input.word()];
    let mut words = args.more.after(&declared);
    let choice = problems.take_required(&mut words, 2 - usize::from(example))?;
    let mut paths = words.into_iter().map(PathBuf::from);
    let source = paths.next().ok_or_else(|| session::usage::missing("<SOURCE>"))?;
    let (input, cancel) = (InputArgs { file: paths.next(), example }, running::token());
    let problem = problems.open(choice, cancel)?;
    let (outcome, warnings) =
        session::run(problem, &source, |problem| input.open(problem), cancel, &console::listen)?;
    let name = source.display().to_string();
    console::warn(&name, &warnings);
    let (page, is_right) = match outcome {
        RunOutcome::Ran { run, expected, is_right } => {
            (terminal::shown_run(&name, &expected, &run, is_right, lang(), prose_width()), is_right)
        }
        RunOutcome::CompileError(report) => {
            (terminal::complaint(&report, lang(), prose_width()), false)
        }
    };
    match console::print_styled(&page) {
        Ok(()) | Err(Failure::PipeClosed) => {
            Ok(if is_right { Status::Done } else { Status::Rejected })
        }
        Err(failure) => Err(failure),
    }
}
