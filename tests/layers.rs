//! The order of the folders, as `docs/architecture.md` gives it, and what the judge keeps away from.

use std::fs;
use std::path::{Path, PathBuf};

const LIBRARY: [&str; 9] =
    ["base", "input", "scene", "puzzle", "problems", "judge", "render", "syntax", "native"];
const JUDGE: [&str; 9] =
    ["tuning", "interface", "trial", "report", "shrink", "suite", "search", "explain", "locate"];

/// The code of the module at `path` under `src/`, file by file, without tests and comments.
fn code_of(path: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path);
    let (mut unvisited, mut files) = (vec![root.with_extension("rs"), root], Vec::new());
    while let Some(path) = unvisited.pop() {
        if path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        } else if let Ok(entries) = fs::read_dir(&path) {
            unvisited.extend(entries.map(|entry| entry.unwrap().path()));
        } else if path.is_file() && path.extension().is_some_and(|ending| ending == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|&line| line != "mod tests {");
            let code = lines.filter(|line| !line.trim_start().starts_with("//"));
            files.push((path, code.collect::<Vec<_>>().join("\n")));
        }
    }
    assert!(!files.is_empty(), "there is no module {path}");
    files
}

#[track_caller]
fn assert_never_says(module: &str, words: &[impl AsRef<str>]) {
    for (path, code) in code_of(module) {
        for word in words.iter().map(AsRef::as_ref) {
            assert!(!code.contains(word), "{} has `{word}`", path.display());
        }
    }
}

#[test]
fn each_folder_uses_only_those_before_it() {
    for (parent, layers) in [("", LIBRARY), ("judge/", JUDGE)] {
        let path = |layer| format!("crate::{}{layer}", parent.replace('/', "::"));
        for (index, layer) in layers.iter().enumerate() {
            let mut later: Vec<_> = layers[index + 1..].iter().map(path).collect();
            // This form would hide a folder's name from the test.
            later.push("use crate::{".into());
            assert_never_says(&format!("{parent}{layer}"), &later);
        }
    }
}

#[test]
fn the_judge_the_renderers_and_the_parsers_touch_nothing_outside_and_know_no_problem() {
    let outside = [
        "std::fs",
        "std::process",
        "std::env",
        "std::io",
        "std::thread",
        "Instant::",
        "SystemTime",
    ];
    for module in ["judge", "render", "syntax"] {
        assert_never_says(module, &outside);
        assert_never_says(module, &["crate::problems"]);
    }
    assert_never_says("judge", &["\nstatic ", " static "]);
}
