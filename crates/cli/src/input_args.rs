//! The arguments that name a command's input: a file, standard input, or the problem's example.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use session::{Failure, InputFile, OpenProblem};

use crate::console::tr;
use crate::problem_args::ProblemArgs;
use crate::problem_name::MoreWords;
use crate::{console, problem_name, running};

/// The arguments `[FILE] [--example]`.
#[derive(clap::Args, Default)]
pub struct InputArgs {
    #[arg(help = tr(
        "The input; standard input if it is left out or is -",
        "입력 파일. 생략하거나 -를 주면 표준 입력",
    ))]
    pub file: Option<PathBuf>,
    #[arg(long, help = tr(
        "Use the problem's example, which `show` prints",
        "`show`에 나오는 예제를 입력으로 사용",
    ))]
    pub example: bool,
}

impl InputArgs {
    /// What stands in the file's place, which may turn out to name the problem.
    pub fn word(&self) -> Option<&OsStr> {
        self.file.as_deref().map(Path::as_os_str)
    }

    /// Standard input is `-`.
    pub fn path(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }

    pub fn open(&self, problem: &dyn OpenProblem) -> Result<InputFile, Failure> {
        match self.example {
            true => Ok(InputFile::example(problem.example_input()?)),
            false => InputFile::open(self.path(), &console::listen),
        }
    }
}

/// The arguments `[PROBLEM] [FILE]`, for a problem of any kind.
#[derive(clap::Args, Default)]
pub struct ProblemAndInput {
    #[arg(value_parser = problem_name::AnyWord, hide_possible_values = true, help = problem_name::help())]
    pub problem: Option<OsString>,
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub more: MoreWords,
    #[command(flatten)]
    pub problems: ProblemArgs,
}

impl ProblemAndInput {
    pub fn resolve(&self) -> Result<(Box<dyn OpenProblem>, InputArgs), Failure> {
        let (problems, example) = (self.problems.problems()?, self.input.example);
        let mut words = self.more.after(&[self.problem.as_deref(), self.input.word()]);
        let choice = problems.take_required(&mut words, usize::from(!example))?;
        Ok((
            problems.open(choice, running::token())?,
            InputArgs { file: words.pop().map(Into::into), example },
        ))
    }
}
