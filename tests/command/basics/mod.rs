//! `list`, `show`, `solve`, `validate` and `gen`, run as a user runs them.

mod bad_input;
mod commands;
mod more_cases;
mod translations;
mod usage;

use snapbox::cmd::Command;

use crate::harness::program;

/// The program with these space-separated arguments, for comparing what it prints.
fn gridjudge(args: &str) -> Command {
    Command::from_std(program(args))
}

/// The exit code, standard output and standard error.
fn run(args: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let done = gridjudge(args).stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (done.status.code().unwrap(), text(done.stdout), text(done.stderr))
}
