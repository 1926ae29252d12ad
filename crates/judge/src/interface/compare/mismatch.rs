//! Picking out of an output what the solution gave as one case's answer.

use kit::Answer;
use kit::puzzle::Site;

use super::comparison::{Comparison, Flaw, compare, extra_lines};
use super::labels::{labelled, with_labels_joined};
use super::lines::{bare_lines, height, lines_of, split_by_case, values};

/// One case's right output beside what was printed for it, each on one line, for a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Mismatch {
    pub expected: String,
    /// The part of the output that is most like an answer to this case.
    pub printed: Option<String>,
    /// How many more lines were printed than the right output has.
    pub extra_lines: usize,
}

impl Mismatch {
    pub fn of(site: &Site, answers: &[Answer], output: &str, case: usize) -> Self {
        let joined = with_labels_joined(answers, &lines_of(output, answers));
        let (lines, answer) = (Vec::from_iter(joined.iter().map(|line| &**line)), &answers[case]);
        let expected = site.label(case) + &answer.inline();
        let extra_lines = extra_lines(answers, output);
        let labelled = if site.numbers_cases() { labelled(answers, &lines) } else { Vec::new() };
        let is_right = compare(site, answers, output) == Comparison::Flawed(Flaw::DebugLines);
        let printed = if is_right && extra_lines > 0 {
            Some(expected.clone())
        } else if labelled.is_empty() {
            let likely = likely_lines(answers, &lines);
            split_by_case(answers, &likely).get(case).map(|lines| lines.join(" | "))
        } else {
            labelled.get(case).map(|found| found.lines(answer).join(" | "))
        };
        Self { expected, printed, extra_lines }
    }
}

/// The lines that are most like answers, in an output without labels. Debug lines mostly come first.
fn likely_lines<'a>(answers: &[Answer], lines: &[&'a str]) -> Vec<&'a str> {
    let (answer, wanted) = (&answers[0], answers.iter().map(height).sum());
    let with_values = || lines.iter().copied().filter(|line| !values(line, answer).is_empty());
    let found = [bare_lines(answer, lines), with_values().collect()];
    let found = found.into_iter().find(|found| found.len() >= wanted);
    let mut likely = found.unwrap_or_else(|| lines.to_vec());
    likely.split_off(likely.len().saturating_sub(wanted))
}
