//! An input of the user's: a file, standard input, or the problem's example.

use std::fs::File;
use std::io;
use std::io::{IsTerminal, Read};
use std::path::Path;

use kit::input::{Diagnostic, Error, Parsed};
use kit::puzzle::{AnyPuzzle, Case};
use kit::{MB, text};
use problems::catalogue;
use render::escaped;

use crate::event::{Event, Listener, Severity, tell};
use crate::failure::Failure;

/// The most that is read for a folder problem, whose programs get a file whole.
const LONGEST_TEXT: u64 = 64 * MB;

/// An input that is ready to be read.
pub struct InputFile {
    /// As the user gave it, so not yet escaped.
    pub name: String,
    pub bytes: Box<dyn Read>,
    /// In bytes, where that is known.
    pub length: Option<u64>,
    /// Whether someone is typing or pasting it into the terminal.
    pub is_typed: bool,
}

impl InputFile {
    pub fn example(text: String) -> Self {
        Self {
            name: "<example>".into(),
            bytes: Box::new(io::Cursor::new(text)),
            length: None,
            is_typed: false,
        }
    }

    /// One that the user has written in a page.
    pub fn typed(text: String) -> Self {
        Self { name: "<input>".into(), ..Self::example(text) }
    }

    /// Opens `path`, or standard input for `-`.
    pub fn open(path: &Path, listener: Listener) -> Result<Self, Failure> {
        if path == "-" {
            let is_typed = io::stdin().is_terminal();
            if is_typed {
                let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
                let prompt = text!(
                    "paste the input, then press {keys} on a new line",
                    "입력을 붙여 넣은 뒤 새 줄에서 {keys}를 누르세요"
                );
                tell(listener, Severity::Note, prompt);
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
            let name = escaped(&name);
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

    /// Reads the cases of `problem`, and tells of the warnings.
    pub fn cases(
        &mut self,
        problem: AnyPuzzle,
        listener: Listener,
    ) -> Result<Parsed<Vec<Case>>, Failure> {
        self.read(listener, |bytes| catalogue::read_with_hint(bytes, |reader| problem.read(reader)))
    }

    pub(crate) fn whole(&mut self) -> Result<Vec<u8>, Failure> {
        let (name, mut bytes) = (escaped(&self.name), Vec::new());
        let attempt = text!("cannot read {name}", "{name} 파일을 읽을 수 없습니다");
        let read = self.bytes.by_ref().take(LONGEST_TEXT + 1).read_to_end(&mut bytes);
        if read.map_err(|cause| Failure::io(&attempt, &cause))? as u64 > LONGEST_TEXT {
            let most = LONGEST_TEXT / MB;
            return Err(Failure::new(
                text!("{attempt}: it is larger than {most} MB", "{attempt}: {most} MB가 넘습니다"; attempt),
            ));
        }
        Ok(bytes)
    }

    /// Passes the bytes to `read`, and tells of its warnings.
    pub(crate) fn read<T>(
        &mut self,
        listener: Listener,
        read: impl FnOnce(&mut dyn Read) -> Result<Parsed<T>, Error>,
    ) -> Result<Parsed<T>, Failure> {
        let parsed = read(&mut self.bytes).map_err(|error| Failure::Told {
            diagnostic: Box::new(error.diagnostic().clone()),
            file: Some(self.name.clone()),
        })?;
        for warning in &parsed.warnings {
            self.tell(listener, Severity::Warning, warning.diagnostic());
        }
        Ok(parsed)
    }

    pub(crate) fn tell(&self, listener: Listener, severity: Severity, diagnostic: &Diagnostic) {
        listener(Event::Notice { severity, diagnostic, file: Some(&self.name) });
    }
}
