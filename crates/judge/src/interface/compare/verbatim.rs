//! Comparing outputs of which nothing is known, where a space may be part of a picture.

use std::slice;

use kit::Answer;
use kit::puzzle::Site;

use super::comparison::{Comparison, Flaw, compare, extra_lines};

/// As acmicpc.net does: spaces at the end of a line do not matter, and a line break counts as a space.
///
/// Only where every answer has as many lines (`is_height_fixed`) can a line to spare be told from a
/// wrong answer.
pub fn compare_verbatim(answer: &Answer, output: &str, is_height_fixed: bool) -> Comparison {
    let words = output.trim_end().lines().flat_map(|line| line.trim_end().split(' '));
    if words.eq(answer.lines().flat_map(|line| line.split(' '))) {
        return Comparison::Right;
    }
    // A `println` for a `print` breaks a word into its letters.
    let is_broken_up = extra_lines(slice::from_ref(answer), output) > 0
        && output.split_whitespace().flat_map(str::bytes).eq(answer.tokens().flat_map(str::bytes));
    if is_broken_up || output.split_whitespace().eq(answer.tokens()) {
        return Comparison::Flawed(Flaw::Spacing);
    }
    let wrong = Comparison::Wrong { case: 0, is_answered: !output.trim().is_empty() };
    if !is_height_fixed || answer.tokens().next().is_none() {
        return wrong;
    }
    match compare(&Site::PLAIN, &[Answer::parse(&answer.to_string())], output) {
        // `sum = 3` holds the number 3, but `NOT OK` does not hold the word `OK`.
        Comparison::Flawed(Flaw::Format) if answer.number().is_none() => wrong,
        comparison => comparison,
    }
}
