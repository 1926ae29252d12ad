//! What stands for a source in the name of a saved counterexample.
//!
//! It is the source's path from the working folder, since half of a study group calls theirs
//! `Main.java`. Where that is too long, it is the path's end and a digest of all of it. No label has
//! a `-`, which ends it in a file's name.

use std::path::{Path, PathBuf};

use languages::is_source;
use sandbox::real_path;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

/// In letters. Windows allows a whole path only 260.
const LONGEST: usize = 40;

/// The label to save under, and then the other one that this source's files may have: a namesake
/// may have come or gone since they were saved.
pub fn labels(working_folder: &Path, source: &Path) -> [String; 2] {
    let source = Source::new(working_folder, source);
    let (usual, exact) = (source.usual_label(), source.exact_label());
    if source.has_namesake() { [exact, usual] } else { [usual, exact] }
}

struct Source {
    working_folder: PathBuf,
    /// The same for a file however its folder is reached.
    path: PathBuf,
}

impl Source {
    fn new(working_folder: &Path, source: &Path) -> Self {
        let source = real_path(working_folder).join(source);
        let folder = real_path(source.parent().unwrap_or(&source));
        let path = folder.join(source.file_name().unwrap_or_default());
        Self { working_folder: real_path(working_folder), path }
    }

    /// `week3_kim` for `week3/kim.py`. Users have files with these labels, so it must never change.
    fn usual_label(&self) -> String {
        let stem = without_extension(&self.path);
        self.short_label(&stem)
            .unwrap_or_else(|| format!("{}_{}", end_of(&letters(last_two(&stem))), digest(&stem)))
    }

    fn short_label(&self, path: &Path) -> Option<String> {
        let label = letters(path.strip_prefix(&self.working_folder).ok()?);
        (label.chars().count() <= LONGEST).then_some(label)
    }

    /// `week3.kim.py` for `week3/kim.py`. Where the path cannot be read back from that, a digest follows.
    fn exact_label(&self) -> String {
        let inside = self.path.strip_prefix(&self.working_folder).ok();
        let stem = without_extension(inside.unwrap_or(last_two(&self.path)));
        let parts: Vec<&Path> = stem.iter().chain(self.path.extension()).map(Path::new).collect();
        let label = parts.iter().map(|part| letters(part)).collect::<Vec<_>>().join(".");
        let is_plain = |part: &&Path| letters(part).chars().eq(part.to_string_lossy().nfc());
        let is_exact =
            inside.is_some() && self.path.extension().is_some() && parts.iter().all(is_plain);
        if is_exact && label.chars().count() <= LONGEST {
            return label;
        }
        format!("{}+{}", end_of(&label), digest(inside.unwrap_or(&self.path)))
    }

    /// Whether another source has the same usual label, as `kim.js` has for `kim.py`, and `a/b.py`
    /// for `a_b.py`.
    fn has_namesake(&self) -> bool {
        let stem = without_extension(&self.path);
        let is_other = |entry: &DirEntry| is_source(entry.path()) && entry.path() != self.path;
        let Some(label) = self.short_label(&stem) else {
            let beside =
                WalkDir::new(self.path.with_file_name("")).max_depth(1).into_iter().flatten();
            return beside.filter(is_other).any(|other| without_extension(other.path()) == stem);
        };
        // Only the folders whose names spell the start of the label are entered.
        let could_match = |entry: &DirEntry| {
            let is_folder = entry.file_type().is_dir();
            let path =
                if is_folder { entry.path().into() } else { without_extension(entry.path()) };
            self.short_label(&path)
                .is_some_and(|own| if is_folder { label.starts_with(&own) } else { own == label })
        };
        let mut found =
            WalkDir::new(&self.working_folder).into_iter().filter_entry(could_match).flatten();
        found.any(|entry| is_other(&entry) && !entry.file_type().is_dir())
    }
}

fn without_extension(path: &Path) -> PathBuf {
    path.with_file_name(path.file_stem().unwrap_or_default())
}

/// macOS stores Hangul as separate letters, so they are joined first.
fn letters(path: &Path) -> String {
    path.to_string_lossy().nfc().map(|c| if c.is_alphanumeric() { c } else { '_' }).collect()
}

/// A file's name, after that of its folder.
fn last_two(path: &Path) -> &Path {
    let above = path.ancestors().take(3).last().unwrap_or(path);
    path.strip_prefix(above).unwrap_or(path)
}

fn end_of(label: &str) -> String {
    label.chars().skip(label.chars().count().saturating_sub(LONGEST)).collect()
}

fn digest(path: &Path) -> String {
    let digest = Sha256::digest(path.as_os_str().as_encoded_bytes());
    format!("{:02x}{:02x}{:02x}", digest[0], digest[1], digest[2])
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::fs;

    use super::*;

    /// The label that each of `sources` saves under, when they are all there.
    fn saved_under(sources: &[&str]) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let working_folder = folder.path().join("here");
        for path in sources.iter().map(|source| working_folder.join(source)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
        }
        sources.iter().map(|source| labels(&working_folder, source.as_ref())[0].clone()).collect()
    }

    #[test]
    fn only_namesakes_get_the_fuller_label() {
        let sources = ["3주차/kim.py", "3주차/kim.js", "3주차/lee v1.2.py", "my.cpp", "my.txt"];
        assert_eq!(
            saved_under(&sources)[..4],
            ["3주차.kim.py", "3주차.kim.js", "3주차_lee_v1_2", "my"]
        );
    }

    #[test]
    fn no_two_sources_share_a_label() {
        let deep = ["study/kim", "study/lee", "../elsewhere/kim", "../elsewhere/lee"].map(|top| {
            ["java", "kt"].map(|end| format!("{top}/algorithm/src/main/java/swea/Solution.{end}"))
        });
        let alike =
            ["kim.py", "kim.js", "kim_py.c", "a/b.py", "a_b.py", "a b.py", "a.b.py", "a-b.py"];
        let sources: Vec<&str> = deep.iter().flatten().map(String::as_str).chain(alike).collect();
        let labels = saved_under(&sources);
        assert_eq!(labels.iter().collect::<HashSet<_>>().len(), sources.len(), "{labels:?}");
        assert!(
            labels.iter().all(|label| label.len() <= LONGEST + 7 && !label.contains('-')),
            "{labels:?}"
        );
    }

    #[cfg(unix)]
    #[test]
    fn a_distant_source_keeps_its_released_label() {
        let [usual, _] = labels(".".as_ref(), "/elsewhere/swea/Solution.java".as_ref());
        assert_eq!(usual, "swea_Solution_da0582");
    }
}
