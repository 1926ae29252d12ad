//! `gridjudge solve`.

use std::ffi::OsString;

use problems::catalogue;
use session::Failure;

use crate::console::tr;
use crate::input_args::{InputArgs, ProblemAndInput};
use crate::progress::with_delayed_bar;
use crate::status::Status;
use crate::{console, usage};

#[derive(clap::Args)]
#[command(
    about = tr("Print the right output for an input", "입력에 대한 정답 출력"),
    after_help = usage::examples(&["solve pinball input.txt", "solve fishing --example", "solve 14501 input.txt --problems testcase-ac"]),
)]
pub struct Args {
    #[command(flatten)]
    input: ProblemAndInput,
}

impl Args {
    /// A plain `solve PROBLEM [FILE]`. Building clap's parser for every command takes as long as
    /// solving an exam's input, so it is left for anything else, errors included.
    pub fn without_options(args: &[OsString]) -> Option<Self> {
        let [_, command, problem, file @ ..] = args else { return None };
        let is_option = |arg: &OsString| arg.is_empty() || arg.as_encoded_bytes().starts_with(b"-");
        if command != "solve" || file.len() > 1 || file.iter().any(is_option) {
            return None;
        }
        catalogue::find(problem.to_str()?)
            .filter(|_| std::env::var_os(session::PROBLEMS_VARIABLE).is_none())?;
        let (problem, input) = (
            Some(problem.clone()),
            InputArgs { file: file.first().map(Into::into), example: false },
        );
        Some(Self { input: ProblemAndInput { problem, input, ..ProblemAndInput::default() } })
    }
}

pub fn run(Args { input }: &Args) -> Result<Status, Failure> {
    let (problem, input) = input.resolve()?;
    let mut file = input.open(&*problem)?;
    let output = with_delayed_bar(!file.is_typed, |bar| {
        problem.solve_file(&mut file, &|event| bar.aside(|| console::listen(event)), bar)
    })?;
    console::print(&output)?;
    Ok(Status::Done)
}
