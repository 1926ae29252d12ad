//! `gridjudge completions`.

use std::collections::BTreeSet;

use clap::Command;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use kit::puzzle::AnyPuzzle;
use problems::catalogue;
use session::Failure;

use crate::console::tr;
use crate::status::Status;
use crate::{console, usage};

#[derive(clap::Args)]
#[command(
    about = tr("Print a script that completes commands in your shell", "셸 자동 완성 스크립트 출력"),
    after_help = usage::examples(&[
        "completions bash > ~/.local/share/bash-completion/completions/gridjudge",
        "completions zsh > \"${fpath[1]}/_gridjudge\"",
        "completions powershell | Out-String | Invoke-Expression",
    ]),
)]
pub struct Args {
    #[arg(help = tr("Your shell", "사용하는 셸"))]
    shell: Shell,
}

/// `cli` is the whole command line.
pub fn run(args: &Args, cli: Command) -> Result<Status, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut with_names(cli), "gridjudge", &mut script);
    console::print(&String::from_utf8_lossy(&script))?;
    Ok(Status::Done)
}

/// Offers every problem's mistakes and shapes, since a script cannot tell which problem was typed.
fn with_names(cli: Command) -> Command {
    let mistakes = catalogue::ALL.iter().flat_map(AnyPuzzle::mistake_ids).collect();
    let shapes =
        catalogue::ALL.iter().flat_map(AnyPuzzle::shapes).map(|shape| shape.name()).collect();
    let offer = |option, names: BTreeSet<&'static str>| {
        move |command: Command| {
            command.mut_arg(option, |arg| arg.value_parser(PossibleValuesParser::new(names)))
        }
    };
    cli.mut_subcommand("replay", offer("mistake", mistakes))
        .mut_subcommand("gen", offer("shape", shapes))
}
