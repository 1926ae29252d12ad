//! What the subcommands' arguments share, and clap's own words in both languages.

use std::error::Error;
use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use kit::{Lang, Text, text};
use render::escaped;
use session::Failure;
use session::usage::{SEE_HELP, choices, is_missing, is_unexpected};

use crate::console;
use crate::console::{say, tr};
use crate::status::Status;

/// Acts on `--lang` before the arguments are parsed, since the parser's help and errors need it.
pub fn choose_lang(args: &[OsString]) {
    let args =
        || args.iter().take_while(|arg| *arg != "--").map(|arg| arg.to_str().unwrap_or_default());
    let mut codes = args().zip(args().skip(1)).filter_map(|(before, arg)| {
        if before == "--lang" { Some(arg) } else { arg.strip_prefix("--lang=") }
    });
    match codes.next() {
        Some("en") => console::choose_lang(Lang::English),
        Some("ko") => console::choose_lang(Lang::Korean),
        _ => {}
    }
}

/// The "Examples" section of a command's help. Each line follows `gridjudge `.
pub fn examples(lines: &[&str]) -> String {
    let heading = anstyle::Style::new().bold().underline();
    let lines: String = lines.iter().map(|line| format!("\n  gridjudge {line}")).collect();
    format!("{heading}{}{heading:#}{lines}", tr("Examples:", "예:"))
}

/// A value parser's reason for a refusal, which becomes the error's hint.
#[derive(Debug, thiserror::Error)]
#[error("{}", say(.0))]
pub struct Advice(pub Text);

/// A value parser for a number in `range`.
pub fn number_in<T>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, Advice> + Clone + Send + Sync + 'static
where
    T: FromStr + PartialOrd + Display + Clone + Send + Sync + 'static,
{
    move |typed| {
        typed.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = (range.start(), range.end());
            Advice(text!(
                "give a number from {least} to {most}",
                "{least} 이상 {most} 이하의 수를 적으세요"
            ))
        })
    }
}

/// Prints the help or version that clap stopped for, or turns its error into ours.
pub fn explain(error: &clap::Error) -> Result<Status, Failure> {
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            console::print_styled(&translated(error))?;
            Ok(Status::Done)
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            anstream::eprintln!("{}", translated(error));
            Err(Failure::new(text!("no command was given", "명령이 없습니다")))
        }
        _ => Err(Failure::new(complaint(error)).hint(advice(error))),
    }
}

/// clap has no hook for the fixed words of its help.
fn translated(help: &clap::Error) -> String {
    const WORDS: [Text; 12] = [
        Text::new("Usage:", "사용법:"),
        Text::new("Commands:", "명령:"),
        Text::new("Arguments:", "인자:"),
        Text::new("Options:", "옵션:"),
        Text::new("default:", "기본값:"),
        // A line may break between these two.
        Text::new("[possible", "[가능한"),
        Text::new("values:", "값:"),
        Text::new("Possible ", "가능한 "),
        Text::new("Print help (see more with '--help')", "도움말 보기 (자세히는 --help)"),
        Text::new("Print help (see a summary with '-h')", "도움말 보기 (요약은 -h)"),
        Text::new("Print help", "도움말 보기"),
        Text::new("Print version", "버전 보기"),
    ];
    let help = help.render().ansi().to_string();
    WORDS.iter().fold(help, |help, words| help.replace(words.get(Lang::English), &say(words)))
}

/// What one of our value parsers returned.
fn cause<E: Error + 'static>(error: &clap::Error) -> Option<&E> {
    error.source()?.downcast_ref()
}

fn context(error: &clap::Error, kind: ContextKind) -> Option<String> {
    let value = error.get(kind).map(ContextValue::to_string)?;
    (!value.is_empty()).then(|| escaped(&value))
}

/// For an argument that clap cannot require, since an option may stand in for it.
fn complaint(error: &clap::Error) -> Text {
    let arg = context(error, ContextKind::InvalidArg).unwrap_or_default();
    let value = context(error, ContextKind::InvalidValue);
    let other = context(error, ContextKind::PriorArg).filter(|other| *other != arg);
    match (error.kind(), value, other) {
        (ErrorKind::InvalidSubcommand, ..) => {
            let name = context(error, ContextKind::InvalidSubcommand).unwrap_or_default();
            text!("there is no command `{name}`", "`{name}` 명령은 없습니다")
        }
        (ErrorKind::MissingSubcommand, ..) => text!("no command was given", "명령이 없습니다"),
        (ErrorKind::UnknownArgument, ..) => is_unexpected(&arg),
        (ErrorKind::MissingRequiredArgument, ..) => is_missing(&arg),
        (ErrorKind::ArgumentConflict, _, Some(other)) => {
            text!("{arg} cannot go with {other}", "함께 쓸 수 없는 인자입니다: {arg}, {other}")
        }
        (ErrorKind::ArgumentConflict, _, None) => {
            text!("{arg} is given twice", "두 번 적은 인자가 있습니다: {arg}")
        }
        (ErrorKind::InvalidUtf8, ..) => {
            text!("an argument is not valid text", "글자가 깨진 인자가 있습니다")
        }
        (_, Some(value), _) => {
            text!("`{value}` is not a value for {arg}", "{arg}에 쓸 수 없는 값입니다: `{value}`")
        }
        (_, None, _) => text!("{arg} needs a value", "{arg}에 값이 필요합니다"),
    }
}

fn advice(error: &clap::Error) -> Text {
    let suggested = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg];
    if let Some(Advice(advice)) = cause(error) {
        advice.clone()
    } else if let Some(name) = suggested.into_iter().find_map(|kind| context(error, kind)) {
        text!("did you mean `{name}`?", "혹시 `{name}`인가요?")
    } else if let Some(all) = context(error, ContextKind::ValidValue) {
        let typed = context(error, ContextKind::InvalidValue).unwrap_or_default();
        choices(&typed, &all.split(", ").collect::<Vec<_>>())
    } else {
        SEE_HELP
    }
}
