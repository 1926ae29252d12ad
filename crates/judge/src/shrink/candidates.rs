//! The files that are one step simpler than a given one.

use kit::puzzle::Case;
use kit::puzzle::shrink::without_runs;

use crate::tuning::{NEIGHBOURS, PAIRED_NEIGHBOURS};

/// Files with fewer cases, then files with one case simpler. `suspect` is the case that went wrong.
pub fn simpler(cases: &[Case], suspect: usize) -> impl Iterator<Item = Vec<Case>> + '_ {
    let guesses = [suspect..suspect + 1, suspect.saturating_sub(1)..suspect + 1, 0..suspect + 1];
    let fewer =
        guesses.into_iter().map(|range| cases[range].to_vec()).chain(without_runs(cases.to_vec()));
    let each_simpler = (0..cases.len()).rev().flat_map(move |index| {
        cases[index]
            .shrink()
            .map(move |case| [&cases[..index], &[case], &cases[index + 1..]].concat())
    });
    // What one case leaves over for the next may need both to get smaller at once.
    let smaller = |case: &Case| {
        let count = case.token_count();
        case.shrink()
            .take(NEIGHBOURS)
            .filter(|other| other.token_count() < count)
            .take(PAIRED_NEIGHBOURS)
            .collect::<Vec<_>>()
    };
    let both_smaller = (cases.len() == 2).then_some(cases).into_iter().flat_map(move |pair| {
        let seconds = smaller(&pair[1]);
        smaller(&pair[0]).into_iter().flat_map(move |first| {
            seconds.clone().into_iter().map(move |second| vec![first.clone(), second])
        })
    });
    fewer
        .filter(|fewer| (1..cases.len()).contains(&fewer.len()))
        .chain(each_simpler)
        .chain(both_smaller)
}
