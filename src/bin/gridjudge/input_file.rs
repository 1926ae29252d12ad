//! The input that a command reads: a file, standard input, or the problem's example.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use gridjudge::internal::render::harmless;
use gridjudge::internal::{AnyPuzzle, Case, catalogue, text};
use gridjudge::{Error, Parsed};

use crate::console::{self, Severity, tr};
use crate::failure::Failure;
use crate::problem_name;

/// The arguments `PROBLEM [FILE]`.
#[derive(clap::Args)]
pub struct InputArgs {
    #[arg(value_parser = problem_name::Parser, hide_possible_values = true, help = problem_name::help())]
    pub problem: AnyPuzzle,
    #[arg(help = tr(
        "The input; standard input if it is left out or is -",
        "입력 파일. 생략하거나 -를 주면 표준 입력",
    ))]
    pub file: Option<PathBuf>,
    #[arg(long, conflicts_with = "file", help = tr(
        "Use the example that `show` prints",
        "`show`에 나오는 예제를 입력으로 사용",
    ))]
    pub example: bool,
}

impl InputArgs {
    pub fn open(&self) -> Result<InputFile, Failure> {
        if self.example {
            let bytes = Box::new(self.problem.info.example.as_bytes());
            return Ok(InputFile {
                name: "<example>".into(),
                bytes,
                length: None,
                is_typed: false,
            });
        }
        InputFile::open(self.file.as_deref().unwrap_or(Path::new("-")))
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
