//! The binary, run as a script runs it. No test here reads the wording of a message.

mod commands;
mod ids;
mod provoked;
mod results;
mod saved;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A right solution of `fugitive`, in both C and C++.
const FUGITIVE: &str = include_str!("fugitive.c");
/// An input for it. The answer is 3, and would be 5 an hour later.
const MAP: &str = "1\n5 5 2 2 2\n0 0 0 0 0\n0 0 0 0 0\n3 3 3 3 3\n0 0 0 0 0\n0 0 0 0 0\n";

/// A working folder, with a build cache of its own.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::create_dir(folder.path("")).unwrap();
        for (name, contents) in files {
            let path = folder.path(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, contents).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("work").join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    /// The binary with these space-separated arguments. `< FILE` at the end is standard input.
    fn command(&self, line: &str) -> Command {
        let (args, input) = match line.split_once(" < ") {
            Some((args, file)) => (args, fs::File::open(self.path(file)).unwrap().into()),
            None => (line, Stdio::null()),
        };
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridjudge"));
        command.args(args.split_whitespace()).stdin(input).current_dir(self.path(""));
        command.env("GRIDJUDGE_CACHE_DIR", self.0.path().join("cache"));
        command.env_remove("CLICOLOR_FORCE");
        command
    }

    /// Standard output, given that the exit code is `code`.
    #[track_caller]
    fn run(&self, line: &str, code: i32) -> String {
        let done = self.command(line).output().unwrap();
        let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(done.status.code(), Some(code), "gridjudge {line}\n{out}{err}");
        out
    }

    /// The one line that `check --json` prints.
    #[track_caller]
    fn check(&self, args: &str, code: i32) -> Value {
        serde_json::from_str(&self.run(&format!("check --json {args}"), code)).unwrap()
    }
}

/// `code` with `right`, which it must hold, written as `wrong`.
#[track_caller]
fn slip(code: &str, right: &str, wrong: &str) -> String {
    assert!(code.contains(right), "{right}");
    code.replacen(right, wrong, 1)
}

/// Whether a test that needs one of `tools` has to be skipped, which it then says.
fn lacks(tools: &[&str]) -> bool {
    let is_missing = tools.iter().all(|tool| which::which(tool).is_err());
    if is_missing {
        assert!(std::env::var_os("GRIDJUDGE_NO_SKIP").is_none(), "{} is missing", tools[0]);
        // Not `eprintln!`, which the test runner hides for a test that passes.
        let note = format!("skipped a test of the release: {} is missing\n", tools[0]);
        std::io::stderr().write_all(note.as_bytes()).unwrap();
    }
    is_missing
}

const PYTHON: &[&str] = &["pypy3", "python3", "py"];
