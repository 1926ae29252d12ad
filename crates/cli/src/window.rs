//! Started from Explorer, by a double click or with files dropped on the program. The window would
//! close with us, and there may be no `gridjudge` on the `PATH`, so we stay and take commands.

use std::ffi::OsString;
use std::io;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::Command;

use kit::text;
use session::{Failure, Severity};

use crate::console::tr;
use crate::status::Status;
use crate::{commands, console, running};

#[derive(Debug, PartialEq)]
enum Request {
    Check(Vec<PathBuf>),
    /// Arguments, without the program's name.
    Command(Vec<OsString>),
    Again,
    Quit,
}

pub fn is_from_explorer(args: &[OsString]) -> bool {
    let is_dropped = |arg: &OsString| Path::new(arg).is_absolute();
    args.iter().skip(1).all(is_dropped)
        && sandbox::has_own_console()
        && io::stdin().is_terminal()
        && io::stdout().is_terminal()
}

pub fn serve(args: &[OsString]) -> Result<Status, Failure> {
    // Ctrl-C is for the command that is running.
    running::on_interrupt(|| ());
    let mut request = match args.get(1..).unwrap_or_default() {
        [] => {
            console::print(tr(
                "gridjudge finds the smallest input that breaks your solution. It can judge these here:\n\n",
                "gridjudge는 내 풀이가 틀리는 가장 작은 입력을 찾아 줍니다. 이 컴퓨터에서 채점할 수 있는 언어:\n\n",
            ))?;
            Request::Command(vec!["doctor".into()])
        }
        dropped => Request::Check(dropped.iter().map(Into::into).collect()),
    };
    let mut last_check = None;
    loop {
        match request {
            Request::Quit => return Ok(Status::Done),
            Request::Again => last_check.iter().for_each(|args: &Vec<_>| run(args)),
            Request::Command(args) => {
                run(&args);
                last_check = Some(args).filter(|args| args[0] == "check").or(last_check);
            }
            Request::Check(sources) => {
                request = Request::Command(check_of(&sources)?);
                continue;
            }
        }
        console::print(tr(
            "\nDrag a solution into this window and press Enter, or type a command such as `list` or `exit`.\n",
            "\n풀이 파일을 이 창에 끌어다 놓고 Enter를 누르세요. `list`, `exit` 같은 명령을 입력해도 됩니다.\n",
        ))?;
        if last_check.is_some() {
            console::print(tr(
                "After you have saved a change, Enter alone checks again.\n",
                "코드를 고쳐 저장한 뒤 Enter만 누르면 다시 채점합니다.\n",
            ))?;
        }
        request = ask("gridjudge> ")?.map_or(Request::Quit, |line| read_request(&line));
    }
}

/// The arguments that check `sources`, from the folder of the first: Explorer starts us in any
/// folder, and counterexamples belong beside the source.
fn check_of(sources: &[PathBuf]) -> Result<Vec<OsString>, Failure> {
    let whole: Vec<_> = sources.iter().flat_map(std::path::absolute).collect();
    let folder = whole.first().and_then(|first| first.parent());
    let folder = folder.filter(|folder| std::env::set_current_dir(folder).is_ok());
    let near =
        whole.iter().map(|path| folder.and_then(|it| path.strip_prefix(it).ok()).unwrap_or(path));
    let mut args: Vec<OsString> = ["gridjudge", "check", "--"].map(Into::into).into();
    args.extend(near.map(Into::into));
    if whole.iter().all(|path| path.exists()) && commands::lacks_problem(&args) {
        args.splice(3..3, ask_for_problem()?.map(Into::into));
    }
    Ok(args.split_off(1))
}

/// Asks until the answer is empty, may name a built-in problem, or is a number, which may be another
/// problem's.
fn ask_for_problem() -> Result<Option<String>, Failure> {
    let question = tr(
        "Which problem does it solve? Type its number or its title: ",
        "어느 문제의 풀이인가요? 문제 번호나 제목을 입력하세요: ",
    );
    while let Some(answer) = ask(question)?.filter(|answer| !answer.is_empty()) {
        if session::take_built_in(&mut vec![answer.clone().into()], 0).is_ok() {
            return Ok(Some(answer));
        }
        run(&["list".into()]);
        console::print(tr(
            "\nThat is none of these. Enter alone gives up.\n",
            "\n위 목록에 없는 이름입니다. 그만두려면 Enter만 누르세요.\n",
        ))?;
    }
    Ok(None)
}

/// `None` at the end of the input.
fn ask(prompt: &str) -> Result<Option<String>, Failure> {
    console::print(prompt)?;
    Ok(io::stdin().lines().next().and_then(Result::ok).map(|line| line.trim().into()))
}

fn read_request(line: &str) -> Request {
    // The console quotes a dropped path only if it has spaces, so an apostrophe may stand bare.
    let whole = line.trim_matches('"');
    let words = sandbox::split_command(line).filter(|_| !Path::new(whole).exists());
    let words = words.unwrap_or_else(|| vec![whole.into()]);
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let is_path = |word: &&str| {
        let path = Path::new(word);
        path.is_absolute() || languages::is_source(path)
    };
    match words.strip_prefix(&["gridjudge"]).unwrap_or(&words) {
        [] => Request::Again,
        ["exit" | "quit" | "종료"] => Request::Quit,
        ["help" | "도움말"] => Request::Command(vec!["--help".into()]),
        paths if paths.iter().all(is_path) => {
            Request::Check(paths.iter().map(Into::into).collect())
        }
        others => Request::Command(others.iter().map(Into::into).collect()),
    }
}

/// In a process of its own, so that neither Ctrl-C nor a failure outlasts the command.
fn run(args: &[OsString]) {
    let ran = std::env::current_exe().and_then(|own| Command::new(own).args(args).status());
    if let Err(cause) = ran {
        let message =
            text!("cannot start the command: {cause}", "명령을 실행할 수 없습니다: {cause}");
        console::tell(Severity::Error, message);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_a_drop_or_a_command() {
        let folder = tempfile::tempdir().unwrap();
        let odd = folder.path().join("철수's.py");
        std::fs::write(&odd, "").unwrap();
        let command = |words: &[&str]| Request::Command(words.iter().map(Into::into).collect());
        for (line, request) in [
            ("", Request::Again),
            ("exit", Request::Quit),
            (odd.to_str().unwrap(), Request::Check(vec![odd.clone()])),
            (r#""내 풀이.py" b.java"#, Request::Check(vec!["내 풀이.py".into(), "b.java".into()])),
            ("check fishing a.py", command(&["check", "fishing", "a.py"])),
            (r#"gridjudge replay fishing "a b.in""#, command(&["replay", "fishing", "a b.in"])),
        ] {
            assert_eq!(read_request(line), request, "{line}");
        }
    }
}
