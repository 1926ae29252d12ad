//! `gridjudge gen`.

use std::ffi::OsString;

use kit::text;
use session::{Failure, Wanted};

use crate::console::tr;
use crate::problem_args::ProblemArgs;
use crate::problem_name::MoreWords;
use crate::status::Status;
use crate::usage::Advice;
use crate::{console, problem_name, running, usage};

#[derive(clap::Args)]
#[command(
    about = tr("Make an input; the same seed gives the same bytes", "입력 만들기. 시드가 같으면 결과도 같음"),
    after_help = usage::examples(&[
        "gen pinball --size 5 --seed 7",
        "gen pinball --shape snake --size 100 --cases 50",
        "gen fishing --shape calm --size 100",
    ]),
)]
pub struct Args {
    #[arg(value_parser = problem_name::AnyWord, hide_possible_values = true, help = problem_name::help())]
    problem: Option<OsString>,
    #[command(flatten)]
    more: MoreWords,
    #[arg(long, value_name = "NAME", help = tr(
        "The kind of input; `show` lists them, the default first",
        "입력의 종류. 목록은 `show`에 있고 첫 번째가 기본값",
    ))]
    shape: Option<String>,
    #[arg(long, value_name = "N", value_parser = whole_number, help = tr(
        "The size, mostly a board's side; by default 10, or the nearest that the exam allows",
        "입력의 크기(대개 격자의 한 변). 생략하면 10(시험의 제한을 벗어나면 가장 가까운 값)",
    ))]
    size: Option<usize>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = usage::number_in(0..=u64::MAX), help = tr(
        "Chooses among the inputs of that kind and size",
        "난수 시드",
    ))]
    seed: u64,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = usage::number_in(1..=1_000_000_usize), help = tr(
        "The number of cases, where a file holds several",
        "테스트 케이스 수(한 파일에 여러 케이스를 담는 문제만)",
    ))]
    cases: usize,
    #[command(flatten)]
    problems: ProblemArgs,
}

/// The range depends on the problem, which checks it.
fn whole_number(typed: &str) -> Result<usize, Advice> {
    typed
        .parse()
        .map_err(|_| Advice(text!("give a whole number, such as 10", "10처럼 자연수를 적으세요")))
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let problems = args.problems.problems()?;
    let choice = problems.take_required(&mut args.more.after(&[args.problem.as_deref()]), 0)?;
    let wanted = Wanted {
        shape: args.shape.as_deref(),
        size: args.size,
        seed: args.seed,
        cases: args.cases,
    };
    problems.open(choice, running::token())?.generate(
        &wanted,
        &console::listen,
        &mut console::print,
    )?;
    Ok(Status::Done)
}
