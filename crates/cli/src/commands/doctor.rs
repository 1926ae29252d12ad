//! `gridjudge doctor`.

use anstyle::{AnsiColor, Style};
use languages::{Health, SmokeTest};
use render::{escaped_name, escaped_path, escaped_text, paragraph};
use sandbox::Guarantee;
use session::{Failure, Severity};
use unicode_width::UnicodeWidthStr;

use crate::console::{prose_width, say, tr};
use crate::status::Status;
use crate::{console, running, usage};

/// The columns for a language's name and for a word on its state.
const NAME_WIDTH: usize = 12;
const STATE_WIDTH: usize = 9;

#[derive(clap::Args)]
#[command(
    about = tr(
        "Show which languages can be judged here, and how to install the rest",
        "이 컴퓨터에서 채점할 수 있는 언어와, 없는 도구의 설치 방법 보기",
    ),
    after_help = usage::examples(&["doctor"]),
)]
pub struct Args {}

/// Nobody has every language, so only a tool that is there and does not work is a failure.
pub fn run(_: &Args) -> Result<Status, Failure> {
    running::catch_interrupts();
    let mut status = Status::Done;
    for test in languages::smoke_tests(running::token()) {
        let test = test?;
        if matches!(test.health, Health::Broken(..)) {
            status = Status::Rejected;
        }
        console::print_styled(&language_lines(&test))?;
    }
    let heading =
        tr("What holds for a solution that runs here:", "이 컴퓨터에서 풀이를 실행할 때의 보호:");
    let guarantees: String =
        sandbox::guarantees(running::token())?.iter().map(guarantee_line).collect();
    console::print_styled(&format!("\n{heading}\n{guarantees}"))?;
    for note in sandbox::doubt(running::token())?.into_iter().chain(sandbox::exemptions()) {
        console::tell(Severity::Note, note);
    }
    Ok(status)
}

fn language_lines(SmokeTest { language, found, health }: &SmokeTest) -> String {
    let indent = " ".repeat(NAME_WIDTH + STATE_WIDTH);
    // A path or a command stays on one line, so that it can be copied.
    let mut lines: Vec<_> = found
        .iter()
        .map(|(name, path)| format!("{}  {}", escaped_name(name.trim()), escaped_path(path)))
        .collect();
    let state = match health {
        Health::Works => state(tr("works", "정상"), AnsiColor::Green),
        Health::Missing(install) => {
            lines.push(format!("{} {install}", tr("To install:", "설치:")));
            state(tr("missing", "없음"), AnsiColor::Yellow)
        }
        Health::Broken(what, advice) => {
            let prose = |words| {
                paragraph(&indent, &say(&escaped_text(words)), prose_width()).trim().to_owned()
            };
            lines.extend([what].into_iter().chain(advice).map(prose));
            state(tr("broken", "고장"), AnsiColor::Red)
        }
    };
    format!("{language:NAME_WIDTH$}{state}{}\n", lines.join(&format!("\n{indent}")))
}

fn guarantee_line(Guarantee { words, holds }: &Guarantee) -> String {
    let state = if *holds {
        state(tr("yes", "적용"), AnsiColor::Green)
    } else {
        state(tr("no", "미적용"), AnsiColor::Yellow)
    };
    format!("  {state}{}\n", say(words))
}

fn state(word: &str, colour: AnsiColor) -> String {
    let style = Style::new().fg_color(Some(colour.into()));
    format!("{style}{word}{style:#}{}", " ".repeat(STATE_WIDTH - word.width()))
}
