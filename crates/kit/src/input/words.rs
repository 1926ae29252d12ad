//! The words of a line, and the numbers they spell, however they were typed or pasted.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::{EUC_KR, WINDOWS_1252};

const NO_BREAK_SPACE: u8 = 0xa0;

/// A line as text. Numbers are ASCII in all three encodings; the rest is titles and odd spaces.
pub(super) fn decode(line: &[u8]) -> Cow<'_, str> {
    // `EUC_KR` is the WHATWG name for all of CP949.
    let korean = || EUC_KR.decode_without_bom_handling_and_without_replacement(line);
    // A no-break space and a letter after it spell a rare syllable of CP949 too.
    let may_be_korean = || line.iter().any(|&byte| byte > NO_BREAK_SPACE);
    str::from_utf8(line)
        .map(Cow::Borrowed)
        .ok()
        .or_else(|| korean().filter(|_| may_be_korean()))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(line).0)
}

/// Where the words of `text` are, from byte `from` on.
pub(super) fn words(text: &str, mut from: usize) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let start = from + text[from..].find(|letter| !is_gap(letter))?;
        from = text[start..].find(is_gap).map_or(text.len(), |length| start + length);
        Some(start..from)
    })
}

/// Whitespace, the invisible characters that web pages leave behind, and the DOS end-of-file mark.
fn is_gap(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}')
}

/// The whole number that `word` spells. One too large for `i64` becomes the nearest that fits,
/// which no field takes.
pub(super) fn number(word: &str) -> Option<i64> {
    let (sign, digits) = split_sign(word);
    let append = |value: i64, letter| Some(value.saturating_mul(10).saturating_add(digit(letter)?));
    let value = digits.chars().try_fold(0, append)?;
    (!digits.is_empty()).then_some(sign * value)
}

/// Whether `word` begins as a number does, so that its line is data and not a title.
pub(super) fn starts_as_number(word: &str) -> bool {
    split_sign(word).1.chars().next().and_then(digit).is_some()
}

fn split_sign(word: &str) -> (i64, &str) {
    // The minus sign, the dashes that word processors put in its place, and the full-width one.
    const MINUS: [char; 7] =
        ['-', '\u{2212}', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{ff0d}'];
    match word.strip_prefix(MINUS) {
        Some(digits) => (-1, digits),
        None => (1, word.strip_prefix('+').unwrap_or(word)),
    }
}

fn digit(letter: char) -> Option<i64> {
    half_width(letter).to_digit(10).map(i64::from)
}

/// The ASCII character for one that a Korean keyboard types in full-width mode.
pub(super) fn half_width(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        _ => letter,
    }
}
