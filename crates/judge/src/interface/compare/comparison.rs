//! Whether an output is right, wrong, or right but badly printed.

use kit::Answer;
use kit::puzzle::Site;

use super::labels::{labelled, with_labels_joined};
use super::lines::{
    are_same, bare_lines, filled, height, holds, is_integer, lines_of, split_by_case,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Right,
    /// Every answer is there and right, but the judge would not take the output.
    Flawed(Flaw),
    /// The first case without its right answer, from 0, and whether it got another.
    Wrong {
        case: usize,
        is_answered: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    DebugLines,
    NumberedFromZero,
    Format,
    /// The words are right, and the spaces between them are not.
    Spacing,
    /// The cases' labels are missing as well.
    DebugLinesAndFormat,
}

/// Spacing within a line and blank lines do not matter.
pub fn compare(site: &Site, answers: &[Answer], output: &str) -> Comparison {
    let expected = site.output(answers);
    if are_same(filled(output), filled(&expected)) {
        return Comparison::Right;
    }
    let lines = lines_of(output, answers);
    if site.numbers_cases() {
        let joined = with_labels_joined(answers, &lines);
        numbered(answers, &joined.iter().map(|line| &**line).collect::<Vec<_>>(), &expected)
    } else {
        bare(&answers[0], &lines)
    }
}

/// How many more lines `output` has than the right one.
pub fn extra_lines(answers: &[Answer], output: &str) -> usize {
    filled(output).count().saturating_sub(answers.iter().map(height).sum())
}

/// Whether `output` has more in it than the right one. An answer that is only broken over more
/// lines, as by a `println` for a `print`, has not.
pub fn has_extra_output(site: &Site, answers: &[Answer], output: &str) -> bool {
    let sizes = |text: &str| {
        text.split_whitespace().fold((0, 0), |(words, bytes), word| (words + 1, bytes + word.len()))
    };
    let (own, right) = (sizes(output), sizes(&site.output(answers)));
    extra_lines(answers, output) > 0 && own.0 > right.0 && own.1 > right.1
}

fn bare(answer: &Answer, lines: &[&str]) -> Comparison {
    let words = || lines.iter().flat_map(|line| line.split_whitespace());
    let height = height(answer).min(lines.len());
    let (first, last) = (&lines[..height], &lines[lines.len() - height..]);
    let has_other_numbers =
        || words().filter(|word| is_integer(word)).count() > answer.tokens().count();
    if words().eq(answer.tokens()) || (holds(lines, answer) && !has_other_numbers()) {
        Comparison::Flawed(Flaw::Format)
    } else if holds(last, answer) || are_same(first.iter().copied(), answer.lines()) {
        Comparison::Flawed(Flaw::DebugLines)
    } else {
        Comparison::Wrong { case: 0, is_answered: !lines.is_empty() }
    }
}

fn numbered(answers: &[Answer], lines: &[&str], expected: &str) -> Comparison {
    let labelled = labelled(answers, lines);
    let are_right: Vec<bool> = if labelled.is_empty() {
        let printed = split_by_case(answers, lines);
        printed.iter().zip(answers).map(|(lines, answer)| holds(lines, answer)).collect()
    } else {
        labelled.iter().zip(answers).map(|(found, answer)| found.holds(answer)).collect()
    };
    let has_extra_lines = lines.len() > answers.iter().map(height).sum();
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    match (0..answers.len()).find(|&case| are_right.get(case) != Some(&true)) {
        _ if unspaced(&lines.concat()) == unspaced(expected) => Comparison::Flawed(Flaw::Format),
        _ if labelled.is_empty() && has_extra_lines && are_among(answers, lines) => {
            Comparison::Flawed(Flaw::DebugLinesAndFormat)
        }
        Some(case) => Comparison::Wrong { case, is_answered: case < are_right.len() },
        // Without labels there is no telling which lines were meant as the answers.
        None if labelled.is_empty() && has_extra_lines => {
            Comparison::Wrong { case: 0, is_answered: false }
        }
        None if labelled.first().is_some_and(|first| first.label == 0) => {
            Comparison::Flawed(Flaw::NumberedFromZero)
        }
        None if has_extra_lines => Comparison::Flawed(Flaw::DebugLines),
        None => Comparison::Flawed(Flaw::Format),
    }
}

/// Whether unlabelled `answers` stand among debug lines, in a way that chance cannot explain: as
/// the only bare lines, or as the end of each of as many equal parts.
fn are_among(answers: &[Answer], lines: &[&str]) -> bool {
    let bare = bare_lines(&answers[0], lines);
    let parts = lines.chunks(lines.len() / answers.len());
    let ends_part = |(part, answer): (&[&str], &Answer)| {
        let end = &part[part.len().saturating_sub(height(answer))..];
        are_same(end.iter().copied(), answer.lines())
    };
    are_same(bare.into_iter(), answers.iter().flat_map(Answer::lines))
        || (parts.len() == answers.len() && parts.zip(answers).all(ends_part))
}
