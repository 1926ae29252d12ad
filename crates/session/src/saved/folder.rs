//! Counterexamples on disk: `PROBLEM-SOURCE-N.in` and `.out`, in a folder of the user's.

use std::cmp::Reverse;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use judge::{Input, Legality, Problem, Result};
use kit::MB;
use tempfile::NamedTempFile;

use super::label::labels;

/// How many saved inputs are tried before the search. Older ones are of faults long mended.
const MOST_TRIED: usize = 12;
/// In bytes. No counterexample is larger, so such a file is something else.
const LARGEST_TRIED: u64 = 64 * MB;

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
                && about.len() <= LARGEST_TRIED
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
        let borrows = match self.problem.profile().legality {
            Legality::Certain => borrows,
            Legality::Validated => false,
            Legality::Unchecked => return Ok(inputs),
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

    /// Saves under a name that is free, unless the same pair is already there. A pair is
    /// saved whole or not at all.
    pub fn save(&self, input: &Input) -> io::Result<PathBuf> {
        let profile = self.problem.profile();
        let (expected, input) = (&profile.site.output(&input.answers), &input.text);
        fs::create_dir_all(self.folder)?;
        let holds = |path: &Path, text: &str| {
            path.metadata().is_ok_and(|about| about.is_file() && about.len() == text.len() as u64)
                && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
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
            if [&input_path, &output_path].iter().any(|path| path.symlink_metadata().is_ok()) {
                continue;
            }
            let drafts = [self.draft(input)?, self.draft(expected)?];
            match publish(drafts, [&input_path, &output_path]) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                published => return published.map(|()| input_path),
            }
        }
    }

    fn draft(&self, text: &str) -> io::Result<NamedTempFile> {
        // Made like any new file, since a temporary one would be private to its owner.
        let mut draft = tempfile::Builder::new()
            .prefix(".gridjudge-")
            .make_in(self.folder, |path| File::create_new(path))?;
        draft.as_file_mut().write_all(text.as_bytes())?;
        // Some file systems tell of a full disk only now.
        draft.as_file().sync_all()?;
        Ok(draft)
    }
}

/// Moves both `drafts` to `paths`, or neither. Each name is claimed with an empty file first, since
/// not every file system can rename without replacing.
fn publish(drafts: [NamedTempFile; 2], paths: [&Path; 2]) -> io::Result<()> {
    let mut claimed = Vec::new();
    let published = paths
        .iter()
        .try_for_each(|path| File::create_new(path).map(|_| claimed.push(path)))
        .and_then(|()| {
            // The input comes last, since it is what others look for.
            let mut moves = drafts.into_iter().zip(paths).rev();
            moves.try_for_each(|(draft, path)| draft.persist(path).map(drop).map_err(|it| it.error))
        });
    for path in claimed.into_iter().filter(|_| published.is_err()) {
        let _ = fs::remove_file(path);
    }
    published
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_that_cannot_be_saved_whole_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let draft = || NamedTempFile::new_in(folder.path()).unwrap();
        let [input, output, unwritable] =
            ["a.in", "a.out", "none/a.out"].map(|it| folder.path().join(it));
        assert!(publish([draft(), draft()], [&input, &unwritable]).is_err());

        // Windows keeps a file's name for as long as it is open.
        let gone = draft().into_temp_path();
        fs::remove_file(&gone).unwrap();
        let lost = NamedTempFile::from_parts(tempfile::tempfile().unwrap(), gone);
        assert!(publish([lost, draft()], [&input, &output]).is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
