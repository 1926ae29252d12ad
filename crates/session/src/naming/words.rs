//! A name as numbers, Latin words and Hangul words, however it is spelt or joined.

use std::ops::Range;

pub use crate::naming::spelling::{compact, normal};

/// What people join to the end of a title: 낚시왕풀이.
const SUFFIXES: [&str; 4] = ["풀이", "문제", "복습", "다시"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Digits,
    Latin,
    Hangul,
}

#[derive(Clone, Debug)]
pub struct Word {
    /// In lower case.
    pub text: String,
    pub written: String,
    pub kind: Kind,
    /// The spaces and punctuation since the word before.
    pub gap: String,
}

pub fn words(name: &str) -> Vec<Word> {
    let (mut words, mut gap) = (Vec::<Word>::new(), String::new());
    for letter in normal(name).chars() {
        let kind = match letter {
            '0'..='9' => Kind::Digits,
            '가'..='힣' => Kind::Hangul,
            _ if letter.is_alphabetic() => Kind::Latin,
            _ => {
                gap.push(letter);
                continue;
            }
        };
        let is_hump =
            |word: &Word| letter.is_uppercase() && word.written.ends_with(char::is_lowercase);
        match words.last_mut() {
            Some(word) if gap.is_empty() && word.kind == kind && !is_hump(word) => {
                word.written.push(letter)
            }
            _ => words.push(Word {
                text: String::new(),
                written: letter.into(),
                kind,
                gap: std::mem::take(&mut gap),
            }),
        }
    }
    words
        .into_iter()
        .flat_map(without_suffix)
        .map(|word| Word { text: word.written.to_lowercase(), ..word })
        .collect()
}

fn without_suffix(word: Word) -> Vec<Word> {
    let split = SUFFIXES.iter().find_map(|suffix| {
        Some((word.written.strip_suffix(suffix).filter(|stem| !stem.is_empty())?, *suffix))
    });
    let Some((stem, suffix)) = split else { return vec![word] };
    vec![
        Word { written: stem.into(), ..word.clone() },
        Word { written: suffix.into(), gap: String::new(), ..word },
    ]
}

/// The first run of whole `words` that spells the [`compact`] `name`.
pub fn span_of(words: &[Word], name: &str) -> Option<Range<usize>> {
    (0..words.len()).find_map(|start| {
        let mut rest = name;
        let length = words[start..].iter().map_while(|word| {
            rest = rest.strip_prefix(&word.text)?;
            Some(rest.is_empty())
        });
        Some(start..start + { length }.position(|is_whole| is_whole)? + 1)
    })
}
