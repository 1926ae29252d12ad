//! Named the problem among a command's arguments, wherever it stands.

use std::ffi::OsString;
use std::ops::Range;
use std::path::Path;

use kit::puzzle::AnyPuzzle;
use kit::{Text, text};
use problems::catalogue;
use render::escaped_name;

use super::sites::SWEA;
use super::words::{Kind, normal, words};
use crate::failure::Failure;
use crate::problem::{Choice, Problems};
use crate::usage;

/// The most words that the shell may have split a title into.
const TITLE_WORDS: usize = 12;
const MOST_LISTED: usize = 8;

#[derive(Clone, Copy)]
pub struct Taken {
    pub choice: Choice,
    /// The user may have meant a problem that gridjudge does not have, and should hear which it took.
    pub is_inferred: bool,
}

/// One of the arguments that are no options.
struct Argument {
    text: String,
    exists: bool,
    /// Nothing has that name, and it does not look like a file's.
    is_bare: bool,
    is_korean: bool,
}

/// Arguments that fit some problems.
struct Fit {
    span: Range<usize>,
    choices: Vec<Choice>,
    is_partial: bool,
}

impl Problems {
    /// Takes the problem out of `words`, if they or the options name one. A lone word is taken for
    /// a path if there is one of that name and `needs_more` says that one must follow.
    pub fn take(
        &self,
        words: &mut Vec<OsString>,
        needs_more: bool,
    ) -> Result<Option<Taken>, Failure> {
        self.take_among(words, &self.arguments(words, true), needs_more)
    }

    fn take_among(
        &self,
        words: &mut Vec<OsString>,
        arguments: &[Argument],
        needs_more: bool,
    ) -> Result<Option<Taken>, Failure> {
        let mut fits = (0..words.len()).filter_map(|start| self.fit(arguments, start, needs_more));
        let Some(Fit { span, choices, is_partial }) = fits.next() else {
            return Ok(self
                .own
                .as_ref()
                .map(|_| Taken { choice: Choice::Own, is_inferred: false }));
        };
        let typed = joined(&arguments[span.clone()]);
        let [choice] = choices[..] else { return Err(self.which_of(&typed, &choices)) };
        if self.own.is_some() && choice != Choice::Own {
            return Err(self.not_own(&typed));
        }
        words.drain(span);
        // SWEA's numbers are all acmicpc.net's too.
        let is_shared = typed.parse::<u32>().is_ok() && self.site(choice) == Some(SWEA);
        Ok(Some(Taken { choice, is_inferred: is_partial || is_shared }))
    }

    /// The same for a command that must have a problem, and takes at most `most` words besides.
    pub fn take_required(&self, words: &mut Vec<OsString>, most: usize) -> Result<Choice, Failure> {
        let arguments = self.arguments(words, most > 0);
        let choice = match (self.take_among(words, &arguments, false)?, arguments.first()) {
            (Some(taken), _) => taken.choice,
            (None, Some(first)) => {
                return Err(self.unknown(&first_name(&arguments).unwrap_or(first.text.clone())));
            }
            (None, None) => return Err(usage::missing("<PROBLEM>")),
        };
        words.get(most).map_or(Ok(choice), |extra| Err(usage::unexpected(extra)))
    }

    /// The first of `words` that can only be meant as a name, with the rest of that name.
    pub fn first_name(&self, words: &[OsString]) -> Option<String> {
        first_name(&self.arguments(words, true))
    }

    /// Where a command takes no files, it does not matter which there are.
    fn arguments(&self, typed: &[OsString], may_be_files: bool) -> Vec<Argument> {
        let argument = |word: &OsString| {
            let (path, text) = (Path::new(word), normal(&word.to_string_lossy()));
            let exists = may_be_files
                && (word == "-" || (path.exists() && self.folder.as_deref() != Some(path)));
            let is_bare = !exists && path.extension().is_none() && path.components().count() == 1;
            let is_korean = words(&text).iter().any(|word| word.kind == Kind::Hangul);
            Argument { text, exists, is_bare, is_korean }
        };
        typed.iter().map(argument).collect()
    }

