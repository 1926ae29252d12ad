//! What a compiler, a traceback or a sanitizer says went wrong, and on which line of the source.
//!
//! Each language has its own [`Messages`]. Where the language is not known, all of them are tried.

use std::path::Path;

use judge::{Trace, TraceKind};
use regex_lite::NoExpand;

use crate::language::Language;
use crate::registry::LANGUAGES;
use crate::source::pattern;

/// A longer headline is a dump of data, and its start says enough.
const LONGEST_HEADLINE: usize = 200;
/// How many runtimes and launchers begin a headline. It is tried after a language's own patterns.
const NAMED_ERROR: &str = r"(?m)^(\w*(?:Error|Exception|StopIteration)\b.*)";

pub struct Messages {
    /// A pattern for a place in the copy of the source, whose group is the line.
    pub place: &'static str,
    pub complaints: Complaints,
    pub tracebacks: Tracebacks,
}

/// What its compiler says. Each pattern adds to those that hold for any tool.
pub struct Complaints {
    /// Puts a place in the form `file:line: error:`.
    pub normalize: Option<fn(&str) -> String>,
    /// Words that blame the source without naming it.
    pub about_source: Option<&'static str>,
    /// Words that may not come again once something is installed.
    pub about_machine: Option<&'static str>,
}

/// What a run says of its own failure.
pub struct Tracebacks {
    /// They are tried in order.
    pub headlines: &'static [Headline],
    /// A pattern for a headline that is tried only when no other is found.
    pub last_resort: Option<&'static str>,
    /// Where the last traceback starts, if they put the innermost call last.
    pub innermost_last: Option<fn(&str) -> Option<usize>>,
    /// A pattern for a call in any of the solution's files. Its groups are the file and the line.
    pub own_call: Option<&'static str>,
    /// What a headline of each kind contains.
    pub stack_overflow: &'static [&'static str],
    pub out_of_memory: &'static [&'static str],
    /// The headline of a [`Variant::LoopChecked`](judge::Variant) run that was shown to repeat.
    pub endless_loop: Option<&'static str>,
    /// A pattern for a headline, whose group is a module that is not installed.
    pub missing_module: Option<&'static str>,
}

/// A pattern with one group.
#[derive(Clone, Copy)]
pub enum Headline {
    /// The group is the headline.
    Words(&'static str),
    /// The group is a condition that was asserted.
    Assertion(&'static str),
}

/// Reads the standard error of a program in any language.
pub fn read_trace(errors: &str) -> Option<Trace> {
    Reader::of(None).trace(errors)
}

/// A compiler's or a traceback's words, with the user's file at `path` named in place of our copy.
pub fn restore_path(said: &str, path: &Path) -> String {
    let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
    let extensions = extensions.map(|one| regex_lite::escape(one)).collect::<Vec<_>>().join("|");
    let copy = pattern(&format!(r#"(?:[^\s"(]*[/\\]build[/\\])?\b[mM]ain\.(?:{extensions})\b"#));
    copy.replace_all(said, NoExpand(&path.display().to_string())).into()
}

/// The messages that a program may have printed.
pub struct Reader(Vec<&'static Messages>);

impl Reader {
    pub fn of(language: Option<&Language>) -> Self {
        Self(match language {
            Some(language) => vec![language.messages],
            None => LANGUAGES.iter().map(|language| language.messages).collect(),
        })
    }

    pub fn trace(&self, errors: &str) -> Option<Trace> {
        let last = self.tracebacks().find_map(|own| own.innermost_last?(errors));
        let errors = &errors[last.unwrap_or(0)..];
        let (found_at, headline) = self.headline(errors)?;
        let places = self.places(errors);
        // Some runtimes name the place first.
        let first = places.first().map_or(found_at, |&(offset, _)| offset.min(found_at));
        let start = last.unwrap_or_else(|| errors[..first].rfind('\n').map_or(0, |end| end + 1));
        let innermost = if last.is_some() { places.last() } else { places.first() };
        let sibling = self.place_in_sibling(errors, last.is_some()).unwrap_or_default();
        Some(Trace {
            kind: self.kind(&headline),
            headline: headline + &sibling,
            line: innermost.map(|&(_, line)| line),
            code: None,
            is_from_sanitizer: false,
            start,
        })
    }

    /// The line of the source that a compiler's first error is on. Warnings may come before it.
    pub fn line_of_complaint(&self, said: &str) -> Option<usize> {
        let error = pattern(r"(?m)^(?:.*: (?:fatal )?)?error[:\[]").find(said);
        Some(self.places(&said[error.map_or(0, |error| error.start())..]).first()?.1)
    }

    fn tracebacks(&self) -> impl Iterator<Item = &'static Tracebacks> {
        self.0.iter().map(|messages| &messages.tracebacks)
    }

    /// With the offset at which its pattern matches.
    fn headline(&self, errors: &str) -> Option<(usize, String)> {
        let own = self.tracebacks().flat_map(|own| own.headlines).copied();
        let last_resorts = self.tracebacks().filter_map(|own| own.last_resort);
        let general = [NAMED_ERROR].into_iter().chain(last_resorts).map(Headline::Words);
        own.chain(general).find_map(|form| {
            let (regex, verdict) = match form {
                Headline::Words(regex) => (regex, ""),
                Headline::Assertion(regex) => (regex, " does not hold"),
            };
            let found = pattern(regex).captures(errors)?;
            let words = found.get(1)?.as_str().trim().chars().chain(verdict.chars());
            Some((found.get(0)?.start(), words.take(LONGEST_HEADLINE).collect()))
        })
    }

    /// Each offset at which `text` points at the source, in order, with the line.
    fn places(&self, text: &str) -> Vec<(usize, usize)> {
        let mut places = Vec::new();
        for messages in &self.0 {
            let place = pattern(messages.place);
            let found = place.captures_iter(text);
            places.extend(found.filter_map(|it| Some((it.get(0)?.start(), it[1].parse().ok()?))));
        }
        places.sort_unstable();
        places
    }

    /// " (Point.java:5)", if the innermost call of the solution's own is in another of its files.
    fn place_in_sibling(&self, errors: &str, is_innermost_last: bool) -> Option<String> {
        let innermost = self.tracebacks().find_map(|own| {
            let call = pattern(own.own_call?);
            let mut calls = call.captures_iter(errors);
            if is_innermost_last { calls.last() } else { calls.next() }
        })?;
        let (file, line) = (&innermost[1], &innermost[2]);
        (!file.to_lowercase().starts_with("main.")).then(|| format!(" ({file}:{line})"))
    }

    fn kind(&self, headline: &str) -> TraceKind {
        let has_any = |signs: &[&str]| signs.iter().any(|sign| headline.contains(sign));
        let module = |own: &Tracebacks| pattern(own.missing_module?).captures(headline);
        if self.tracebacks().any(|own| own.endless_loop == Some(headline)) {
            TraceKind::EndlessLoop
        } else if let Some(found) = self.tracebacks().find_map(module) {
            TraceKind::MissingModule(found[1].into())
        } else if self.tracebacks().any(|own| has_any(own.stack_overflow)) {
            TraceKind::StackOverflow
        } else if self.tracebacks().any(|own| has_any(own.out_of_memory)) {
            TraceKind::OutOfMemory
        } else {
            TraceKind::Other(
                headline.chars().take_while(|&c| c != ':' && !c.is_ascii_digit()).collect(),
            )
        }
    }
}
