//! `gridjudge check` on folders, with reports, at each save and on the user's own inputs.

#![cfg(feature = "cli")]

#[cfg(unix)]
mod cache;
mod folders;
mod inputs;
mod locating;
mod naming;
mod other_problems;
#[cfg(unix)]
mod overwriting;
mod reports;
mod watch;
mod week;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// Solves fishing in C, which compiles in a blink. `EATS` says which of two sharks stays.
const POND: &str = r#"#include <stdio.h>
#include <string.h>
struct { int speed, way, size; } now[10201], next[10201];
int main() {
    int rows, cols, count, total = 0;
    scanf("%d %d %d", &rows, &cols, &count);
    for (int r, c; count-- && scanf("%d %d", &r, &c);) {
        int at = (r - 1) * cols + c - 1;
        scanf("%d %d %d", &now[at].speed, &now[at].way, &now[at].size);
    }
    for (int col = 0; col < cols; col++) {
        int top = col;
        while (top < rows * cols && !now[top].size) top += cols;
        if (top < rows * cols) total += now[top].size, now[top].size = 0;
        memset(next, 0, sizeof next);
        for (int at = 0; at < rows * cols; at++) if (now[at].size) {
            int way = now[at].way, upright = way < 3, last = (upright ? rows : cols) - 1;
            int from = upright ? at / cols : at % cols;
            int lap = ((way == 2 || way == 3 ? from : 2 * last - from) + now[at].speed) % (2 * last);
            int to = at + ((lap < last ? lap : 2 * last - lap) - from) * (upright ? cols : 1);
            now[at].way = upright ? (lap < last ? 2 : 1) : (lap < last ? 3 : 4);
            if (!next[to].size || now[at].size EATS next[to].size) next[to] = now[at];
        }
        memcpy(now, next, sizeof now);
    }
    printf("%d\n", total);
}
"#;

fn right() -> String {
    POND.replace("EATS", ">")
}

/// It makes [`MISTAKE`].
fn wrong() -> String {
    POND.replace("EATS", "<")
}

const MISTAKE: &str = "smaller_shark_survives";

/// A study group's computer: a working folder, and a build cache of its own.
struct Room(TempDir);

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Room {
    /// `None`, and says so, where there is no C compiler.
    fn with(files: &[(&str, &str)]) -> Option<Self> {
        if which::which("gcc").is_err() {
            assert!(std::env::var_os("GRIDJUDGE_NO_SKIP").is_none(), "gcc is missing");
            // Not `eprintln!`, which the test runner hides for a test that passes.
            let _ = writeln!(std::io::stderr(), "skipped a test of folders: gcc is missing");
            return None;
        }
        let room = Self(tempfile::tempdir().unwrap());
        for (name, contents) in files {
            room.write(name, contents);
        }
        Some(room)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("스터디 방").join(name)
    }

    fn cache(&self) -> PathBuf {
        self.0.path().join("cache")
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `check --quick` with these space-separated arguments.
    fn command(&self, args: &str) -> Command {
        self.locating(&format!("{args} --quick"))
    }

    /// The same, with a search of each wrong source.
    fn locating(&self, args: &str) -> Command {
        self.gridjudge(&format!("check {args}"))
    }

    fn gridjudge(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridjudge"));
        command.current_dir(self.path("")).args(args.split(' ')).env_remove("GRIDJUDGE_PROBLEMS");
        command.env("GRIDJUDGE_CACHE_DIR", self.cache()).env_remove("CLICOLOR_FORCE");
        if !args.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        command
    }

    fn check(&self, args: &str) -> Run {
        Run::of(&mut self.command(args))
    }
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let done = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: done.status.code().unwrap(), out: text(done.stdout), err: text(done.stderr) }
    }

    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The value at `pointer` in each line of JSON, with `/` between folders.
    fn each(&self, pointer: &str) -> Vec<String> {
        let value = |line: &Value| Some(line.pointer(pointer)?.as_str()?.replace('\\', "/"));
        self.lines().iter().map(|line| value(line).unwrap_or_default()).collect()
    }

    /// The table's row for `name`, with single spaces.
    #[track_caller]
    fn row(&self, name: &str) -> String {
        let out = self.out.replace('\\', "/");
        let row = out.lines().find(|line| line.contains(name)).expect(&self.out);
        row.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}
