//! A source as words and signs. What lies between them is space and comments.

use std::collections::HashMap;
use std::ops::Range;

use crate::lexicon::{Lexicon, comment, string};

const DOUBLE_SIGNS: &[&str] = &[
    "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "%=", "//", "**", "<<",
    "->", "::",
];

#[derive(Clone)]
pub struct Token {
    pub range: Range<usize>,
    /// It is a string, or part of one.
    pub is_quoted: bool,
    /// The index of the rename that covers it.
    pub rename: Option<usize>,
}

pub fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

pub fn is_name(token: &str) -> bool {
    token.starts_with(|first: char| is_in_word(first) && !first.is_numeric())
}

pub fn tokens(code: &str, lexicon: &Lexicon) -> Vec<Token> {
    let (mut tokens, mut at, mut string_end) = (Vec::new(), 0, 0);
    while let Some(next) = code[at..].chars().next() {
        let (rest, is_inside) = (&code[at..], at < string_end);
        let space = next.is_whitespace().then(|| next.len_utf8());
        if !is_inside && let Some(length) = space.or_else(|| comment(rest, lexicon)) {
            at += length;
            continue;
        }
        let quoted = if is_inside { None } else { string(rest, lexicon) };
        let quoted = quoted.map(|(quote, inside)| inside + 2 * quote.len());
        string_end = quoted.map_or(string_end, |length| at + length);
        let length = match quoted {
            // One with braces may hold names, which a rename must reach.
            Some(length) if !rest[..length].contains('{') => length,
            _ if is_in_word(next) => rest.find(|it| !is_in_word(it)).unwrap_or(rest.len()),
            _ if DOUBLE_SIGNS.iter().any(|sign| rest.starts_with(sign)) => 2,
            _ => next.len_utf8(),
        };
        tokens.push(Token { range: at..at + length, is_quoted: at < string_end, rename: None });
        at += length;
    }
    tokens
}

/// The share of their tokens that two lists have in common, in any order: from 0 to 1.
pub fn likeness(one: &[&str], other: &[&str]) -> f32 {
    let mut unmatched: HashMap<&str, usize> = HashMap::new();
    one.iter().for_each(|token| *unmatched.entry(token).or_default() += 1);
    let is_shared = |token: &&&str| {
        unmatched.get_mut(**token).filter(|left| **left > 0).map(|left| *left -= 1).is_some()
    };
    2.0 * other.iter().filter(is_shared).count() as f32 / (one.len() + other.len()).max(1) as f32
}
