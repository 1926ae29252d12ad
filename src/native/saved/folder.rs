//! Counterexamples on disk: `PROBLEM-SOURCE-N.in` and `.out`, in a folder of the user's.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::label::labels;
use crate::judge::{Input, Problem, Result};

/// How many saved inputs are tried before the search. Older ones are of faults long mended.
const MOST_TRIED: usize = 12;

/// The folder, as one solution uses it.
pub struct SavedInputs<'a> {
    folder: &'a Path,
    problem: &'a dyn Problem,
    /// See [`labels`].
    labels: [String; 2],
}

impl<'a> SavedInputs<'a> {
    /// `source` is `None` for a command that names none.
    pub fn new(folder: &'a Path, problem: &'a dyn Problem, source: Option<&Path>) -> Self {
        let labels =
            source.map_or(["cmd"; 2].map(String::from), |source| labels(".".as_ref(), source));
        Self { folder, problem, labels }
    }

    /// A folder problem's name may be a path.
    fn prefix(&self) -> String {
        format!("{}-", self.problem.profile().id.replace(['/', '\\'], "_"))
    }

    /// The problem's `.in` files and whether each is this solution's: its own first, newest first.
    fn files(&self) -> Vec<(PathBuf, bool)> {
        let (mut files, prefix) = (Vec::new(), self.prefix());
        for entry in fs::read_dir(self.folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if let Some(rest) = name.strip_prefix(&prefix).and_then(|rest| rest.strip_suffix(".in"))
                && let Ok(about) = entry.metadata()
                && about.is_file()
            {
                let label = rest.split_once('-').map(|(label, _number)| label);
                let is_own = self.labels.iter().any(|own| Some(&**own) == label);
                files.push((Reverse((is_own, about.modified().ok(), name)), entry.path()));
            }
        }
        files.sort();
        files.into_iter().map(|(Reverse((is_own, ..)), path)| (path, is_own)).collect()
    }

    /// The inputs to try first. Answers are worked out anew, and a file that has been edited into
    /// something illegal is passed over. Nothing says that a large one is like the real judge's
    /// tests, so it counts as harsh. `borrows` adds small ones that were saved for other solutions.
    pub fn inputs(&self, borrows: bool) -> Result<Vec<Input>> {
        let mut inputs = Vec::new();
        // A validator may miss one of the problem's promises, and a right solution may rely on it.
        let borrows = match self.problem.black_box() {
            Some(black_box) if !black_box.has_validator() => return Ok(inputs),
            black_box => borrows && black_box.is_none(),
        };
        let files = self.files().into_iter().filter(|&(_, is_own)| is_own || borrows);
        for (path, is_own) in files.take(MOST_TRIED) {
            let Some(cases) = fs::read(path).ok().and_then(|file| self.problem.read(&file)) else {
                continue;
            };
            let input = Input::fair(self.problem, cases)?;
            inputs.extend(input.filter(|input| is_own || input.is_small()).map(Input::harsh));
        }
        Ok(inputs)
    }

    /// Saves under a name that is free, unless the same pair is already there.
    pub fn save(&self, input: &Input) -> io::Result<PathBuf> {
        let profile = self.problem.profile();
        let (expected, input) = (&profile.site.output(&input.answers), &input.text);
        fs::create_dir_all(self.folder)?;
        let holds = |path: &Path, text: &str| {
            path.is_file() && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
        };
        let mut number = 0;
        loop {
            number += 1;
            let [input_path, output_path] = ["in", "out"].map(|ending| {
                self.folder.join(format!("{}{}-{number}.{ending}", self.prefix(), self.labels[0]))
            });
            if holds(&input_path, input) && holds(&output_path, expected) {
                // It is the last counterexample again, and the newest is tried first.
                let file = File::options().append(true).open(&input_path);
                let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
                return Ok(input_path);
            }
            if output_path.symlink_metadata().is_ok() {
                continue;
            }
            match File::create_new(&input_path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                file => file?.write_all(input.as_bytes())?,
            }
            File::create_new(output_path)?.write_all(expected.as_bytes())?;
            return Ok(input_path);
        }
    }
}
