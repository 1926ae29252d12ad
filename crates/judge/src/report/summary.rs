//! All that is said of one solution.

use std::sync::Arc;

use super::cause::Doubt;
use super::counterexample::{Counterexample, OtherFailure};
use super::finding::Findings;
use super::located::NoEdit;
use super::lockstep::Lockstep;
use super::proposal::Proposal;
use crate::interface::{Cost, Limits, Warning};
use crate::trial::{Tally, Verdict};

/// Any text in here may quote the solution or its output, and is not yet safe for a terminal.
#[derive(Clone, Debug)]
pub struct Report {
    /// The file as the user named it, or the command if there is no file. The caller fills it in.
    pub source: String,
    pub verdict: Verdict,
    /// What the compiler said, for a compile error.
    pub complaint: Option<String>,
    pub(crate) complaint_line: Option<usize>,
    /// `None` for a compile error.
    pub runs: Option<Runs>,
    pub counterexample: Option<Counterexample>,
    pub other_failures: Vec<OtherFailure>,
    /// An accepted solution may have one too: a slowdown that this machine is fast enough to hide.
    pub findings: Findings,
    /// `None` if there is an edit, or none was asked for.
    pub no_edit: Option<NoEdit>,
    /// Its run on the counterexample, if [asked for](crate::Options::with_lockstep).
    pub lockstep: Option<Arc<Lockstep>>,
    /// The fixes that others have proposed, in the order in which they were judged.
    pub proposals: Vec<Proposal>,
    pub warnings: Vec<Warning>,
    pub undecided: Option<Doubt>,
}

impl Report {
    pub(crate) fn of(verdict: Verdict) -> Self {
        Self {
            source: String::new(),
            verdict,
            complaint: None,
            complaint_line: None,
            runs: None,
            counterexample: None,
            other_failures: Vec::new(),
            findings: Findings::default(),
            no_edit: None,
            lockstep: None,
            proposals: Vec::new(),
            warnings: Vec::new(),
            undecided: None,
        }
    }

    /// For a source that the compiler rejects with `complaint`, whose first error is on `line`.
    pub fn of_compile_error(complaint: String, line: Option<usize>) -> Self {
        Self { complaint: Some(complaint), complaint_line: line, ..Self::of(Verdict::CompileError) }
    }

    /// The line of the source that the compiler, a crash or a sanitizer points at.
    pub fn line(&self) -> Option<usize> {
        let pasted = self.findings.misbehaviour().and_then(|it| it.line);
        self.complaint_line
            .or(pasted)
            .or_else(|| self.counterexample.as_ref()?.trace.as_ref()?.line)
    }

    /// Whether it has failed in a way that a search of the source could say more about.
    pub fn can_be_located(&self) -> bool {
        self.findings.misbehaviour().is_none() && self.counterexample.is_some()
    }

    pub fn all_warnings(&self) -> impl Iterator<Item = &Warning> {
        self.warnings.iter().chain(self.findings.misbehaviour().map(|it| &it.warning))
    }

    /// How many of the search's input files it was run on, up to the one that it failed.
    pub fn inputs(&self) -> usize {
        self.runs.as_ref().map_or(0, |runs| runs.inputs)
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
    pub(crate) inputs: usize,
}
