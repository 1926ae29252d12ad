//! What stands for a source in the name of a saved counterexample.
//!
//! It is the source's path from the working folder, since half of a study group calls theirs
//! `Main.java`. Where that is too long, it is the path's end and a digest of all of it.

use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use crate::native::system::real_path;

/// In letters. Windows allows a whole path only 260.
const LONGEST: usize = 40;

/// `week3.kim.py` for `week3/kim.py`. No two sources share a label: where the path cannot be read
/// back from it, a digest follows.
pub fn of(source: &Path) -> String {
    let whole = resolved(source);
    let inside = from_working_folder(&whole);
    let stem = inside.unwrap_or(last_two(&whole)).with_extension("");
    let parts = stem.iter().chain(whole.extension());
    let parts: Vec<String> = parts.map(|part| part.to_string_lossy().nfc().collect()).collect();

    let is_plain = |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
    let plain = parts.iter().map(|part| part.replace(|letter| !is_plain(letter), "_"));
    let label = plain.collect::<Vec<_>>().join(".");
    let is_exact = inside.is_some()
        && whole.extension().is_some()
        && label == parts.join(".")
        && parts.iter().all(|part| !part.contains('.'));
    if is_exact && label.chars().count() <= LONGEST {
        return label;
    }
    // No exact label has a `+`. A path inside the working folder keeps its label when that moves.
    format!("{}+{}", end_of(&label), digest(inside.unwrap_or(&whole)))
}

/// The label that the first release gave, which left out the extension. It must never change.
pub fn of_first_release(source: &Path) -> String {
    let source = resolved(source);
    let whole = source.with_file_name(source.file_stem().unwrap_or_default());
    let letters = |path: &Path| -> String {
        path.to_string_lossy().nfc().map(|c| if c.is_alphanumeric() { c } else { '_' }).collect()
    };
    match from_working_folder(&whole).map(letters) {
        Some(inside) if inside.chars().count() <= LONGEST => inside,
        _ => format!("{}_{}", end_of(&letters(last_two(&whole))), digest(&whole)),
    }
}

/// The same path for a file however its folder is reached.
fn resolved(source: &Path) -> PathBuf {
    let source = std::path::absolute(source).unwrap_or_else(|_| source.into());
    real_path(source.parent().unwrap_or(&source)).join(source.file_name().unwrap_or_default())
}

fn from_working_folder(path: &Path) -> Option<&Path> {
    path.strip_prefix(real_path(Path::new("."))).ok()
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

    use super::*;

    #[test]
    fn a_plain_path_is_its_own_label() {
        assert_eq!(of("3주차/Solution_5650-b.java".as_ref()), "3주차.Solution_5650-b.java");
    }

    #[test]
    fn no_two_sources_share_a_label() {
        let deep = |top, who| format!("{top}/{who}/algorithm/src/main/java/swea/Solution.java");
        let deep = [("study", "kim"), ("study", "lee"), ("/else", "kim"), ("/else", "lee")]
            .map(|(top, who)| deep(top, who));
        let alike = [
            "kim.py", "kim.js", "kim/py", "kim", "a/b.py", "a_b.py", "a b.py", "a.b.py", "a-b.py",
            "a+b.py",
        ];
        let sources: Vec<&str> = deep.iter().map(String::as_str).chain(alike).collect();
        let labels: HashSet<_> = sources.iter().map(|source| of(source.as_ref())).collect();
        assert_eq!(labels.len(), sources.len(), "{labels:?}");
        assert!(labels.iter().all(|label| label.len() <= LONGEST + 7), "{labels:?}");
    }

    #[cfg(unix)]
    #[test]
    fn the_first_releases_labels_are_kept() {
        for (source, label) in [
            ("my.cpp", "my"),
            ("3주차/kim v1.2.py", "3주차_kim_v1_2"),
            ("/elsewhere/swea/Solution.java", "swea_Solution_da0582"),
        ] {
            assert_eq!(of_first_release(source.as_ref()), label);
        }
    }
}
