//! Judging on the user's own inputs, in place of the search.

use super::options::Given;
use super::slowdown;
use super::state::Search;
use crate::interface::{NEVER, Result};
use crate::report::OtherFailure;
use crate::trial::{Fault, TimeBudget, Trial, lock};

/// Tries every input, and gives the first failure, shrunk. The later ones go to the outcome.
pub fn run(search: &Search) -> Result<Option<Trial>> {
    let mut first = None;
    for Given { name, input } in &search.options.given {
        // Nothing is shrunk until the file itself is known to fail.
        let brief = search.tester.attempt(input.clone(), TimeBudget::Brief, NEVER)?;
        let trial = search.confirm_hang(search.remeasure(brief)?)?;
        search.count_input();
        let Some(failure) = search.settle(trial)? else { continue };
        let (mut outcome, origin) = (lock(&search.outcome), name.clone());
        if first.is_none() {
            (first, outcome.origin) = (Some(failure), Some(origin));
        } else {
            let (verdict, input) = (failure.verdict(), failure.input);
            outcome.other_failures.push(OtherFailure { origin, verdict, input });
        }
    }
    let is_slow = |trial: &Trial| trial.fault == Some(Fault::Time) && !trial.input.is_small();
    if first.as_ref().is_some_and(is_slow) {
        // Only for the name of the cause: the slowdowns' own inputs decide nothing here.
        slowdown::run(search)?;
    }
    Ok(first)
}
