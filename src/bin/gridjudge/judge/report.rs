//! What judging a solution comes to: plain values, for a command to print.

use std::path::{Path, PathBuf};
use std::time::Duration;

use gridjudge::internal::{Lesson, Text, text};

use super::input::Input;
use super::language::as_the_users;
use super::limits::Limits;
use super::process::Cost;
use super::trace::{Trace, line_of_complaint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong_answer",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::OutputLimit => "output_limit",
            Self::RuntimeError => "runtime_error",
            Self::CompileError => "compile_error",
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Accepted => Text::new("Accepted", "맞았습니다"),
            Self::WrongAnswer => Text::new("Wrong answer", "틀렸습니다"),
            Self::TimeLimit => Text::new("Time limit exceeded", "시간 초과"),
            Self::MemoryLimit => Text::new("Memory limit exceeded", "메모리 초과"),
            Self::OutputLimit => Text::new("Output limit exceeded", "출력 초과"),
            Self::RuntimeError => Text::new("Runtime error", "런타임 에러"),
            Self::CompileError => Text::new("Compile error", "컴파일 에러"),
        }
    }
}

/// Any text in here may quote the solution or its output, and is not yet safe for a terminal.
#[derive(Clone, Debug)]
pub struct Report {
    /// The file as the user named it, or the command if there is no file.
    pub source: String,
    pub verdict: Verdict,
    /// What the compiler said, for a compile error.
    pub complaint: Option<String>,
    /// The line of its first error.
    pub(super) complaint_line: Option<usize>,
    /// `None` for a compile error.
    pub runs: Option<Runs>,
    pub counterexample: Option<Counterexample>,
    /// An accepted solution may have one too: a slowdown that this machine is fast enough to hide.
    pub cause: Option<Cause>,
    pub warnings: Vec<Warning>,
}

impl Report {
    pub(super) fn of(verdict: Verdict) -> Self {
        Self {
            source: String::new(),
            verdict,
            complaint: None,
            complaint_line: None,
            runs: None,
            counterexample: None,
            cause: None,
            warnings: Vec::new(),
        }
    }

    /// `said` speaks of our copy of the file at `path`.
    pub(super) fn of_compile_error(said: &str, path: &Path) -> Self {
        let (complaint, complaint_line) = (Some(as_the_users(said, path)), line_of_complaint(said));
        Self { complaint, complaint_line, ..Self::of(Verdict::CompileError) }
    }

    /// The line of the source that the compiler, a crash or a sanitizer points at.
    pub fn line(&self) -> Option<usize> {
        self.complaint_line.or_else(|| self.counterexample.as_ref()?.trace.as_ref()?.line)
    }

    /// The counterexample's cost, or else the worst that was seen.
    pub fn cost(&self) -> Option<Cost> {
        let worst = self.runs.as_ref().map(|runs| runs.tally.worst);
        self.counterexample.as_ref().map(|found| found.cost).or(worst)
    }

    /// Adds a mistake that the solution has besides the one behind its counterexample.
    pub(super) fn warn_of(&mut self, Lesson { id, message, fix }: Lesson) {
        self.warnings.push(Warning {
            id,
            message: text!("{message} {fix}", "{message} {fix}"; message, fix),
        });
    }
}

/// How a solution was run.
#[derive(Clone, Debug)]
pub struct Runs {
    /// What built or ran it: "PyPy 3.9".
    pub tool: String,
    pub limits: Limits,
    pub tally: Tally,
}

/// The inputs on which every answer was right.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub files: usize,
    pub cases: usize,
    /// The most that any of them cost, leaving out those harsher than the real judge's.
    pub worst: Cost,
}

impl Tally {
    pub fn passed(&self) -> Text {
        match (self.files, self.cases) {
            (1, 1) => text!("1 input", "입력 1개"),
            (files, cases) if files == cases => text!("{files} inputs", "입력 {files}개"),
            (1, cases) => text!("{cases} cases in 1 file", "파일 1개, 케이스 {cases}개"),
            (files, cases) => {
                text!("{cases} cases in {files} files", "파일 {files}개, 케이스 {cases}개")
            }
        }
    }
}

/// A legal input on which the solution was seen to fail.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub input: Input,
    pub expected: String,
    pub actual: String,
    pub cost: Cost,
    /// The first case that went wrong, from 0.
    pub case: usize,
    /// How the run ended, unless it simply ended.
    pub symptom: Option<Text>,
    /// Where it crashed, or what the sanitizers found.
    pub trace: Option<Trace>,
    /// What every failing input had in common. Looked for when no known mistake matches.
    pub needs: Option<Needs>,
    /// The user's input that it was shrunk from, under `--input`.
    pub origin: Option<String>,
    /// Its `.in` file; the `.out` is beside it.
    pub saved: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct Needs {
    /// Each is worded to follow "fails only when".
    pub facts: Vec<Text>,
    /// How many inputs that rests on.
    pub inputs: usize,
}

#[derive(Clone, Debug)]
pub struct Cause {
    pub lesson: Lesson,
    /// What was seen that supports it.
    pub evidence: Text,
    /// Whether it is one of the problem's own mistakes, which `replay --mistake` can show.
    pub is_modelled: bool,
}

#[derive(Clone, Debug)]
pub struct Warning {
    /// It appears in JSON and never changes.
    pub id: &'static str,
    pub message: Text,
}

/// A time as people read it.
pub fn seconds(time: Duration) -> Text {
    let rounded = format!("{:.*}", if time.as_millis() < 10 { 3 } else { 2 }, time.as_secs_f64());
    let number = rounded.trim_end_matches('0').trim_end_matches('.');
    Text::owned(format!("{number} s"), format!("{number}초"))
}
