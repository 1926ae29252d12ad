//! `gridjudge check`, run as a user runs it, on real programs with real compilers.

mod causes;
mod command_line;
mod confinement;
#[cfg(unix)]
mod containment;
mod doctor;
mod fixes;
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

use crate::harness::{Checked, Desk};

/// Saves `code` as `name` and judges it.
fn check(problem: &str, name: &str, code: impl AsRef<[u8]>, flags: &[&str]) -> Checked {
    let desk = Desk::new();
    let checked = desk.write(name, &code).check(&[&[problem, name], flags].concat());
    assert_eq!(fs::read(desk.path(name)).unwrap(), code.as_ref(), "the source was changed");
    checked
}

/// Saves `code` as `name` and judges it on `input` alone.
fn check_on(problem: &str, name: &str, code: &str, input: &str, flags: &[&str]) -> Checked {
    let desk = Desk::new();
    desk.write(name, code).write("mine.in", input);
    desk.check(&[&[problem, name, "--input", "mine.in"], flags].concat())
}
