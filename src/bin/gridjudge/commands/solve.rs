//! `gridjudge solve`.

use std::ffi::OsString;

use gridjudge::internal::catalogue;

use crate::console::{self, tr};
use crate::failure::{Failure, Status};
use crate::input_file::InputArgs;
use crate::progress::with_delayed_bar;
use crate::usage;

#[derive(clap::Args)]
#[command(
    about = tr("Print the right output for an input", "입력에 대한 정답 출력"),
    after_help = usage::examples(&["solve pinball input.txt", "solve fishing --example"]),
)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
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
        let problem = catalogue::find(problem.to_str()?)?;
        Some(Self {
            input: InputArgs { problem, file: file.first().map(Into::into), example: false },
        })
    }
}

pub fn run(Args { input }: &Args) -> Result<Status, Failure> {
    let mut file = input.open()?;
    let (length, is_typed) = (file.length, file.is_typed);
    let answers = file.read(|bytes| {
        with_delayed_bar(!is_typed, |bar| {
            catalogue::read_with_hint(bar.reading(bytes, length), |reader| {
                input.problem.solve(reader, &mut |done, total| bar.solving(done, total))
            })
        })
    })?;
    console::print(&input.problem.info.site.output(&answers.value))?;
    Ok(Status::Done)
}
