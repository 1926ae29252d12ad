//! Counterexamples on disk: `PROBLEM-SOLUTION-N.in` and `.out`, in a folder of the user's.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use gridjudge::internal::AnyPuzzle;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::input::Input;
use super::system::real_path;

/// How many saved inputs are tried before the search.
const MOST_TRIED: usize = 12;

pub struct Shelf<'a> {
    folder: &'a Path,
    problem: AnyPuzzle,
    /// What this solution's files start with.
    prefix: String,
}

impl<'a> Shelf<'a> {
    pub fn new(folder: &'a Path, problem: AnyPuzzle, source: Option<&Path>) -> Self {
        let label = source.map_or("cmd".into(), label);
        Self { folder, problem, prefix: format!("{}-{label}-", problem.info.id) }
    }

    /// The problem's `.in` files and whether each is this solution's: its own first, newest first.
    fn files(&self) -> Vec<(PathBuf, bool)> {
        let mut files = Vec::new();
        for entry in fs::read_dir(self.folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_ours =
                name.starts_with(&format!("{}-", self.problem.info.id)) && name.ends_with(".in");
            if let (true, Ok(about)) = (is_ours, entry.metadata())
                && about.is_file()
            {
                files.push((
                    Reverse((name.starts_with(&self.prefix), about.modified().ok(), name)),
                    entry.path(),
                ));
            }
        }
        files.sort();
        files.into_iter().map(|(Reverse((is_own, ..)), path)| (path, is_own)).collect()
    }

    /// The inputs to try first. Answers are worked out anew, and a file that has been edited into
    /// something illegal is passed over. Nothing says that a large one is like the real judge's
    /// tests, so it counts as harsh. `borrows` adds small ones that were saved for other solutions.
    pub fn inputs(&self, borrows: bool) -> Vec<Input> {
        let read = |(path, is_own): (PathBuf, bool)| {
            let input =
                Input::fair(self.problem, self.problem.parse(&fs::read(path).ok()?).ok()?.value)?;
            (is_own || input.is_small()).then(|| input.harsh())
        };
        self.files()
            .into_iter()
            .filter(|&(_, is_own)| is_own || borrows)
            .take(MOST_TRIED)
            .filter_map(read)
            .collect()
    }

    /// Saves under a name that is free, unless the same pair is already there.
    pub fn save(&self, input: &str, expected: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(self.folder)?;
        let holds = |path: &Path, text: &str| {
            path.is_file() && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
        };
        let mut number = 0;
        loop {
            number += 1;
            let [input_path, output_path] = ["in", "out"]
                .map(|ending| self.folder.join(format!("{}{number}.{ending}", self.prefix)));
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

/// What stands for a source in a file's name: its path from the working folder, since half of a
/// study group calls theirs `Main.java`. Where that is too long, its end and a digest of all of it.
fn label(source: &Path) -> String {
    const LONGEST: usize = 40;
    let source = std::path::absolute(source).unwrap_or_else(|_| source.into());
    let stem = source.file_stem().unwrap_or_default();
    let whole = real_path(source.parent().unwrap_or(&source)).join(stem);
    let letters = |path: &Path| -> Vec<char> {
        path.to_string_lossy().nfc().map(|c| if c.is_alphanumeric() { c } else { '_' }).collect()
    };
    match whole.strip_prefix(real_path(Path::new("."))).map(letters) {
        Ok(inside) if inside.len() <= LONGEST => inside.into_iter().collect(),
        _ => {
            let folder = whole.parent().and_then(Path::file_name).unwrap_or_default();
            let end = letters(&Path::new(folder).join(stem));
            let end: String = end[end.len().saturating_sub(LONGEST)..].iter().collect();
            let digest = Sha256::digest(whole.as_os_str().as_encoded_bytes());
            format!("{end}_{:02x}{:02x}{:02x}", digest[0], digest[1], digest[2])
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn namesakes_in_deep_or_distant_folders_get_short_labels_of_their_own() {
        assert_eq!(label(Path::new("my.cpp")), "my");
        for top in ["study", "/elsewhere"] {
            let [kim, lee] = ["kim", "lee"].map(|who| {
                label(format!("{top}/{who}/algorithm/src/main/java/swea/Solution.java").as_ref())
            });
            assert!(kim != lee && kim.starts_with("swea_Solution_"), "{kim} {lee}");
        }
    }
}
