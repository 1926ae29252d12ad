//! How much each line has to do with failing, by which inputs run it.

use std::collections::HashMap;

use super::survey::{Sample, Survey};
use crate::report::SuspectLines;
use crate::tuning::{COVERAGE_GAP, LEAST_FAILING, LEAST_PASSING, MOST_SUSPECTS, SUSPECT_SHARE};

fn running<'a>(samples: impl Iterator<Item = &'a Sample>, line: usize) -> usize {
    samples.filter(|sample| sample.lines.contains(&line)).count()
}

#[derive(Clone, Copy, Debug)]
pub struct Suspicion {
    /// From 0 to 1, by Ochiai's formula, where the most suspect line has 1.
    pub score: f32,
    /// Whether failing inputs run it far more often than passing ones.
    pub goes_with_failing: bool,
}

/// For each line that a sample runs on which a fault `shows`.
pub fn suspicion(survey: &Survey, shows: impl Fn(&Sample) -> bool) -> HashMap<usize, Suspicion> {
    let showing: Vec<_> = survey.failing().filter(|it| shows(it)).collect();
    let passing = survey.passing().count();
    let of_line = |&line: &usize| {
        let (failing, all) =
            (running(showing.iter().copied(), line), running(survey.samples.iter(), line));
        let gap = failing as f32 / showing.len() as f32
            - running(survey.passing(), line) as f32 / passing as f32;
        let goes_with_failing = passing >= LEAST_FAILING && gap >= COVERAGE_GAP;
        (failing > 0).then(|| {
            (line, Suspicion { score: failing as f32 / (all as f32).sqrt(), goes_with_failing })
        })
    };
    let mut all: HashMap<_, _> = survey.lines.iter().filter_map(of_line).collect();
    let highest = all.values().map(|it| it.score).fold(f32::MIN_POSITIVE, f32::max);
    all.values_mut().for_each(|it| it.score /= highest);
    all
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
