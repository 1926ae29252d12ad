//! The search of a wrong solution's source.

mod differences;
mod edits;
mod hot_lines;
mod results;
mod several;
mod steps;

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::harness::{Checked, Desk};

/// So much time that load on the machine decides nothing. The search ends at its first edit.
const PATIENT: [&str; 2] = ["--budget", "900"];

fn locate(problem: &str, name: &str, code: impl AsRef<[u8]>) -> Checked {
    let desk = Desk::locating();
    let checked = desk.write(name, &code).check(&[&[problem, name], &PATIENT[..]].concat());
    assert_eq!(fs::read(desk.path(name)).unwrap(), code.as_ref(), "the source was changed");
    checked
}

pub(super) fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// Whether the tools for this file's language are missing.
pub(super) fn lacks_tools_for(name: &str) -> bool {
    crate::harness::lacks(match name.rsplit('.').next() {
        Some("py") => crate::harness::PYTHON,
        Some("java") => &["javac"],
        _ => &["g++"],
    })
}

/// The line of `code` that holds `words`.
#[track_caller]
pub(super) fn line_of(code: &str, words: &str) -> usize {
    code.lines().position(|line| line.contains(words)).expect(words) + 1
}

impl Checked {
    /// Its findings of one kind.
    fn findings(&self, kind: &str) -> Vec<&Value> {
        self.0["findings"].as_array().unwrap().iter().filter(|it| it["kind"] == kind).collect()
    }

    /// The lines that its edit adds.
    #[track_caller]
    pub(super) fn added(&self) -> Vec<&str> {
        let diff = self.0["edit"]["diff"].as_str().unwrap_or_else(|| panic!("no edit: {self:?}"));
        diff.lines().skip(2).filter_map(|line| Some(line.strip_prefix('+')?.trim())).collect()
    }
}
