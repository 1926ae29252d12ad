//! `gridjudge replay`, for every registered problem.

#![cfg(feature = "cli")]

mod command;
mod every_problem;
mod games;
#[cfg(unix)]
mod terminal;
mod wording;

use std::path::Path;
use std::process::Command;

const GRIDJUDGE: &str = env!("CARGO_BIN_EXE_gridjudge");

/// Runs `gridjudge replay` in `folder`, and gives its exit code, its output and its messages.
fn replay(folder: &Path, args: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(GRIDJUDGE);
    let run =
        command.current_dir(folder).args(["replay", "--lang", "en"]).args(args).output().unwrap();
    let [output, messages] =
        [run.stdout, run.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (run.status.code().unwrap(), output, messages)
}
