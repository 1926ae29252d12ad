//! `gridjudge show`.

use std::ffi::OsString;

use session::Failure;

use crate::console::{lang, prose_width, tr};
use crate::problem_args::ProblemArgs;
use crate::problem_name::MoreWords;
use crate::status::Status;
use crate::{console, problem_name, running, usage};

#[derive(clap::Args)]
#[command(
    about = tr("Show a problem's rules, limits and an example", "문제의 규칙, 제한, 예제 보기"),
    after_help = usage::examples(&["show pinball", "show 17143 --lang ko", "show 14501 --problems testcase-ac"]),
)]
pub struct Args {
    #[arg(value_parser = problem_name::AnyWord, hide_possible_values = true, help = problem_name::help())]
    problem: Option<OsString>,
    #[command(flatten)]
    more: MoreWords,
    #[command(flatten)]
    problems: ProblemArgs,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let problems = args.problems.problems()?;
    let choice = problems.take_required(&mut args.more.after(&[args.problem.as_deref()]), 0)?;
    let description =
        problems.open(choice, running::token())?.describe(&problems.subject(choice))?;
    console::print_styled(&description.for_terminal(lang(), prose_width()))?;
    Ok(Status::Done)
}
