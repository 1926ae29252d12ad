//! `gridjudge replay`, for every registered problem.

mod command;
mod every_problem;
mod games;
#[cfg(unix)]
mod terminal;
mod wording;

use std::path::Path;

use crate::harness::{Run, program};

/// Runs `gridjudge replay` in `folder`, and gives its exit code, its output and its messages.
fn replay(folder: &Path, args: &[&str]) -> (i32, String, String) {
    let Run { code, out, err } =
        Run::of(program(&[&["replay"], args].concat()).current_dir(folder));
    (code, out, err)
}
