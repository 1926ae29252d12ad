//! The command line: arguments in, text out.

mod commands;
mod console;
mod input_args;
mod player;
mod problem_args;
mod problem_name;
mod progress;
mod running;
mod status;
mod usage;
mod window;

use std::process::ExitCode;

/// Does what the arguments of this process ask.
pub fn main() -> ExitCode {
    // No shell on Windows expands `*.cpp`.
    let args: Vec<_> = wild::args_os().collect();
    let done =
        if window::is_from_explorer(&args) { window::serve(&args) } else { commands::run(&args) };
    match done {
        Ok(status) => ExitCode::from(status as u8),
        Err(failure) => console::report_failure(&failure),
    }
}
