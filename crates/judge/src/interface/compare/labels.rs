//! The `#t` labels in an output, on a site that numbers its cases.

use std::borrow::Cow;
use std::slice;

use kit::Answer;

use super::lines::{height, holds, is_integer};

/// A `#t` in the output, with what follows it.
#[derive(Clone, Copy)]
pub struct Labelled<'a> {
    pub label: usize,
    /// The rest of its line, up to the next `#`.
    rest: &'a str,
    /// Its own line, and all later ones.
    from_here: &'a [&'a str],
}

impl<'a> Labelled<'a> {
    /// Reads what follows a `#`: a number, then a space, colon or full stop, and then a value.
    fn parse(text: &'a str, from_here: &'a [&'a str], is_numeric: bool) -> Option<Self> {
        let text = text.trim_start();
        let (label, rest) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit())?);
        let value = rest.trim_start().strip_prefix([':', '.']).unwrap_or(rest).trim();
        let is_apart = rest.trim_end().len() > value.len();
        let digits = value.trim_start_matches(['-', '[', '(']);
        let is_value = !is_numeric || digits.starts_with(|first: char| first.is_ascii_digit());
        let label = label.parse().ok().filter(|_| is_apart && is_value)?;
        Some(Self { label, rest: value, from_here })
    }

    /// The lines that an answer like this one would take.
    pub fn lines(&self, answer: &Answer) -> &'a [&'a str] {
        &self.from_here[..height(answer).min(self.from_here.len())]
    }

    pub fn holds(&self, answer: &Answer) -> bool {
        if let Some(number) = answer.number() {
            // Whatever follows a lone number on its line is only a flaw.
            let after = self.rest.strip_prefix(&number.to_string());
            return after
                .is_some_and(|after| !after.starts_with(|next: char| next.is_ascii_digit()));
        }
        holds(&[slice::from_ref(&self.rest), &self.lines(answer)[1..]].concat(), answer)
    }
}

/// The labelled answer of each case, as far as there are any.
pub fn labelled<'a>(answers: &[Answer], lines: &'a [&'a str]) -> Vec<Labelled<'a>> {
    let is_numeric = answers.iter().flat_map(Answer::tokens).all(is_integer);
    let on_line = |index: usize| {
        let parts = lines[index].split('#').skip(1);
        parts.filter_map(move |text| Labelled::parse(text, &lines[index..], is_numeric))
    };
    let found: Vec<_> = (0..lines.len()).flat_map(on_line).collect();
    if found.len() <= answers.len() {
        return found;
    }
    // A case's debug lines may carry its label too; its answer comes last.
    let last_of = |label| found.iter().rfind(|one| one.label == label).copied();
    (usize::from(found[0].label != 0)..).take(answers.len()).map_while(last_of).collect()
}

/// `lines` with each label that stands alone joined to the line after it, as a `println` for a
/// `print` leaves them. Where any case has its answer beside its label, the lone ones are debug lines.
pub fn with_labels_joined<'a>(answers: &[Answer], lines: &[&'a str]) -> Vec<Cow<'a, str>> {
    let is_label = |line: &str| {
        line.strip_prefix('#').is_some_and(|it| is_integer(it.trim_end_matches([':', '.']).trim()))
    };
    let joins = labelled(answers, lines).is_empty();
    let joined = lines.chunk_by(|line, next| joins && is_label(line) && !is_label(next));
    joined
        .map(|run| if let [line] = run { Cow::from(*line) } else { run.join(" ").into() })
        .collect()
}
