//! Shrinking against a model, with no solution to run.

use kit::puzzle::Case;

use super::candidates::simpler;

/// Takes simpler files for as long as `is_better(now, candidate)`.
pub fn shrink_by_model(
    mut cases: Vec<Case>,
    is_better: impl Fn(&[Case], &[Case]) -> bool,
) -> Vec<Case> {
    loop {
        let Some(next) = simpler(&cases, 0).find(|candidate| is_better(&cases, candidate)) else {
            return cases;
        };
        cases = next;
    }
}

/// How many tokens other than 0 a file holds: the pieces on a board, or the lines of a list.
pub fn piece_count(cases: &[Case]) -> usize {
    let in_case =
        |case: &Case| case.text().split_whitespace().filter(|&token| token != "0").count();
    cases.iter().map(in_case).sum()
}
