//! `gridjudge check`, run as a user runs it, on real programs with real compilers.

#![cfg(feature = "cli")]

mod causes;
mod command_line;
mod confinement;
#[cfg(unix)]
mod containment;
mod doctor;
mod languages;
mod limits;
mod locating;
mod programs;
mod running;
mod sources;
mod verdicts;
mod warm;
#[cfg(windows)]
mod windows;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A student's folder, with a temporary folder of its own so that leftovers show.
struct Desk {
    root: TempDir,
    /// On Windows, what takes the place of a temporary folder whose name is not ASCII.
    program_data: TempDir,
    /// Most tests are about the verdict, and a search of the source would take seconds each.
    is_quick: bool,
}

struct Run {
    code: i32,
    out: String,
    err: String,
}

/// One line of `--json`.
#[derive(Debug)]
struct Checked(Value);

impl Desk {
    fn new() -> Self {
        let program_data = tempfile::tempdir_in(ascii_folder()).unwrap();
        let desk = Self { root: tempfile::tempdir().unwrap(), program_data, is_quick: true };
        fs::create_dir(desk.path("")).unwrap();
        fs::create_dir(desk.scratch()).unwrap();
        desk
    }

    fn locating() -> Self {
        Self { is_quick: false, ..Self::new() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("내 풀이").join(name)
    }

    fn scratch(&self) -> PathBuf {
        self.root.path().join("임시 폴더")
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    fn command(&self, args: &[&str]) -> Command {
        self.gridjudge(&[&["check"], args, self.is_quick.then_some("--quick").as_slice()].concat())
    }

    fn gridjudge(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridjudge"));
        command.current_dir(self.path("")).args(args);
        command.env("TMPDIR", self.scratch()).env("TMP", self.scratch());
        command.env("ProgramData", self.program_data.path());
        command.env("GRIDJUDGE_CACHE_DIR", self.root.path().join("cache"));
        if !args.contains(&"--lang") {
            command.args(["--lang", "en"]);
        }
        command
    }

    /// Has `command` find a shell script in place of `tool`.
    #[cfg(unix)]
    fn stand_in(&self, command: &mut Command, tool: &str, script: &str) {
        let (folder, name) = (self.path("tools/bin"), format!("tools/bin/{tool}"));
        fs::create_dir_all(&folder).unwrap();
        self.write(&name, format!("#!/bin/sh\n{script}\n"));
        let runnable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        fs::set_permissions(self.path(&name), runnable).unwrap();
        command.env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()));
    }

    fn run(&self, args: &[&str]) -> Run {
        self.finish(self.command(args))
    }

    fn finish(&self, mut command: Command) -> Run {
        let output = command.output().unwrap();
        for folder in [&*self.scratch(), self.program_data.path()] {
            assert_eq!(fs::read_dir(folder).unwrap().count(), 0, "a scratch folder is left");
        }
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: output.status.code().unwrap(), out, err }
    }

    fn check(&self, args: &[&str]) -> Checked {
        let run = self.run(&[args, &["--json"]].concat());
        let checked =
            Checked(serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.err)));
        assert_eq!(run.code, i32::from(checked.verdict() != "accepted"));
        checked
    }
}

/// A temporary folder that is not under the user's name.
fn ascii_folder() -> PathBuf {
    std::env::var_os("ProgramData").map_or_else(std::env::temp_dir, Into::into)
}

/// Saves `code` as `name` and judges it.
fn check(problem: &str, name: &str, code: impl AsRef<[u8]>, flags: &[&str]) -> Checked {
    let desk = Desk::new();
    let checked = desk.write(name, &code).check(&[&[problem, name], flags].concat());
    assert_eq!(fs::read(desk.path(name)).unwrap(), code.as_ref(), "the source was changed");
    checked
}

impl Checked {
    fn verdict(&self) -> &str {
        self.0["verdict"].as_str().unwrap()
    }

    fn mistake(&self) -> Option<&str> {
        self.0["mistake"]["id"].as_str()
    }

    #[track_caller]
    fn expect(&self, verdict: &str, mistake: Option<&str>) -> &Self {
        let shown: String =
            self.0.to_string().chars().filter(|c| !c.is_ascii_digit()).take(3000).collect();
        assert_eq!((self.verdict(), self.mistake()), (verdict, mistake), "{shown}");
        self
    }

    fn input(&self) -> &str {
        self.0["counterexample"]["input"].as_str().unwrap()
    }

    /// Those about the source. Whether a harsh input is slow depends on the machine.
    fn warnings(&self) -> Vec<&str> {
        let ids = self.0["warnings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|warning| warning["id"].as_str().unwrap());
        ids.filter(|id| !id.starts_with("slow_") && *id != "near_time_limit").collect()
    }

    /// The message of the warning with this id.
    #[track_caller]
    fn warning(&self, id: &str) -> &str {
        let found = self.0["warnings"].as_array().unwrap().iter().find(|one| one["id"] == id);
        found.unwrap_or_else(|| panic!("{}", self.0["warnings"]))["message"].as_str().unwrap()
    }

    /// Asserts that a crash is put on the line of `code` that holds `culprit`.
    #[track_caller]
    fn blames(&self, code: &str, culprit: &str) {
        let line = code.lines().position(|line| line.contains(culprit)).unwrap() + 1;
        assert_eq!(self.0["line"], line, "{}", self.0["detail"]);
    }
}

/// Saves `code` as `name` and judges it on `input` alone.
fn check_on(problem: &str, name: &str, code: &str, input: &str, flags: &[&str]) -> Checked {
    let desk = Desk::new();
    desk.write(name, code).write("mine.in", input);
    desk.check(&[&[problem, name, "--input", "mine.in"], flags].concat())
}

/// `code` with `right`, which it must hold, written as `wrong`.
#[track_caller]
fn slip(code: &str, right: &str, wrong: &str) -> String {
    assert!(code.contains(right), "{right}");
    code.replacen(right, wrong, 1)
}

/// Whether a test that needs one of `tools` has to be skipped, which it then says.
fn lacks(tools: &[&str]) -> bool {
    skips(tools.iter().all(|tool| which::which(tool).is_err()), tools[0])
}

fn skips(is_missing: bool, what: &str) -> bool {
    if is_missing {
        assert!(std::env::var_os("GRIDJUDGE_NO_SKIP").is_none(), "{what} is missing");
        // Not `eprintln!`, which the test runner hides for a test that passes.
        let note = format!("skipped a test of check: {what} is missing\n");
        std::io::stderr().write_all(note.as_bytes()).unwrap();
    }
    is_missing
}

const PYTHON: &[&str] = &["pypy3", "python3", "py", "python"];
