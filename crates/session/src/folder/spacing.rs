//! The ways in which the lines of an input may end.
//!
//! A blank line or a space at the end may belong to the format, so an input is passed on as it is
//! wherever a validator allows that. But editors and quick generators leave them by accident too.

use kit::Answer;

/// `text` as the judges' files are: no line ends in a space, and the last ends in one line break.
pub fn tidy(text: &str) -> String {
    format!("{}\n", Answer::verbatim(text))
}

/// `text` without what no format means: spaces after a line of numbers, and a last line that is
/// not ended. A right solution may trip over either.
pub fn without_stray_spaces(text: &str) -> String {
    let is_numbers = |line: &str| {
        line.bytes().any(|byte| byte.is_ascii_digit())
            && line.bytes().all(|byte| byte.is_ascii_digit() || b" \t+-.".contains(&byte))
    };
    text.lines()
        .flat_map(|line| [if is_numbers(line) { line.trim_end() } else { line }, "\n"])
        .collect()
}

/// How many blank lines `text` ends in.
pub fn blank_lines_at_end(text: &str) -> usize {
    text[text.trim_end().len()..].matches('\n').count().saturating_sub(1)
}
