//! How much each line has to do with failing, by which inputs run it.

use std::collections::HashMap;

use super::survey::{Sample, Survey};
use crate::report::SuspectLines;
use crate::tuning::{LEAST_FAILING, LEAST_PASSING, MOST_SUSPECTS, SUSPECT_SHARE};

fn running<'a>(samples: impl Iterator<Item = &'a Sample>, line: usize) -> usize {
    samples.filter(|sample| sample.lines.contains(&line)).count()
}

/// For each line that the target runs: from 0 to 1, by Ochiai's formula, where the most suspect has 1.
pub fn suspicion(survey: &Survey) -> HashMap<usize, f32> {
    let score = |&line: &usize| {
        let (failing, all) =
            (running(survey.failing(), line), running(survey.samples.iter(), line));
        (line, failing as f32 / (all as f32).sqrt())
    };
    let scores: Vec<_> = survey.target().lines.iter().map(score).collect();
    let highest = scores.iter().map(|&(_, score)| score).fold(f32::MIN_POSITIVE, f32::max);
    scores.into_iter().map(|(line, score)| (line, score / highest)).collect()
}

/// `None` unless a few lines stand out. Otherwise the most suspect are more often wrong than right.
pub fn suspect_lines(survey: &Survey) -> Option<SuspectLines> {
    let (failing, passing) = (survey.failing().count(), survey.passing().count());
    let is_suspect = |&line: &usize| {
        running(survey.failing(), line) == failing
            && running(survey.passing(), line) * SUSPECT_SHARE <= passing
    };
    let lines: Vec<_> = survey.target().lines.iter().copied().filter(is_suspect).collect();
    let passing_there = lines.iter().map(|&line| running(survey.passing(), line)).max()?;
    let is_sharp =
        failing >= LEAST_FAILING && passing >= LEAST_PASSING && lines.len() <= MOST_SUSPECTS;
    is_sharp.then_some(SuspectLines { lines, failing, passing, passing_there })
}
