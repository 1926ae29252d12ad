//! `gridjudge open`.

use std::ffi::OsString;
use std::io;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use kit::text;
use server::{Server, Settings};
use session::{Failure, Severity};

use crate::console::{lang, tr};
use crate::judging_args::{AssistantArgs, JudgingArgs};
use crate::status::Status;
use crate::{console, running, usage};

#[derive(clap::Args)]
#[command(
    about = tr(
        "Open a page that checks each save, and shows your code beside the game",
        "저장할 때마다 채점하고 내 코드와 진행 과정을 나란히 보여 주는 페이지 열기",
    ),
    after_help = usage::examples(&["open", "open src/Main.java", "open week3", "open --assistant \"ollama run MODEL\""]),
)]
pub struct Args {
    #[arg(help = tr(
        "A source, your project's folder or a group's. Without it, choose in the page",
        "소스 파일, 내 프로젝트 폴더 또는 스터디 폴더. 생략하면 페이지에서 고름",
    ))]
    path: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = usage::number_in(0..=u16::MAX), help = tr(
        "The port on this machine; by default any free one",
        "이 컴퓨터에서 쓸 포트. 생략하면 비어 있는 포트",
    ))]
    port: Option<u16>,
    #[arg(long, help = tr("Only print the address", "브라우저를 열지 않고 주소만 출력"))]
    no_browser: bool,
    #[command(flatten)]
    assistant: AssistantArgs,
    #[command(flatten)]
    judging: JudgingArgs,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let settings = Settings {
        request: args.judging.request(),
        assistant: args.assistant.assistant(),
        lang: lang(),
    };
    running::catch_interrupts();
    let server = Server::new(args.port.unwrap_or(0), args.path.as_deref(), settings)?;
    console::print(&(server.address() + "\n"))?;
    // Before any solution runs: from then on, a process that we adopt is taken for a stray of one.
    if !args.no_browser
        && let Err(cause) = open::that_detached(server.address_for_browser())
    {
        let message =
            text!("cannot start a browser: {cause}", "브라우저를 열 수 없습니다: {cause}");
        console::tell(Severity::Warning, message);
    }
    let note = text!(
        "the page is at the address above, on this machine only. Keep this window open; Ctrl-C stops it",
        "위 주소의 페이지는 이 컴퓨터에서만 열립니다. 쓰는 동안 이 창을 닫지 마세요(끝내려면 Ctrl-C)"
    );
    console::tell(Severity::Note, note);
    running::begin();
    server.serve(running::token())?;
    Ok(Status::Done)
}

/// `args` as `open` takes them, if Explorer has started us: by a double click, or with something
/// dropped on the program. Several things stand for the folder of the first.
pub fn from_explorer(args: &[OsString]) -> Option<Vec<OsString>> {
    let (program, dropped) = args.split_first()?;
    let is_from_explorer = dropped.iter().all(|arg| Path::new(arg).is_absolute())
        && sandbox::has_own_console()
        && io::stdin().is_terminal()
        && io::stdout().is_terminal();
    let path = dropped
        .first()
        .map(Path::new)
        .and_then(|it| if dropped.len() > 1 { it.parent() } else { Some(it) });
    is_from_explorer
        .then(|| [program.clone(), "open".into()].into_iter().chain(path.map(Into::into)).collect())
}
