//! Reading a solution's output: is it right, wrong, or right but badly dressed?

use std::sync::LazyLock;

use gridjudge::internal::Site;
use regex_lite::Regex;

use super::source::pattern;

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
}

/// Spacing within a line and blank lines do not matter.
pub fn compare(site: &'static Site, answers: &[impl ToString], output: &str) -> Comparison {
    let answers: Vec<String> = answers.iter().map(ToString::to_string).collect();
    let lines: Vec<&str> = output.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    if site.numbers_cases() { numbered(&answers, &lines) } else { bare(&answers[0], &lines) }
}

/// The number that ends `line`.
fn last_number(line: &str) -> &str {
    let before = line.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-' || c == '.');
    line[before.len()..].trim_end_matches(".0")
}

fn bare(answer: &str, lines: &[&str]) -> Comparison {
    match *lines {
        [line] if line == answer => Comparison::Right,
        [line]
            if last_number(line) == answer
                && line.split_whitespace().filter(|word| word.parse::<i64>().is_ok()).count()
                    <= 1 =>
        {
            Comparison::Flawed(Flaw::Format)
        }
        [.., last] if last_number(last) == answer => Comparison::Flawed(Flaw::DebugLines),
        [first, _, ..] if first == answer => Comparison::Flawed(Flaw::DebugLines),
        _ => Comparison::Wrong { case: 0, is_answered: !lines.is_empty() },
    }
}

fn numbered(answers: &[String], lines: &[&str]) -> Comparison {
    static LABELLED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"#\s*(\d+)(?:\s*[:.]\s*|\s+)(-?\d+)"));
    let is_exact = |line: &str, case: usize| {
        line.split_whitespace().eq([&format!("#{}", case + 1), &answers[case]])
    };
    if lines.len() == answers.len()
        && lines.iter().enumerate().all(|(case, line)| is_exact(line, case))
    {
        return Comparison::Right;
    }

    let marked = lines.iter().filter(|line| line.contains('#'));
    let found = marked.flat_map(|line| LABELLED.captures_iter(line));
    let labelled: Vec<(usize, &str)> =
        found.filter_map(|found| Some((found[1].parse().ok()?, found.get(2)?.as_str()))).collect();
    let is_from_zero = labelled.first().is_some_and(|&(label, _)| label == 0);
    let printed: Vec<&str> = if labelled.is_empty() {
        lines.iter().map(|line| last_number(line)).collect()
    } else if labelled.len() <= answers.len() {
        labelled.iter().map(|&(_, value)| value).collect()
    } else {
        // A case's debug lines may carry its label too; its answer comes last.
        let last_of = |label| labelled.iter().rfind(|found| found.0 == label).map(|found| found.1);
        (usize::from(!is_from_zero)..).take(answers.len()).map_while(last_of).collect()
    };

    let wrong = (0..answers.len()).find(|&case| printed.get(case) != Some(&answers[case].as_str()));
    let squeezed = |text: String| text.split_whitespace().collect::<String>();
    let unspaced: String =
        answers.iter().zip(1..).map(|(answer, label)| format!("#{label}{answer}")).collect();
    match wrong {
        _ if squeezed(lines.concat()) == unspaced => Comparison::Flawed(Flaw::Format),
        Some(case) => Comparison::Wrong { case, is_answered: case < printed.len() },
        None if printed.len() > answers.len() => Comparison::Wrong { case: 0, is_answered: false },
        None if is_from_zero => Comparison::Flawed(Flaw::NumberedFromZero),
        None if lines.len() > answers.len() => Comparison::Flawed(Flaw::DebugLines),
        None => Comparison::Flawed(Flaw::Format),
    }
}

#[cfg(test)]
mod tests {
    use super::Comparison::{Flawed, Right, Wrong};
    use super::*;

    #[test]
    fn numbered_output_is_told_apart() {
        for (output, expected) in [
            ("#1 9\n#2 -1", Right),
            ("#1  9 \r\n\r\n#2 -1\r\n\r\n", Right),
            ("#0 9\n#1 -1\n", Flawed(Flaw::NumberedFromZero)),
            ("[3, 4]\n#1 9\nhere #2 -1\n", Flawed(Flaw::DebugLines)),
            ("#1 3\n#1 9\n#2 -1\n", Flawed(Flaw::DebugLines)),
            ("9\n-1\n", Flawed(Flaw::Format)),
            ("#1 9#2 -1", Flawed(Flaw::Format)),
            ("#1: 9\n#2: -1", Flawed(Flaw::Format)),
            ("#1 9\n#1 -1", Flawed(Flaw::Format)),
            ("#1 9\n#2 1\n", Wrong { case: 1, is_answered: true }),
            ("#1 9\n", Wrong { case: 1, is_answered: false }),
            ("9\n-1\n#1 8\n#2 -1\n", Wrong { case: 0, is_answered: true }),
            ("", Wrong { case: 0, is_answered: false }),
        ] {
            assert_eq!(compare(&Site::SWEA, &[9, -1], output), expected, "{output:?}");
        }
    }

    #[test]
    fn a_bare_answer_is_told_apart() {
        for (output, expected) in [
            ("22", Right),
            ("1 2\n22\n", Flawed(Flaw::DebugLines)),
            ("1 2 22\n", Flawed(Flaw::DebugLines)),
            ("22\ndone\n", Flawed(Flaw::DebugLines)),
            ("answer: 22", Flawed(Flaw::Format)),
            ("22.0", Flawed(Flaw::Format)),
            ("122", Wrong { case: 0, is_answered: true }),
            ("-22", Wrong { case: 0, is_answered: true }),
            ("1\n22\n3\n", Wrong { case: 0, is_answered: true }),
        ] {
            assert_eq!(compare(&Site::ACMICPC, &[22], output), expected, "{output:?}");
        }
    }
}
