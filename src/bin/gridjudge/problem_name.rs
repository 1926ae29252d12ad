//! The `PROBLEM` argument: an id, a number or a title, and what to say of one that is unknown.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::builder::{PossibleValue, TypedValueParser};
use gridjudge::Lang;
use gridjudge::internal::render::harmless;
use gridjudge::internal::{AnyPuzzle, Text, catalogue, text};

use crate::console::tr;
use crate::failure::Failure;

/// The most words in a Korean title.
const TITLE_WORDS: usize = 3;
const MOST_MATCHES: usize = 3;
/// The Jaro-Winkler similarity from which a name is taken for a slip.
const ALIKE: f64 = 0.8;

/// The argument's help line.
pub fn help() -> &'static str {
    tr(
        "A problem's id, number or Korean title, as `gridjudge list` shows them",
        "문제의 이름, 번호 또는 한글 제목. `gridjudge list`에 나옵니다",
    )
}

/// `args`, with a Korean title that the shell has split into words put together again.
pub fn with_whole_title(args: &[OsString]) -> Vec<OsString> {
    let words: Vec<_> = args.iter().map(|arg| arg.to_str().unwrap_or_default()).collect();
    let Some(start) = words.iter().position(|word| starts_with_hangul(word)) else {
        return args.to_vec();
    };
    let run = words[start..].iter().take_while(|word| starts_with_hangul(word));
    let title = |length: usize| words[start..start + length].join(" ");
    let mut lengths = (1..=run.clone().count().min(TITLE_WORDS)).rev();
    // An unknown title is kept whole too, so that its error can quote it.
    let length = match lengths.find(|&length| catalogue::find(&title(length)).is_some()) {
        Some(length) => length,
        None if start == 2 => run.take_while(|word| !is_file(word)).count(),
        None => 0,
    };
    if length < 2 {
        return args.to_vec();
    }
    [&args[..start], &[title(length).into()], &args[start + length..]].concat()
}

fn starts_with_hangul(word: &str) -> bool {
    word.starts_with(|letter| matches!(letter, '가'..='힣'))
}

pub fn is_file(word: &str) -> bool {
    Path::new(word).exists() || Path::new(word).extension().is_some()
}

/// Parses the argument, and offers the ids to shell completion.
#[derive(Clone)]
pub struct Parser;

impl TypedValueParser for Parser {
    type Value = AnyPuzzle;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        typed: &OsStr,
    ) -> Result<AnyPuzzle, clap::Error> {
        let find = |typed: &str| catalogue::find(typed).ok_or_else(|| Unknown(typed.into()));
        find.parse_ref(command, arg, typed)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(catalogue::ALL.iter().map(|problem| PossibleValue::new(problem.info.id))))
    }
}

/// For a command that takes folder problems too, where the word may even be the next argument.
#[derive(Clone)]
pub struct AnyWord;

impl TypedValueParser for AnyWord {
    type Value = OsString;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        typed: &OsStr,
    ) -> Result<OsString, clap::Error> {
        Ok(typed.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Parser.possible_values()
    }
}

/// The hint for a problem that is not built in.
pub const OTHER_PROBLEMS: Text = Text::new(
    "For any other, give `check` its folder with --problems, or a correct solution and a generator with --reference and --generator",
    "그 밖의 문제는 `check`에 --problems로 문제 폴더를 주거나, --reference와 --generator로 정답 코드와 입력 생성기를 주면 채점할 수 있습니다",
);

/// What was typed where a problem belongs.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unknown(pub String);

impl Unknown {
    pub fn failure(&self) -> Failure {
        let (typed, count) = (harmless(&self.0), catalogue::ALL.len());
        if is_file(&self.0) {
            let message =
                text!("no problem is named before `{typed}`", "`{typed}` 앞에 문제가 빠졌습니다");
            return Failure::new(message).hint(text!(
                "name the problem first, and then the file. `gridjudge list` shows the problems",
                "문제를 먼저 적고 그 뒤에 파일을 적으세요. 문제 목록은 `gridjudge list`에 나옵니다"
            ));
        }
        let all = text!(
            "`gridjudge list` shows all {count} built-in problems.",
            "내장 문제 {count}개는 `gridjudge list`로 볼 수 있습니다."
        )
        .then(&OTHER_PROBLEMS);
        let matches: Vec<_> = near_matches(&self.0).into_iter().map(label).collect();
        let (en, ko) = (matches.join(" or "), matches.join(", "));
        let hint: Text = if matches.is_empty() {
            all
        } else {
            text!("did you mean {en}?", "비슷한 문제: {ko}.").then(&all)
        };
        let message = text!(
            "the problem `{typed}` is not supported yet",
            "아직 지원하지 않는 문제입니다: `{typed}`"
        );
        Failure::new(message).hint(hint)
    }
}

fn label(AnyPuzzle { info, .. }: &AnyPuzzle) -> String {
    format!("`{}` ({}, {})", info.id, info.origin(), info.title.get(Lang::Korean))
}

/// The problems most like `typed`, best first.
fn near_matches(typed: &str) -> Vec<&'static AnyPuzzle> {
    let typed = typed.to_lowercase();
    let mut scored: Vec<_> =
        catalogue::ALL.iter().map(|problem| (likeness(&typed, problem), problem)).collect();
    scored.retain(|&(score, _)| score >= ALIKE);
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    scored.into_iter().take(MOST_MATCHES).map(|(_, problem)| problem).collect()
}

/// From 0 to 1.
fn likeness(typed: &str, AnyPuzzle { info, .. }: &AnyPuzzle) -> f64 {
    let digits: String = typed.chars().filter(char::is_ascii_digit).collect();
    let slips = info.number.map(|number| strsim::osa_distance(&digits, &number.to_string()));
    let by_number = match slips {
        Some(0) => 1.0,
        Some(1) => ALIKE,
        _ => 0.0,
    };
    // Korean joins particles to a word, and people leave the spaces out: 상어와, 아기상어2.
    let title = info.title.get(Lang::Korean);
    let mut words = title.split(' ').filter(|word| word.chars().count() > 1);
    let shares_a_word = typed.chars().count() > 1 && title.contains(typed)
        || typed.starts_with(title)
        || words.any(|word| typed.contains(word));
    let names = [info.id, title, info.title.get(Lang::English)];
    let by_name = names.map(|name| strsim::jaro_winkler(typed, &name.to_lowercase()));
    by_name.into_iter().fold(if shares_a_word { ALIKE } else { 0.0 }, f64::max).max(by_number)
}
