//! The command line: arguments in, text out.

mod commands;
mod console;
mod input_args;
mod judging_args;
mod player;
mod problem_args;
mod problem_name;
mod progress;
mod running;
mod status;
mod usage;

use std::process::ExitCode;

/// Does what the arguments of this process ask.
pub fn main() -> ExitCode {
    // No shell on Windows expands `*.cpp`.
    let args: Vec<_> = wild::args_os().collect();
    let from_explorer = commands::from_explorer(&args);
    let failure = match commands::run(from_explorer.as_ref().unwrap_or(&args)) {
        Ok(status) => return ExitCode::from(status as u8),
        Err(failure) => failure,
    };
    let code = console::report_failure(&failure);
    // Its window closes with us, and the error would never be read.
    if from_explorer.is_some() {
        let _ =
            console::print(console::tr("Press Enter to close.\n", "Enter를 누르면 닫힙니다.\n"));
        let _ = std::io::stdin().read_line(&mut String::new());
    }
    code
}
