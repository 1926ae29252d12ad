//! All that is said of one solution.

use super::cause::Cause;
use super::counterexample::{Counterexample, OtherFailure};
use crate::judge::interface::{Cost, Limits, Warning};
use crate::judge::trial::{Tally, Verdict};

/// Any text in here may quote the solution or its output, and is not yet safe for a terminal.
#[derive(Clone, Debug)]
pub struct Report {
    /// The file as the user named it, or the command if there is no file. The caller fills it in.
    pub source: String,
    pub verdict: Verdict,
    /// What the compiler said, for a compile error.
    pub complaint: Option<String>,
    /// The line of its first error.
    complaint_line: Option<usize>,
    /// `None` for a compile error.
    pub runs: Option<Runs>,
    pub counterexample: Option<Counterexample>,
    pub other_failures: Vec<OtherFailure>,
    /// An accepted solution may have one too: a slowdown that this machine is fast enough to hide.
    pub cause: Option<Cause>,
    pub warnings: Vec<Warning>,
}

impl Report {
    pub(in crate::judge) fn of(verdict: Verdict) -> Self {
        Self {
            source: String::new(),
            verdict,
            complaint: None,
            complaint_line: None,
            runs: None,
            counterexample: None,
            other_failures: Vec::new(),
            cause: None,
            warnings: Vec::new(),
        }
    }

    /// For a source that the compiler rejects with `complaint`, whose first error is on `line`.
    pub fn of_compile_error(complaint: String, line: Option<usize>) -> Self {
        Self { complaint: Some(complaint), complaint_line: line, ..Self::of(Verdict::CompileError) }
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
}

/// How a solution was run.
#[derive(Clone, Debug)]
pub struct Runs {
    /// What built or ran it: "PyPy 3.9".
    pub tool: String,
    pub limits: Limits,
    pub tally: Tally,
}
