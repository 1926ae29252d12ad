//! What a program prints for one case, and the other ways that its run can end.

use std::fmt;
use std::fmt::Display;

/// Lines of tokens: one number for most problems, and a row or a board of them for others.
///
/// Two answers are equal when their tokens are, line by line. It has no blank line, unless it is
/// [`verbatim`](Self::verbatim).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Answer(String);

impl Answer {
    /// The answer that `text` spells, however it is spaced.
    pub fn parse(text: &str) -> Self {
        let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        Self(lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
    }

    /// `text` as it is spaced, but for the ends of its lines.
    pub fn verbatim(text: &str) -> Self {
        Self(text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n"))
    }

    /// One line of `tokens`.
    pub fn of_line(tokens: impl IntoIterator<Item: Display>) -> Self {
        Self::of_lines([tokens])
    }

    /// A line for each of `lines`.
    pub fn of_lines(lines: impl IntoIterator<Item: IntoIterator<Item: Display>>) -> Self {
        let mut text = String::new();
        for line in lines {
            text.extend(line.into_iter().map(|token| format!("{token} ")));
            text.push('\n');
        }
        Self::parse(&text)
    }

    /// Its lines, with one space between tokens.
    pub fn lines(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.lines()
    }

    /// Its tokens, line after line.
    pub fn tokens(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.split_whitespace()
    }

    /// The number, if that is all of it.
    pub fn number(&self) -> Option<i64> {
        self.0.parse().ok()
    }

    /// All of it on one line, for a sentence or a table.
    pub fn inline(&self) -> String {
        self.0.replace('\n', " | ")
    }
}

impl From<i64> for Answer {
    fn from(number: i64) -> Self {
        Self(number.to_string())
    }
}

impl From<usize> for Answer {
    fn from(count: usize) -> Self {
        Self(count.to_string())
    }
}

/// As a program prints it, without the last line break.
impl Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// How a program's run on one case ends. Rules that compute with their result use an `Outcome<i64>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome<A = Answer> {
    /// It prints this.
    Answer(A),
    /// It never ends.
    Endless,
    /// It indexes past the end of a list. In C and C++ it may go on, and print anything.
    Crash,
}

impl Outcome {
    /// The run prints `answer`.
    pub fn prints(answer: impl Into<Answer>) -> Self {
        Self::Answer(answer.into())
    }
}

impl<A> Outcome<A> {
    /// What is printed, if the run gets that far.
    pub fn answer(&self) -> Option<&A> {
        if let Self::Answer(answer) = self { Some(answer) } else { None }
    }

    /// The same outcome, with its value as it is printed.
    pub fn printed(self) -> Outcome
    where
        A: Into<Answer>,
    {
        match self {
            Self::Answer(answer) => Outcome::prints(answer),
            Self::Endless => Outcome::Endless,
            Self::Crash => Outcome::Crash,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_does_not_change_an_answer_and_line_breaks_do() {
        let answer = Answer::of_lines([vec![7], vec![2, -3]]);
        assert_eq!(answer, Answer::parse(" 7\r\n\r\n2\t -3 \n"));
        assert_ne!(answer, Answer::of_line([7, 2, -3]));
        assert_eq!((answer.to_string(), answer.inline()), ("7\n2 -3".into(), "7 | 2 -3".into()));
    }

    #[test]
    fn only_a_lone_number_is_a_number() {
        let answers = [Answer::from(-1_i64), Answer::of_line([1, 2]), Answer::of_line(["YES"])];
        assert_eq!(answers.map(|answer| answer.number()), [Some(-1), None, None]);
    }
}
