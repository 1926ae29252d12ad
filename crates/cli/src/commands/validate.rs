//! `gridjudge validate`.

use session::Failure;

use crate::console::{say, tr};
use crate::input_args::ProblemAndInput;
use crate::status::Status;
use crate::{console, usage};

#[derive(clap::Args)]
#[command(
    about = tr("Check that an input is within the exam's limits", "입력이 시험의 제한을 지키는지 확인"),
    after_help = usage::examples(&["validate fishing counterexample.txt"]),
)]
pub struct Args {
    #[command(flatten)]
    input: ProblemAndInput,
}

pub fn run(Args { input }: &Args) -> Result<Status, Failure> {
    let (problem, input) = input.resolve()?;
    let (is_valid, verdict) = problem.validate_file(&|| input.open(&*problem), &console::listen)?;
    let status = if is_valid { Status::Done } else { Status::Rejected };
    match console::print(&(say(&verdict) + "\n")) {
        Ok(()) | Err(Failure::PipeClosed) => Ok(status),
        Err(failure) => Err(failure),
    }
}
