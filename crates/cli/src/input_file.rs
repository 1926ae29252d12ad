//! The input that a command reads: a file, standard input, or the problem's example.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{
    IsTerminal, Read, {self},
};
use std::path::{Path, PathBuf};

use kit::input::{Error, Parsed};
use kit::puzzle::{AnyPuzzle, Case};
use kit::{MB, text};
use problems::catalogue;
use render::harmless;
use session::{FolderProblem, Validity};

use crate::console::{
    Severity, tr, {self},
};
use crate::failure::Failure;
use crate::known::{Opened, ProblemArgs, Problems};
use crate::problem_name::MoreWords;
use crate::{problem_name, running};

/// The most that is read for a folder problem, whose programs get a file whole.
const LONGEST_TEXT: u64 = 64 * MB;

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

    pub fn open(&self, puzzle: AnyPuzzle) -> Result<InputFile, Failure> {
        match self.example {
            true => Ok(InputFile::example(puzzle.info.example.into())),
            false => InputFile::open(self.path()),
        }
    }

    pub fn open_for(&self, problem: &FolderProblem) -> Result<InputFile, Failure> {
        if !self.example {
            return InputFile::open(self.path());
        }
        let text = problem.files().example().map(|test| test.read()).transpose()?;
        text.map(InputFile::example).ok_or_else(|| {
            Failure::new(text!("this problem has no sample", "이 문제에는 예제가 없습니다")).hint(
                text!(
                    "name an input file, or make one with `gen`",
                    "입력 파일을 적거나 `gen`으로 만드세요"
                ),
            )
        })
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
    pub fn resolve(&self) -> Result<(Opened, InputArgs), Failure> {
        let (problems, example) = (Problems::new(&self.problems)?, self.input.example);
        let mut words = self.more.after(&[self.problem.as_deref(), self.input.word()]);
        let choice = problems.take_required(&mut words, usize::from(!example))?;
        Ok((problems.open(choice)?, InputArgs { file: words.pop().map(Into::into), example }))
    }
}

/// An input that is ready to be read.
pub struct InputFile {
    /// As the user gave it, so not yet [`harmless`].
    pub name: String,
    pub bytes: Box<dyn Read>,
    /// In bytes, where that is known.
    pub length: Option<u64>,
    /// Whether someone is typing or pasting it into the terminal.
    pub is_typed: bool,
}

impl InputFile {
    fn example(text: String) -> Self {
        Self {
            name: "<example>".into(),
            bytes: Box::new(io::Cursor::new(text)),
            length: None,
            is_typed: false,
        }
    }

    /// Opens `path`, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        if path == "-" {
            let is_typed = io::stdin().is_terminal();
            if is_typed {
                let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
                let prompt = text!(
                    "paste the input, then press {keys} on a new line",
                    "입력을 붙여 넣은 뒤 새 줄에서 {keys}를 누르세요"
                );
                console::tell(Severity::Note, prompt);
            }
            return Ok(Self {
                name: "<stdin>".into(),
                bytes: Box::new(io::stdin()),
                length: None,
                is_typed,
            });
        }
        let name = path.display().to_string();
        let opened =
            if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
        let file = opened.map_err(|cause| {
            let name = harmless(&name);
            Failure::io(&text!("cannot open {name}", "{name} 파일을 열 수 없습니다"), &cause).hint(
                text!(
                    "check the path; one with spaces needs quotes",
                    "경로를 확인하세요. 공백이 들어 있으면 따옴표로 감싸야 합니다"
                ),
            )
        })?;
        let length = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Ok(Self { name, bytes: Box::new(file), length, is_typed: false })
    }

    /// Reads the cases of `problem`, and prints the warnings.
    pub fn cases(&mut self, problem: AnyPuzzle) -> Result<Parsed<Vec<Case>>, Failure> {
        self.read(|bytes| catalogue::read_with_hint(bytes, |reader| problem.read(reader)))
    }

    /// The input as a folder problem's programs get it, and what its validator says of that.
    pub fn vet(&mut self, problem: &FolderProblem) -> Result<(String, Validity), Failure> {
        let (name, mut bytes) = (harmless(&self.name), Vec::new());
        let attempt = text!("cannot read {name}", "{name} 파일을 읽을 수 없습니다");
        let read = self.bytes.by_ref().take(LONGEST_TEXT + 1).read_to_end(&mut bytes);
        if read.map_err(|cause| Failure::io(&attempt, &cause))? as u64 > LONGEST_TEXT {
            let most = LONGEST_TEXT / MB;
            return Err(Failure::new(
                text!("{attempt}: it is larger than {most} MB", "{attempt}: {most} MB가 넘습니다"; attempt),
            ));
        }
        // Until now Ctrl-C had to be able to end the reading.
        running::begin();
        Ok(problem.vet(&bytes)?)
    }

    /// Passes the bytes to `read`, and prints its warnings.
    pub fn read<T>(
        &mut self,
        read: impl FnOnce(&mut dyn Read) -> Result<Parsed<T>, Error>,
    ) -> Result<Parsed<T>, Failure> {
        let parsed = read(&mut self.bytes).map_err(|error| Failure::Told {
            diagnostic: Box::new(error.diagnostic().clone()),
            file: Some(self.name.clone()),
        })?;
        for warning in &parsed.warnings {
            console::report(Severity::Warning, warning.diagnostic(), Some(&self.name));
        }
        Ok(parsed)
    }
}