    /// What the arguments from `start` on name.
    fn fit(&self, arguments: &[Argument], start: usize, needs_more: bool) -> Option<Fit> {
        let first = &arguments[start];
        // `연구소` in `바이러스 연구소` is no name by itself.
        if start > 0 && phrase(arguments, start - 1).contains(&start) {
            return None;
        }
        let whole = |end: usize| {
            let (span, typed) = (&arguments[start..end], joined(&arguments[start..end]));
            let may_be_name = match span {
                [only] if only.exists => {
                    start == 0 && self.own.is_none() && (arguments.len() > 1 || !needs_more)
                }
                [_] => true,
                // A word of a title may be a folder's name by chance.
                _ => {
                    span.iter().all(|it| it.is_bare)
                        || (span.iter().all(|it| it.is_korean) && catalogue::find(&typed).is_some())
                }
            };
            let choices = may_be_name.then(|| self.named(&typed, !first.exists))?;
            (!choices.is_empty()).then_some(Fit { span: start..end, choices, is_partial: false })
        };
        let partial = || {
            let span = Some(phrase(arguments, start)).filter(|span| !span.is_empty())?;
            let choices = self.partly_titled(&joined(&arguments[span.clone()]));
            (!choices.is_empty()).then_some(Fit { span, choices, is_partial: true })
        };
        let mut ends = (start + 1..=arguments.len().min(start + TITLE_WORDS)).rev();
        match ends.find_map(whole) {
            // A library may have a problem `사다리`, which is not what `사다리 조` means.
            Some(fit) if fit.span.end < phrase(arguments, start).end => partial().or(Some(fit)),
            fit => fit.or_else(partial),
        }
    }

    fn which_of(&self, typed: &str, choices: &[Choice]) -> Failure {
        let typed = escaped_name(typed);
        let message = match typed.trim_end_matches('번').parse::<u32>() {
            Ok(_) => text!(
                "more than one problem has the number {typed}. Which do you mean?",
                "번호가 {typed}인 문제가 여럿입니다. 어느 문제인가요?"
            ),
            Err(_) => text!(
                "`{typed}` fits more than one problem. Which do you mean?",
                "`{typed}`에 맞는 문제가 여럿입니다. 어느 문제인가요?"
            ),
        };
        let choices = self.choices(choices);
        Failure::new(message).hint(text!(
            "write one of these in its place:{choices}",
            "그 자리에 다음 중 하나를 적으세요:{choices}"; choices
        ))
    }

    /// A line for each of the first few: what to type, and what that is.
    pub fn choices(&self, choices: &[Choice]) -> Text {
        let line = |&choice: &Choice| {
            let subject = self.subject(choice);
            let (label, name) = (subject.label(), self.name_with_site(choice));
            let name = escaped_name(&name.unwrap_or(subject.id));
            text!("\n`{name}` for {label}", "\n`{name}`: {label}"; label)
        };
        let mut lines: Vec<_> = choices.iter().take(MOST_LISTED).map(line).collect();
        let more = choices.len() - lines.len();
        lines.extend((more > 0).then(|| {
            text!(
                "\nor more of the title, for one of {more} others",
                "\n그 밖의 {more}개 중 하나라면 제목을 더 길게 적으세요"
            )
        }));
        Text::each(|lang| lines.iter().map(|line| line.get(lang)).collect())
    }
}

/// [`Problems::take_required`] for a command that needs a problem's rules.
pub fn take_built_in(words: &mut Vec<OsString>, most: usize) -> Result<AnyPuzzle, Failure> {
    match Problems::default().take_required(words, most)? {
        Choice::BuiltIn(index) => Ok(catalogue::ALL[index]),
        Choice::Listed(_) | Choice::Own => Err(usage::missing("<PROBLEM>")),
    }
}

/// Whether `word` is more likely the start of a problem's name than a mistyped command.
pub fn may_name_problem(word: &str) -> bool {
    let problems = Problems::default();
    words(word).iter().any(|word| word.kind != Kind::Latin)
        || !problems.named(word, false).is_empty()
        || !problems.partly_titled(word).is_empty()
}

fn first_name(arguments: &[Argument]) -> Option<String> {
    let start = arguments.iter().position(|argument| argument.is_bare)?;
    Some(joined(&arguments[phrase(arguments, start)]))
}

/// The bare arguments from `start` on that are in one script, as the words of a title are.
fn phrase(arguments: &[Argument], start: usize) -> Range<usize> {
    let belongs = |it: &&Argument| it.is_bare && it.is_korean == arguments[start].is_korean;
    start..start + arguments[start..].iter().take(TITLE_WORDS).take_while(belongs).count()
}

fn joined(arguments: &[Argument]) -> String {
    arguments.iter().map(|argument| &*argument.text).collect::<Vec<_>>().join(" ")
}
