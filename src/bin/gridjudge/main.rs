//! The `gridjudge` command.

mod commands;
mod console;
mod export;
mod failure;
mod input_file;
mod naming;
mod output_file;
mod player;
mod problem_name;
mod problems;
mod progress;
mod running;
mod spelling;
mod usage;

use std::process::ExitCode;

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os().collect();
    match commands::run(&args) {
        Ok(status) => ExitCode::from(status as u8),
        Err(failure) => console::report_failure(&failure),
    }
}
