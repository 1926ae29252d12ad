//! Which edits are worth trying, and in what order.

use crate::interface::Edit;
use crate::locate::survey::Survey;
use crate::locate::suspects::Evidence;
use crate::tuning::{COVERAGE_WEIGHT, ELSEWHERE_WEIGHT, OWN_BUILD_WEIGHT};

/// In lines.
const NEAR_CRASH: usize = 3;

/// The indices of the edits that can make a difference on a failing input.
pub fn likeliest_first(edits: &[Edit], survey: &Survey, evidence: &Evidence) -> Vec<usize> {
    let Evidence { coverage, crash, window, .. } = evidence;
    let weight = |line: &usize| {
        let is_far = crash.is_some_and(|crash| crash.abs_diff(*line) > NEAR_CRASH)
            || window.as_ref().is_some_and(|window| !window.contains(line));
        let is_unreached = !survey.reaches(survey.target(), &[*line]);
        let steps = i8::from(is_far) + i8::from(is_unreached) - i8::from(*crash == Some(*line));
        let elsewhere = ELSEWHERE_WEIGHT * f32::from(steps);
        match coverage.get(line) {
            Some(suspicion) => Some(COVERAGE_WEIGHT * (1.0 - suspicion.score) + elsewhere),
            None => (!is_unreached).then_some(elsewhere),
        }
    };
    let weighed = |(index, Edit { rarity, reach, needs_own_build, .. }): (usize, &Edit)| {
        let least = reach.iter().filter_map(weight).reduce(f32::min);
        let cost = if *needs_own_build && crash.is_none() { OWN_BUILD_WEIGHT } else { 0.0 };
        Some((rarity + cost + if reach.is_empty() { 0.0 } else { least? }, index))
    };
    let mut all: Vec<_> = edits.iter().enumerate().filter_map(weighed).collect();
    all.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    all.into_iter().map(|(_, index)| index).collect()
}
