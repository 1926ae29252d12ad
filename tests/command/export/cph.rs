//! The file that CPH reads, and the solution that it goes with.

use std::fs;
use std::path::{Path, PathBuf};

use kit::puzzle::AnyPuzzle;
use md5::{Digest, Md5};
use problems::catalogue;
use serde_json::{Value, json};

use crate::export::{contents, gridjudge, package_of, read};
use crate::harness::Run;

fn export(folder: &Path, more: &[&str]) -> Run {
    gridjudge(folder, &[&["export", "fishing", "--format", "cph"], more].concat())
}

fn holding(files: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|file| fs::write(folder.path().join(file), "mine").unwrap());
    folder
}

/// Where CPH looks for the tests of `source`, and what is there.
fn prob_of(source: &Path) -> (PathBuf, Value) {
    let hash = Md5::digest(source.to_str().unwrap());
    let hash: String = hash.iter().map(|byte| format!("{byte:02x}")).collect();
    let name = source.file_name().unwrap().to_str().unwrap();
    let path = source.with_file_name(".cph").join(format!(".{name}_{hash}.prob"));
    let prob = serde_json::from_str(&read(&path)).unwrap();
    (path, prob)
}

/// The solutions in `folder` that CPH would find tests for.
fn served(folder: &Path) -> Vec<PathBuf> {
    let probs = contents(&folder.join(".cph")).into_values();
    let probs = probs.map(|prob| serde_json::from_str::<Value>(&prob).unwrap());
    let sources: Vec<PathBuf> =
        probs.map(|prob| prob["srcPath"].as_str().unwrap().into()).collect();
    assert!(sources.iter().all(|source| source.is_file() && prob_of(source).0.is_file()));
    sources
}

fn served_names(folder: &Path) -> Vec<String> {
    let name = |path: &PathBuf| path.file_name().unwrap().to_str().unwrap().to_owned();
    let mut names: Vec<_> = served(folder).iter().map(name).collect();
    names.dedup();
    names
}

#[test]
fn a_new_folder_gets_an_empty_solution_with_the_sample_and_the_small_tests() {
    for problem @ AnyPuzzle { info, .. } in catalogue::ALL {
        let parent = tempfile::tempdir().unwrap();
        let run =
            gridjudge(parent.path(), &["export", info.id, "--format", "cph", "-o", "새 폴더"]);
        assert_eq!((run.code, &*run.err), (0, ""));
        let source = served(&parent.path().join("새 폴더")).remove(0);
        assert!(source.is_absolute() && source.ends_with(format!("새 폴더/{}.cpp", info.id)));
        assert_eq!(read(&source), "");

        let (package, prob) = (package_of(problem), prob_of(&source).1);
        let names = package.keys().filter_map(|path| path.strip_suffix(".in"));
        let names = names.filter(|name| name.contains("sample") || name.contains("small"));
        let tests = (1..).zip(names).map(|(id, name)| {
            let [input, output] = ["in", "ans"].map(|ending| &package[&format!("{name}.{ending}")]);
            json!({ "id": id, "input": input, "output": output })
        });
        assert_eq!(prob["tests"], tests.collect::<Value>(), "{problem:?}");
        assert_eq!(prob["timeLimit"], info.seconds * 1000);
    }
}

#[test]
fn the_solution_is_found_by_its_name_or_as_the_only_one() {
    let folders: [(&[&str], &[&str]); 5] = [
        (&["Main.java", "notes.txt"], &["Main.java"]),
        (&["a.cpp", "boj_17143.py", "낚시 왕.CPP"], &["boj_17143.py", "낚시 왕.CPP"]),
        (&["171430.py", "Fishing2.cc"], &["Fishing2.cc"]),
        (&["pinball.cpp", "a.py"], &["a.py"]),
        (&["swea5650.cpp"], &["fishing.cpp"]),
    ];
    for (files, chosen) in folders {
        let folder = holding(files);
        assert_eq!(export(folder.path(), &["-o", "."]).code, 0);
        assert_eq!(served_names(folder.path()), chosen);
        assert!(files.iter().all(|file| read(folder.path().join(file)) == "mine"));
    }
}

#[test]
fn among_several_solutions_the_user_must_choose() {
    let folder = holding(&["a.cpp", "b.py"]);
    let run = export(folder.path(), &["-o", "."]);
    assert!(run.code == 2 && run.err.contains("a.cpp, b.py") && run.err.contains("--source"));
    assert_eq!(contents(folder.path()).len(), 2);

    assert_eq!(export(folder.path(), &["-o", ".", "--source", "./b.py", "--force"]).code, 0);
    assert_eq!(served_names(folder.path()), ["b.py"]);
    assert_eq!(read(folder.path().join("b.py")), "mine");
}

#[test]
fn a_source_that_cph_would_not_pair_with_the_tests_is_refused() {
    let folder = holding(&["a.cpp", "a.txt"]);
    for (output, source, advice) in [
        ("tests", "a.cpp", "`-o .`"),
        (".", "week1/b.cpp", "`-o week1`"),
        (".", "a.txt", ".java"),
        ("a.cpp", "a.cpp", "`-o . --source a.cpp`"),
    ] {
        let run = export(folder.path(), &["-o", output, "--source", source]);
        assert!(run.code == 2 && run.err.contains(advice), "{}", run.err);
        assert_eq!(contents(folder.path()).len(), 2);
    }
}

#[test]
fn force_keeps_what_the_user_added_in_the_editor() {
    let folder = holding(&["a.cpp"]);
    export(folder.path(), &["-o", "."]);
    let source = served(folder.path()).remove(0);
    let (path, mut expected) = prob_of(&source);
    let theirs = json!({ "id": 1_790_000_000_000_u64, "input": "2 2 0", "output": "0" });
    expected["tests"].as_array_mut().unwrap().push(theirs);
    expected["customCheckerPath"] = "check.py".into();
    let mut edited = expected.clone();
    edited["tests"].as_array_mut().unwrap().remove(0);
    fs::write(&path, edited.to_string()).unwrap();

    assert_eq!(export(folder.path(), &["-o", "."]).code, 2);
    assert_eq!(prob_of(&source).1, edited);
    assert_eq!(export(folder.path(), &["-o", ".", "--force"]).code, 0);
    assert_eq!(prob_of(&source).1, expected);
}

#[cfg(unix)]
#[test]
fn the_tests_are_found_whether_the_editor_opens_a_link_or_its_folder() {
    let parent = tempfile::tempdir().unwrap();
    let root = parent.path().canonicalize().unwrap();
    fs::create_dir(root.join("real")).unwrap();
    std::os::unix::fs::symlink("real", root.join("link")).unwrap();
    assert_eq!(export(&root, &["-o", "link/", "--source", "a.py"]).code, 0);
    assert_eq!(export(&root, &["-o", "link/../real/.", "--source", "b.py"]).code, 0);
    for source in ["real/a.py", "link/a.py", "real/b.py"].map(|path| root.join(path)) {
        assert_eq!(prob_of(&source).1["srcPath"], source.to_str().unwrap());
    }
}
