//! `gridjudge solve`.

use std::ffi::OsString;

use kit::puzzle::Case;
use kit::{Answer, text};
use problems::catalogue;
use render::harmless;
use session::{FolderProblem, Validity};

use crate::console::{
    Severity, tr, {self},
};
use crate::failure::{Failure, Status};
use crate::input_file::{InputArgs, ProblemAndInput};
use crate::known::Opened;
use crate::progress::with_delayed_bar;
use crate::usage;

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
            .filter(|_| std::env::var_os(crate::known::VARIABLE).is_none())?;
        let (problem, input) = (
            Some(problem.clone()),
            InputArgs { file: file.first().map(Into::into), example: false },
        );
        Some(Self { input: ProblemAndInput { problem, input, ..ProblemAndInput::default() } })
    }
}

pub fn run(Args { input }: &Args) -> Result<Status, Failure> {
    let (problem, input) = input.resolve()?;
    let output = match problem {
        Opened::Folder(problem) => format!("{}\n", solved(&problem, &input)?.1),
        Opened::BuiltIn(puzzle) => {
            let mut file = input.open(puzzle)?;
            let (length, is_typed) = (file.length, file.is_typed);
            let answers = file.read(|bytes| {
                with_delayed_bar(!is_typed, |bar| {
                    catalogue::read_with_hint(bar.reading(bytes, length), |reader| {
                        puzzle.solve(reader, &mut |done, total| bar.solving(done, total))
                    })
                })
            })?;
            puzzle.info.site.output(&answers.value)
        }
    };
    console::print(&output)?;
    Ok(Status::Done)
}

/// A folder problem's input with its answer. People debug on illegal inputs, so those only earn a warning.
pub fn solved(problem: &FolderProblem, input: &InputArgs) -> Result<(Case, Answer), Failure> {
    let mut file = input.open_for(problem)?;
    let (text, validity) = file.vet(problem)?;
    if let Validity::Illegal(said) = validity {
        let (name, said) = (harmless(&file.name), harmless(&said));
        console::tell(
            Severity::Warning,
            text!(
                "{name}: the problem's validator rejects it, so the answer may mean nothing: {said}",
                "{name}: validator가 거부한 입력이라 답이 의미 없을 수 있습니다: {said}"
            ),
        );
    }
    Ok(problem.solve(&text)?)
}
