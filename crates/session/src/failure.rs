//! Why a request could not be met.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};

use judge::Error;
use kit::input::Diagnostic;
use kit::{Text, text};
use render::escaped_text;

#[derive(Debug)]
pub enum Failure {
    /// `file` names the input that it is about.
    Told { diagnostic: Box<Diagnostic>, file: Option<String> },
    /// Whoever reads the output has had enough, as `head` does. That is no error.
    PipeClosed,
    /// The request was cancelled.
    Interrupted,
}

impl Failure {
    /// What went wrong. Put a user's text through `render::escaped` first.
    pub fn new(message: Text) -> Self {
        Self::Told {
            diagnostic: Box::new(Diagnostic { message, hint: None, place: None }),
            file: None,
        }
    }

    /// `attempt` ("cannot open x") with the system's reason.
    pub fn io(attempt: &Text, cause: &io::Error) -> Self {
        let reason = match cause.kind() {
            io::ErrorKind::NotFound => {
                text!("there is no such file or folder", "그런 파일이나 폴더가 없습니다")
            }
            io::ErrorKind::PermissionDenied => text!("permission is denied", "권한이 없습니다"),
            io::ErrorKind::IsADirectory => text!("it is a folder", "파일이 아니라 폴더입니다"),
            io::ErrorKind::NotADirectory => {
                text!("part of the path is not a folder", "경로의 일부가 폴더가 아닙니다")
            }
            io::ErrorKind::StorageFull => {
                text!("the disk is full", "디스크에 남은 공간이 없습니다")
            }
            _ => text!("{cause}", "{cause}"),
        };
        Self::new(text!("{attempt}: {reason}", "{attempt}: {reason}"; attempt, reason))
    }

    /// [`io`](Self::io) for a write, with `hint` unless the disk is full.
    pub fn of_write(attempt: &Text, cause: &io::Error, hint: Text) -> Self {
        Self::io(attempt, cause).hint(match cause.kind() {
            io::ErrorKind::StorageFull => text!(
                "free some space, or write to another disk",
                "공간을 비우거나 다른 디스크에 저장하세요"
            ),
            _ => hint,
        })
    }

    /// Adds what the reader can do about it.
    #[must_use]
    pub fn hint(mut self, hint: Text) -> Self {
        if let Self::Told { diagnostic, .. } = &mut self {
            diagnostic.hint = Some(hint);
        }
        self
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Failed { message, advice } => {
                Self::new(escaped_text(&message)).hint(escaped_text(&advice))
            }
            Error::Interrupted | Error::Cancelled => Self::Interrupted,
        }
    }
}

/// A panic has been printed by then. It is no reason to lose everyone else's verdict.
pub(crate) fn without_panic<T>(work: impl FnOnce() -> judge::Result<T>) -> judge::Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        Err(Error::new(
            text!("gridjudge itself failed on it", "gridjudge 내부 오류가 났습니다"),
            text!("please report this, with the file", "이 파일과 함께 제보해 주세요"),
        ))
    })
}
