//! What happens to a folder that is not empty.

use std::fs;
use std::path::Path;

use crate::export::{contents, gridjudge, read};
use crate::harness::Run;

fn export(folder: &Path, format: &str, more: &[&str]) -> Run {
    gridjudge(folder, &[&["export", "fishing", "--format", format, "-o", "out"], more].concat())
}

/// A working folder whose `out` holds `files`.
fn holding(files: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in files {
        let path = folder.path().join("out").join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "mine").unwrap();
    }
    folder
}

#[test]
fn one_file_in_the_way_stops_the_whole_export() {
    for (format, file) in [("oj", "3-large-01.out"), ("icpc", "data/secret/3-large-01.ans")] {
        let folder = holding(&[file]);
        let before = contents(folder.path());
        let run = export(folder.path(), format, &[]);
        assert_eq!((run.code, &*run.out), (2, ""));
        assert!(run.err.contains("3-large-01") && run.err.contains("--force"), "{}", run.err);
        assert_eq!(contents(folder.path()), before);
    }
}

#[test]
fn force_replaces_our_files_and_no_others() {
    let folder = holding(&["problem.yaml", "notes.md", "submissions/accepted/mine.py"]);
    assert_eq!(export(folder.path(), "icpc", &["--force"]).code, 0);
    let mut files = contents(&folder.path().join("out"));
    assert!(files["problem.yaml"].starts_with("name: "));
    files.retain(|_, text| text == "mine");
    assert_eq!(files.keys().collect::<Vec<_>>(), ["notes.md", "submissions/accepted/mine.py"]);
}

#[test]
fn force_does_not_put_a_file_for_a_folder_or_a_folder_for_a_file() {
    for (file, complaint) in [("problem.yaml/draft", "is a folder"), ("data", "is not a folder")] {
        let folder = holding(&[file]);
        let before = contents(folder.path());
        let run = export(folder.path(), "icpc", &["--force"]);
        assert!(run.code == 2 && run.err.contains(complaint), "{}", run.err);
        assert_eq!(contents(folder.path()), before);
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_in_the_way_and_is_never_written_through() {
    let folder = holding(&["notes"]);
    let at = |path: &str| folder.path().join(path);
    std::os::unix::fs::symlink("../nowhere", at("out/0-sample.in")).unwrap();
    assert_eq!(export(folder.path(), "oj", &[]).code, 2);

    std::os::unix::fs::symlink("notes", at("out/0-sample.out")).unwrap();
    assert_eq!(export(folder.path(), "oj", &["--force"]).code, 0);
    assert_eq!((read(at("out/notes")), at("nowhere").exists()), ("mine".into(), false));
}

#[test]
fn files_that_the_other_tool_would_trip_over_get_a_warning() {
    for (format, file, warning) in [
        ("oj", "main.cpp", "not tests: main.cpp"),
        ("oj", "sample-1.in", "run too: sample-1.in"),
        ("icpc", "data/secret/old.in", "run too: "),
    ] {
        let folder = holding(&[file]);
        let run = export(folder.path(), format, &[]);
        assert!(run.code == 0 && run.err.contains(warning), "{}", run.err);
        assert_eq!(read(folder.path().join("out").join(file)), "mine");
    }
}

#[test]
fn a_package_name_that_the_format_forbids_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let run = gridjudge(folder.path(), &["export", "fishing", "--format", "icpc", "-o", "Week-1/"]);
    assert!(run.code == 0 && run.err.contains("refuse `Week-1`"), "{}", run.err);
}

#[test]
fn source_is_refused_where_it_means_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let run = export(folder.path(), "oj", &["--source", "a.cpp"]);
    assert!(run.code == 2 && run.err.contains("--format cph"), "{}", run.err);
    assert!(!folder.path().join("out").exists());
}
