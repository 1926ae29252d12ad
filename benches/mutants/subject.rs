//! A correct solution, and the judging of its mutants.

use std::fs;
use std::path::{Path, PathBuf};

use judge::{BuiltIn, Judge, Options, Report, Verdict};
use kit::Rng;
use kit::puzzle::AnyPuzzle;
use languages::Submission;
use session::Checker;
use tempfile::TempDir;

use crate::edits::Edit;
use crate::{Outcome, edits};

pub struct Subject {
    pub puzzle: AnyPuzzle,
    pub code: String,
    /// In the order in which they are to be tried.
    pub faults: Vec<Edit>,
    /// Where each mutant is saved.
    pub source: PathBuf,
    folder: TempDir,
}

impl Subject {
    pub fn new(puzzle: AnyPuzzle, path: &Path, seed: u64) -> Outcome<Self> {
        let (code, folder) = (fs::read_to_string(path)?, tempfile::tempdir()?);
        let source = folder.path().join(path.file_name().ok_or("no file name")?);
        let mut faults = edits::all(&code);
        Rng::new(seed).shuffle(&mut faults);
        let subject = Self { puzzle, code, faults, source, folder };
        if subject.check(&subject.checker(1), &subject.code)?.verdict != Verdict::Accepted {
            return Err(format!("{} is not accepted", path.display()).into());
        }
        Ok(subject)
    }

    /// Its search is `lists` times as long as usual.
    pub fn checker(&self, lists: usize) -> Checker {
        let (problem, options) =
            (BuiltIn::new(self.puzzle), Options { lists, ..Options::default() });
        Checker::new(Judge::new(Box::new(problem), options), self.folder.path().join("saved"))
    }

    pub fn check(&self, checker: &Checker, code: &str) -> Outcome<Report> {
        // A counterexample that was saved for one mutant would be tried first on the next.
        let _ = fs::remove_dir_all(self.folder.path().join("saved"));
        fs::write(&self.source, code)?;
        let report =
            checker.check(Submission::Source(&self.source), &judge::CancelToken::new(), &|_| ());
        Ok(report.map_err(|error| format!("{error:?}"))?)
    }

    /// The rows of a summary that it counts in.
    pub fn rows(&self) -> [String; 3] {
        let language = self.source.extension().unwrap_or_default().display();
        [format!(".{language}"), self.puzzle.info.id.into(), "~ all".into()]
    }

    pub fn describe(&self, fault: &Edit) -> String {
        let name = self.source.file_name().unwrap_or_default().display();
        format!("{} {name}, {}", self.puzzle.info.id, fault.describe(&self.code))
    }
}
