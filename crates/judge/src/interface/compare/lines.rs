//! Lines of output, read leniently against an answer.

use kit::Answer;

/// What is read of each end of a flood of output, beyond the length of the right one. Debug lines
/// mostly come before the answer or after it.
const END_BYTES: usize = 64 * 1024;
/// Labelled lines that are kept from between the ends, and how much of each.
const MOST_LABELLED: usize = 10_000;
const LABELLED_BYTES: usize = 200;

/// The lines that are not blank.
pub fn filled(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The lines of `output` that could hold `answers`. For a flood those are its two ends, and the
/// labelled lines between them.
pub fn lines_of<'a>(output: &'a str, answers: &[Answer]) -> Vec<&'a str> {
    let right_bytes: usize = answers.iter().flat_map(Answer::lines).map(str::len).sum();
    let (output, kept) = (output.trim(), END_BYTES + 2 * right_bytes);
    if output.len() <= 2 * kept {
        return filled(output).collect();
    }
    let (start, end) =
        (output.floor_char_boundary(kept), output.floor_char_boundary(output.len() - kept));
    let (head, tail) = (&output[..start], &output[end..]);
    // A line that a cut goes through is left to the middle, unless it is all there is.
    let start = head.rfind('\n').unwrap_or(start);
    let end = end + tail.find('\n').unwrap_or(0);
    let is_labelled = |line: &&str| line[1..].starts_with(|first: char| first.is_ascii_digit());
    let labelled = output[start..end]
        .rmatch_indices('#')
        .map(|(at, _)| &output[start + at..end])
        .filter(is_labelled)
        .take(MOST_LABELLED)
        .filter_map(|rest| filled(&rest[..rest.floor_char_boundary(LABELLED_BYTES)]).next());
    let labelled: Vec<_> = labelled.collect();
    filled(&output[..start])
        .chain(labelled.into_iter().rev())
        .chain(filled(&output[end..]))
        .collect()
}

pub fn are_same<'a>(
    lines: impl Iterator<Item = &'a str>,
    others: impl Iterator<Item = &'a str>,
) -> bool {
    // A line break as a word of its own, so that the first difference ends the reading.
    let words = |line: &'a str| line.split_whitespace().chain(["\n"]);
    lines.flat_map(words).eq(others.flat_map(words))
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

/// The lines that are only values, and as many as some line of `answer` has.
pub fn bare_lines<'a>(answer: &Answer, lines: &[&'a str]) -> Vec<&'a str> {
    let is_bare = |line: &&str| {
        let words = || line.split_whitespace();
        answer.lines().any(|right| right.split(' ').count() == words().count())
            && words().eq(values(line, answer))
    };
    lines.iter().copied().filter(is_bare).collect()
}
