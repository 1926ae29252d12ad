//! `list`, `show`, `solve`, `validate` and `gen`, run as a user runs them.

#![cfg(feature = "cli")]

mod bad_input;
mod commands;
mod more_cases;
mod translations;
mod usage;

use snapbox::cmd::Command;

/// The binary with these space-separated arguments, under an English locale.
fn gridjudge(args: &str) -> Command {
    let command = Command::new(env!("CARGO_BIN_EXE_gridjudge")).args(args.split_whitespace());
    let lang: &[&str] =
        if cfg!(target_os = "linux") || args.contains("--lang") { &[] } else { &["--lang", "en"] };
    command.args(lang).env_remove("LANGUAGE").env_remove("CLICOLOR_FORCE").env("LC_ALL", "C")
}

/// The exit code, standard output and standard error.
fn run(args: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let done = gridjudge(args).stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (done.status.code().unwrap(), text(done.stdout), text(done.stderr))
}
