//! What is wrong with an input, and where.

use std::ops::Range;
use std::{fmt, io};

use crate::base::{Lang, Text, text};

/// Why an input could not be read, or a case could not be built.
#[derive(Debug, thiserror::Error)]
#[error("{diagnostic}")]
pub struct Error {
    kind: ErrorKind,
    diagnostic: Box<Diagnostic>,
    source: Option<io::Error>,
    /// Most of the line's values were right, as with a slip of the finger.
    pub(super) is_typo: bool,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Reading failed. The error's `source` is the [`io::Error`].
    Io,
    /// The bytes are not text.
    NotText,
    /// A word stands where a whole number should.
    NotANumber,
    /// A number is outside the range that the solver takes, or a letter is not one of the format's.
    OutOfRange,
    /// A row or record has too few or too many numbers.
    WrongLength,
    /// The input ends before all that it promised.
    EndsEarly,
    /// Something follows the last case. More cases than the file's case count only earn a [`Warning`].
    ExtraInput,
    /// The numbers break a rule together, as with a lone wormhole or two sharks in one cell.
    Inconsistent,
}

impl Error {
    /// Numbers that break a rule together, and what to do about it.
    #[doc(hidden)]
    pub fn inconsistent(message: Text, hint: Text) -> Self {
        Self::new(ErrorKind::Inconsistent, message).with_hint(hint)
    }

    #[doc(hidden)]
    pub fn new(kind: ErrorKind, message: Text) -> Self {
        Self {
            kind,
            diagnostic: Box::new(Diagnostic::new(message, None)),
            source: None,
            is_typo: false,
        }
    }

    #[doc(hidden)]
    pub fn io(cause: io::Error) -> Self {
        let message = text!("cannot read the input: {cause}", "입력을 읽을 수 없습니다: {cause}");
        Self { source: Some(cause), ..Self::new(ErrorKind::Io, message) }
    }

    #[doc(hidden)]
    pub fn at(mut self, place: Place) -> Self {
        self.diagnostic.place = Some(place);
        self
    }

    /// Notes that `wrong` of the line's `count` values are at fault.
    pub(super) fn among(self, wrong: usize, count: usize) -> Self {
        Self { is_typo: 2 * wrong <= count, ..self }
    }

    #[doc(hidden)]
    pub fn reworded(mut self, reword: impl FnOnce(&Text) -> Text) -> Self {
        self.diagnostic.message = reword(&self.diagnostic.message);
        self
    }

    #[doc(hidden)]
    pub fn with_hint(mut self, hint: Text) -> Self {
        self.diagnostic.hint = Some(hint);
        self
    }

    /// What went wrong, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Where in the input, if the error has a place there.
    pub fn position(&self) -> Option<Position> {
        self.diagnostic.position()
    }

    /// What was expected and what was found, for a person. The wording may change.
    pub fn message(&self, lang: Lang) -> &str {
        self.diagnostic.message.get(lang)
    }

    #[doc(hidden)]
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.diagnostic
    }
}

/// Something odd about an input that was read all the same, such as a title line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(pub(super) Diagnostic);

impl Warning {
    /// Where in the input, if the warning has a place there.
    pub fn position(&self) -> Option<Position> {
        self.0.position()
    }

    /// What was found and what was made of it, for a person. The wording may change.
    pub fn message(&self, lang: Lang) -> &str {
        self.0.message.get(lang)
    }

    #[doc(hidden)]
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.0
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A place in an input, as an editor shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Position {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.line, self.column)
    }
}

/// The content of an error, a warning, or a breach of the exam's limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// What was expected and what was found.
    pub message: Text,
    /// What the reader can do about it.
    pub hint: Option<Text>,
    /// Where.
    pub place: Option<Place>,
}

impl Diagnostic {
    pub(super) fn new(message: Text, place: Option<Place>) -> Self {
        Self { message, hint: None, place }
    }

    fn position(&self) -> Option<Position> {
        self.place.as_ref().map(|place| place.position)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(position) = self.position() {
            write!(formatter, "{position}: ")?;
        }
        formatter.write_str(self.message.get(Lang::English))
    }
}

/// A position with the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Where the offending text starts.
    pub position: Position,
    /// A stretch of the line that fits a terminal, free of control characters.
    pub excerpt: String,
    /// The offending bytes of `excerpt`.
    pub span: Range<usize>,
}

impl Place {
    /// Characters shown before, within and after the offending text.
    const REACH: usize = 24;

    /// The bytes `span` of `text`, which is line number `line`.
    pub(super) fn new(line: usize, text: &str, span: Range<usize>) -> Self {
        let before = &text[..span.start];
        let column = before.chars().count() + 1;
        let mut excerpt = match before.char_indices().rev().nth(Self::REACH) {
            Some((cut, first)) => format!("…{}", quote(&before[cut + first.len_utf8()..])),
            None => quote(before),
        };
        let start = excerpt.len();
        excerpt += &quote(&text[span.clone()]);
        let end = excerpt.len();
        excerpt += &quote(text[span.end..].trim_end());
        Self { position: Position { line, column }, excerpt, span: start..end }
    }
}

/// The start of `text`, safe to put in a message.
pub(super) fn quote(text: &str) -> String {
    let shown = |letter: char| match letter {
        _ if letter.is_whitespace() => ' ',
        // These reorder the text around them.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    let mut letters = text.chars();
    let mut quoted: String = letters.by_ref().take(Place::REACH).map(shown).collect();
    quoted.extend(letters.next().map(|_| '…'));
    quoted
}
