//! Which edits are worth trying, and in what order.

use crate::interface::Edit;
use crate::locate::coverage::suspicion;
use crate::locate::survey::Survey;
use crate::tuning::{COVERAGE_WEIGHT, ELSEWHERE_WEIGHT};

/// In lines.
const NEAR_CRASH: usize = 3;

/// What else is known of where the fault is.
#[derive(Clone, Copy, Default)]
pub struct Hints<'a> {
    pub crash: Option<usize>,
    /// The lines that ran just before the first difference.
    pub window: Option<&'a [usize]>,
}

/// The indices of the edits that can make a difference on the target.
pub fn likeliest_first(
    edits: &[Edit],
    survey: &Survey,
    Hints { crash, window }: Hints,
) -> Vec<usize> {
    let suspicion = suspicion(survey);
    let weight = |line: &usize| {
        let is_far = crash.is_some_and(|crash| crash.abs_diff(*line) > NEAR_CRASH)
            || window.is_some_and(|window| !window.contains(line));
        let elsewhere =
            ELSEWHERE_WEIGHT * f32::from(i8::from(is_far) - i8::from(crash == Some(*line)));
        match suspicion.get(line) {
            Some(suspicion) => Some(COVERAGE_WEIGHT * (1.0 - suspicion) + elsewhere),
            None => (!survey.lines.contains(line)).then_some(elsewhere),
        }
    };
    let weighed = |(index, Edit { rarity, reach }): (usize, &Edit)| {
        let least = reach.iter().filter_map(weight).reduce(f32::min);
        Some((rarity + if reach.is_empty() { 0.0 } else { least? }, index))
    };
    let mut all: Vec<_> = edits.iter().enumerate().filter_map(weighed).collect();
    all.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    all.into_iter().map(|(_, index)| index).collect()
}
