//! A student's folder.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use super::{Args, Checked, Run, program};

/// It has a build cache of its own, and a temporary folder in which leftovers show.
pub struct Desk {
    pub root: TempDir,
    /// On Windows, what takes the place of a temporary folder whose name is not ASCII.
    program_data: TempDir,
    /// Most tests are about the verdict, and a search of the source would take seconds each.
    is_quick: bool,
}

impl Desk {
    pub fn new() -> Self {
        let program_data = tempfile::tempdir_in(ascii_folder()).unwrap();
        let desk = Self { root: tempfile::tempdir().unwrap(), program_data, is_quick: true };
        fs::create_dir(desk.path("")).unwrap();
        fs::create_dir(desk.scratch()).unwrap();
        desk
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self::new();
        for (name, contents) in files {
            desk.write(name, contents);
        }
        desk
    }

    pub fn locating() -> Self {
        Self { is_quick: false, ..Self::new() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("내 풀이").join(name)
    }

    pub fn scratch(&self) -> PathBuf {
        self.root.path().join("임시 폴더")
    }

    pub fn cache(&self) -> PathBuf {
        self.root.path().join("cache")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    /// Any command. `< FILE` at the end is standard input.
    pub fn gridjudge(&self, args: &(impl Args + ?Sized)) -> Command {
        let args = args.words();
        let mut command = match &args[..] {
            [args @ .., "<", file] => {
                let mut command = program(args);
                command.stdin(fs::File::open(self.path(file)).unwrap());
                command
            }
            args => program(args),
        };
        command.current_dir(self.path("")).env("GRIDJUDGE_CACHE_DIR", self.cache());
        command.env("TMPDIR", self.scratch()).env("TMP", self.scratch());
        command.env("ProgramData", self.program_data.path());
        command
    }

    /// `check`, with a search of each wrong source only on a desk for [`locating`](Self::locating).
    pub fn command(&self, args: &(impl Args + ?Sized)) -> Command {
        let quick = self.is_quick.then_some("--quick");
        self.gridjudge(&[&["check"], &args.words()[..], quick.as_slice()].concat())
    }

    /// Has `command` find a shell script in place of `tool`.
    #[cfg(unix)]
    pub fn stand_in(&self, command: &mut Command, tool: &str, script: &str) {
        let (folder, name) = (self.path("tools/bin"), format!("tools/bin/{tool}"));
        fs::create_dir_all(&folder).unwrap();
        self.write(&name, format!("#!/bin/sh\n{script}\n"));
        let runnable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        fs::set_permissions(self.path(&name), runnable).unwrap();
        command.env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()));
    }

    pub fn run(&self, args: &(impl Args + ?Sized)) -> Run {
        self.finish(self.command(args))
    }

    pub fn finish(&self, mut command: Command) -> Run {
        let run = Run::of(&mut command);
        for folder in [&*self.scratch(), self.program_data.path()] {
            assert_eq!(fs::read_dir(folder).unwrap().count(), 0, "a scratch folder is left");
        }
        run
    }

    pub fn check(&self, args: &[&str]) -> Checked {
        let run = self.run(&[args, &["--json"]].concat());
        let checked =
            Checked(serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.err)));
        assert_eq!(run.code, i32::from(checked.verdict() != "accepted"));
        checked
    }

    /// The standard output of any command, given that its exit code is `code`.
    #[track_caller]
    pub fn output(&self, line: &str, code: i32) -> String {
        let run = self.finish(self.gridjudge(line));
        assert_eq!(run.code, code, "gridjudge {line}\n{}{}", run.out, run.err);
        run.out
    }

    /// The one line that `check --json` prints, given that its exit code is `code`.
    #[track_caller]
    pub fn json(&self, args: &str, code: i32) -> Value {
        serde_json::from_str(&self.output(&format!("check --json {args}"), code)).unwrap()
    }
}

/// A temporary folder that is not under the user's name.
pub fn ascii_folder() -> PathBuf {
    std::env::var_os("ProgramData").map_or_else(std::env::temp_dir, Into::into)
}
