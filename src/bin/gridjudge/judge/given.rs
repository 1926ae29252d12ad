//! Judging on the user's own inputs, in place of the search.

use std::iter::once;

use gridjudge::internal::text;

use super::error::Result;
use super::input::Input;
use super::report::Warning;
use super::saved::Shelf;
use super::search::Search;
use super::trial::{Fault, Trial};

#[derive(Clone, Debug)]
pub struct Given {
    pub name: String,
    pub input: Input,
}

/// Each of the inputs that fails, by name and shrunk.
pub fn failures(search: &Search) -> Result<Vec<(String, Trial)>> {
    let mut failures = Vec::new();
    for Given { name, input } in &search.options.given {
        failures.extend(search.through(once(input.clone()))?.map(|trial| (name.clone(), trial)));
    }
    let is_slow = |trial: &Trial| trial.fault == Some(Fault::Time) && !trial.input.is_small();
    if failures.first().is_some_and(|(_, trial)| is_slow(trial)) {
        // Only for the name of the cause: the probes' own inputs decide nothing here.
        search.slowdowns()?;
    }
    Ok(failures)
}

/// A report has one counterexample, so a later failure is saved and pointed to.
pub fn fails_too(shelf: &Shelf, name: &str, trial: &Trial, expected: &str) -> Option<Warning> {
    let verdict = trial.fault.as_ref()?.verdict().name();
    let saved = shelf.save(&trial.input.text, expected).ok().map(|path| {
        let path = path.display();
        text!(" Its shrunk copy is {path}.", " 줄인 입력: {path}")
    });
    let saved = saved.unwrap_or_default();
    let message = text!(
        "{name} fails too ({verdict}).{saved}",
        "{name}에서도 실패합니다({verdict}).{saved}"; verdict, saved
    );
    Some(Warning { id: "input_fails_too", message })
}
