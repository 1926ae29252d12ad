//! The subcommands, a file each: arguments in, text out.

mod check;
mod completions;
mod doctor;
mod export;
mod generate;
mod list;
mod open;
mod replay;
mod run;
mod show;
mod solve;
mod validate;

use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser};
pub use open::from_explorer;
use session::Failure;

use crate::console::tr;
use crate::status::Status;
use crate::usage;

#[derive(Parser)]
#[command(
    name = "gridjudge",
    bin_name = "gridjudge",
    version,
    disable_help_subcommand = true,
    max_term_width = 100,
    about = tr(
        "Solves grid-simulation problems, and finds the smallest input that breaks your solution",
        "격자 시뮬레이션 문제를 풀고, 내 풀이가 틀리는 가장 작은 입력을 찾아 줍니다",
    ),
    after_help = usage::examples(&[
        "open",
        "check fishing my.cpp",
        "my_5650.py",
        "check week3",
        "replay pinball --example",
        "solve 5650 input.txt",
    ]),
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    // `usage::choose_lang` has acted on it by now; it is here to be checked and documented.
    #[arg(long, global = true, value_parser = ["en", "ko"], display_order = 100, help = tr(
        "The language of messages; by default the system's",
        "메시지 언어. 생략하면 시스템 언어",
    ))]
    lang: Option<String>,
}

#[derive(clap::Subcommand)]
enum Command {
    Open(open::Args),
    List(list::Args),
    Show(show::Args),
    Solve(solve::Args),
    Validate(validate::Args),
    Gen(generate::Args),
    Check(check::Args),
    Run(run::Args),
    Replay(replay::Args),
    Export(export::Args),
    Doctor(doctor::Args),
    Completions(completions::Args),
}

/// Does what the command line asks. `args` starts with the program's name.
pub fn run(args: &[OsString]) -> Result<Status, Failure> {
    if let Some(args) = solve::Args::without_options(args) {
        return solve::run(&args);
    }
    usage::choose_lang(args);
    let command = match Cli::try_parse_from(args) {
        Ok(cli) => cli.command,
        Err(error) => {
            return with_check(args, &error)
                .map_or_else(|| usage::explain(&error), |args| run(&args));
        }
    };
    match command {
        Command::Open(args) => open::run(&args),
        Command::List(args) => list::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Validate(args) => validate::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Run(args) => run::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Doctor(args) => doctor::run(&args),
        Command::Completions(args) => completions::run(&args, Cli::command()),
    }
}

/// `args` with `check` put in, if what stands in the command's place is a path, or a problem that a source follows.
fn with_check(args: &[OsString], error: &clap::Error) -> Option<Vec<OsString>> {
    let word = error.get(ContextKind::InvalidSubcommand)?.to_string();
    let place = args.iter().skip(1).position(|arg| arg.to_string_lossy() == word)? + 1;
    let is_source = |arg: &OsString| languages::is_source(Path::new(arg));
    // The folder after an option, such as that of --problems, holds no solutions.
    let is_judged = |pair: &[OsString]| {
        is_source(&pair[1])
            || Path::new(&pair[1]).is_dir() && !pair[0].as_encoded_bytes().starts_with(b"-")
    };
    let is_for_check = Path::new(&args[place]).exists()
        || is_source(&args[place])
        || session::may_name_problem(&word) && args[place..].windows(2).any(is_judged);
    (error.kind() == ErrorKind::InvalidSubcommand && is_for_check)
        .then(|| [&args[..place], &["check".into()], &args[place..]].concat())
}
