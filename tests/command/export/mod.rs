//! `gridjudge export`, run as a user runs it. `.ci/export.sh` hands the results to the real tools.

mod aimed;
mod borderline;
mod cph;
mod overwriting;
mod package;
mod validators;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use kit::puzzle::AnyPuzzle;
use problems::catalogue;

use crate::harness::{Run, program, skips};

fn gridjudge(folder: &Path, args: &[&str]) -> Run {
    Run::of(program(args).current_dir(folder))
}

/// The files of the problem's package. It is exported once, for all the tests that read it.
fn package_of(problem: &AnyPuzzle) -> &'static Files {
    static PACKAGES: [OnceLock<Files>; catalogue::ALL.len()] = [const { OnceLock::new() }; _];
    let id = problem.info.id;
    let index = catalogue::ALL.iter().position(|other| other.info.id == id).unwrap();
    PACKAGES[index].get_or_init(|| {
        let parent = tempfile::tempdir().unwrap();
        let run = gridjudge(parent.path(), &["export", id, "--format", "icpc", "-o", id]);
        assert_eq!((run.code, &*run.err), (0, ""), "{id}");
        contents(&parent.path().join(id))
    })
}

/// Contents by path, with `/` between a path's parts.
type Files = BTreeMap<String, String>;

fn contents(folder: &Path) -> Files {
    let entries = walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file());
    let name =
        |path: &Path| path.strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
    files.map(|file| (name(file.path()), read(file.path()))).collect()
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{:?}: {error}", path.as_ref()))
}

/// The first of `names` that runs. Without one, the test is skipped and says so.
fn tool(names: &[&'static str]) -> Option<&'static str> {
    let runs = |name: &&str| {
        Command::new(name).arg("--version").output().is_ok_and(|output| output.status.success())
    };
    let found = names.iter().copied().find(runs);
    skips(found.is_none(), names[0]);
    found
}
