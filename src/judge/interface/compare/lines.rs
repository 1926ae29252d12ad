//! Lines of output, read leniently against an answer.

use crate::base::Answer;

pub fn lines_of(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}

pub fn are_same(lines: &[&str], others: &[&str]) -> bool {
    let is_same =
        |(line, other): (&&str, &&str)| line.split_whitespace().eq(other.split_whitespace());
    lines.len() == others.len() && lines.iter().zip(others).all(is_same)
}

/// The lines that an answer takes.
pub fn height(answer: &Answer) -> usize {
    answer.lines().count().max(1)
}

pub fn is_integer(token: &str) -> bool {
    token.parse::<i64>().is_ok()
}

/// The tokens of `line` that could belong to `answer`. Where that is all integers, `sum=3.0` has a 3
/// and `[1, 2]` has two, and a line that ends in a word has none.
pub fn values<'a>(line: &'a str, answer: &Answer) -> Vec<&'a str> {
    if !answer.tokens().all(is_integer) {
        return line.split_whitespace().collect();
    }
    let is_list = answer.number().is_none();
    if !line.ends_with(|last: char| last.is_ascii_digit() || (is_list && "])".contains(last))) {
        return Vec::new();
    }
    let parts = line.split(|letter: char| !letter.is_ascii_digit() && !"-.".contains(letter));
    let numbers = parts.filter(|part| part.contains(|letter: char| letter.is_ascii_digit()));
    numbers.map(|number| number.trim_end_matches(".0")).collect()
}

/// Whether `lines` hold `answer`, however it is dressed. Anything may come before a lone token, but a
/// list with one value too many is a wrong list.
pub fn holds(lines: &[&str], answer: &Answer) -> bool {
    let is_held = |(line, right): (&&str, &str)| {
        let (values, right) = (values(line, answer), right.split(' ').collect::<Vec<_>>());
        if right.len() == 1 { values.ends_with(&right) } else { values == right }
    };
    lines.len() == height(answer) && lines.iter().zip(answer.lines()).all(is_held)
}

/// `lines` dealt out to the cases in order, for as long as they last.
pub fn split_by_case<'a>(answers: &[Answer], mut lines: &'a [&'a str]) -> Vec<&'a [&'a str]> {
    let own =
        |answer| lines.split_off(..height(answer).min(lines.len())).filter(|own| !own.is_empty());
    answers.iter().map_while(own).collect()
}
