//! The inputs that a solution fails on.

use std::path::PathBuf;

use kit::Text;

use crate::interface::{Cost, Mismatch, Trace};
use crate::trial::{Input, Verdict};

/// An input on which the solution was seen to fail. It is legal, unless it has an `unshrunk` one.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub input: Input,
    pub expected: String,
    pub actual: String,
    /// What it wrote to standard error.
    pub errors: String,
    /// The same without a crash's traceback.
    pub prints: String,
    pub cost: Cost,
    /// The first case that went wrong, from 0.
    pub case: usize,
    /// That case's right answer, and what was printed for it.
    pub mismatch: Mismatch,
    /// How the run ended, unless it simply ended.
    pub symptom: Option<Text>,
    /// What a checker says of its output, or where a long one first differs.
    pub remark: Option<Text>,
    /// Where it crashed, or what the sanitizers found.
    pub trace: Option<Trace>,
    /// The user's input under `--input`, or the problem's fixed test, that it was shrunk from.
    pub origin: Option<String>,
    /// The legal input that it was shrunk from, where nothing could check that it is legal too.
    pub unshrunk: Option<Input>,
    /// Its `.in` file, once the caller has saved it; the `.out` is beside it.
    pub saved: Option<PathBuf>,
    /// Small inputs that it failed on while this one was sought.
    pub(crate) others: Vec<Input>,
    /// Whether a run on it is quick, or would be if the solution were mended.
    pub(crate) is_quick: bool,
}

impl Counterexample {
    /// The inputs that it is known to fail on, this one first if that is known to be legal.
    pub(crate) fn legal_inputs(&self) -> Vec<Input> {
        let first = self.unshrunk.as_ref().unwrap_or(&self.input);
        [first].into_iter().chain(&self.others).cloned().collect()
    }
}

/// A report has one counterexample. This is another of the user's own inputs that fails.
#[derive(Clone, Debug)]
pub struct OtherFailure {
    /// The user's name for it.
    pub origin: String,
    pub verdict: Verdict,
    /// What it was shrunk to.
    pub input: Input,
}
