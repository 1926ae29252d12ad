//! Inputs that the search has not tried, chosen to put a suspected mistake to the test.

use std::collections::HashSet;

use kit::Outcome;
use kit::puzzle::{AnyMistake, Case};

use super::models::Models;
use crate::interface::Result;
use crate::shrink::{piece_count, shrink_by_model};
use crate::suite::low_files;
use crate::trial::{Input, Trial, filter_map};
use crate::tuning::{
    CONTROL_INPUTS, DECISIVE_FILE_CASES, DECISIVE_FILES, EXPOSING_FILE_CASES, EXPOSING_INPUTS,
    HANGING_EXPOSING_INPUTS, LEAST_EVIDENCE, NEIGHBOURS, ROUGH_INPUTS, SHRINKS_PER_INPUT,
    SHRUNK_EXPOSING_INPUTS, Seed,
};

type File = Vec<Case>;

/// What the fresh inputs are like.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// As the generators make them. Only an exact model of the solution survives these.
    Generated,
    /// Shrunk to what the mistake needs. A solution that has the mistake in another form, or has
    /// another beside it, survives these as well.
    Shrunk,
}

/// Files on which `suspect` goes wrong.
pub fn exposing(models: &Models, suspect: AnyMistake, form: Form, failure: &Trial) -> Vec<File> {
    // A hang or a crash hides the rest of its file, and a hang takes long.
    let is_lone =
        failure.input.cases.len() == 1 && (form == Form::Shrunk || !failure.run.succeeded());
    let count = if is_lone { 1 } else { EXPOSING_FILE_CASES };
    let is_exposing = |cases: &[Case]| models.exposes(suspect, cases);
    let (host, files) =
        (models.tester.host, low_files(models.tester.problem, Seed::Exposing, count));
    let found = filter_map(host, files, |cases| is_exposing(&cases).then_some(cases));
    let wanted = match form {
        _ if failure.ran_away() => HANGING_EXPOSING_INPUTS,
        Form::Generated => EXPOSING_INPUTS,
        Form::Shrunk => SHRUNK_EXPOSING_INPUTS,
    };
    if form == Form::Generated {
        return found.take(wanted).collect();
    }
    let mut seen = HashSet::new();
    let shrunk = filter_map(host, found.take(SHRINKS_PER_INPUT * wanted), |cases| {
        Some(with_fewest_pieces(cases, is_exposing))
    });
    let mut files: Vec<_> =
        shrunk.filter(|cases| seen.insert(models.puzzle.input(cases))).collect();
    files.sort_by_cached_key(|cases| piece_count(cases));
    files.truncate(wanted);
    files
}

/// Files, as the generators make them, on which `suspect` goes wrong and ends.
pub fn ordinary(models: &Models, suspect: AnyMistake) -> Vec<File> {
    let ends = |cases: &[Case]| !suspect.predict(cases).contains(&Outcome::Endless);
    let files = low_files(models.tester.problem, Seed::Exposing, 1);
    let serves = |cases: File| (models.exposes(suspect, &cases) && ends(&cases)).then_some(cases);
    filter_map(models.tester.host, files, serves).take(ROUGH_INPUTS).collect()
}

/// Files on which `suspect` is right. The best are near misses, one step from an exposing file.
pub fn controls(models: &Models, suspect: AnyMistake, form: Form, exposing: &[File]) -> Vec<File> {
    let puzzle = models.puzzle;
    let is_control = |cases: &File| !suspect.shows_on(cases) && puzzle.is_fair(cases);
    // A program that nearly always prints the same must not pass on controls with that answer.
    let wrong: Vec<_> = exposing.iter().filter_map(|cases| suspect.predict(cases).pop()).collect();
    let usual = wrong.iter().max_by_key(|&one| wrong.iter().filter(|&other| one == other).count());
    let is_hard_to_guess = |cases: &[Case]| {
        let answer = puzzle.answer(&cases[0]);
        answer.tokens().any(|token| token != "0") && usual != Some(&Outcome::Answer(answer))
    };
    let near_miss = |cases: &File| {
        let near =
            cases.last()?.shrink().take(NEIGHBOURS).map(|case| vec![case]).filter(is_control);
        near.max_by_key(|cases| (is_hard_to_guess(cases), piece_count(cases)))
    };

    let mut seen = HashSet::new();
    let mut is_new = |cases: &File| seen.insert(puzzle.input(cases));
    let most_near = if form == Form::Generated { LEAST_EVIDENCE } else { CONTROL_INPUTS };
    let near: Vec<_> =
        exposing.iter().filter_map(near_miss).take(most_near).filter(&mut is_new).collect();
    let any = || low_files(models.tester.problem, Seed::Controls, 1).filter(is_control);
    let lacking =
        LEAST_EVIDENCE.saturating_sub(near.iter().filter(|cases| is_hard_to_guess(cases)).count());
    let hard: Vec<_> =
        any().filter(|cases| is_hard_to_guess(cases)).take(lacking).filter(&mut is_new).collect();
    hard.into_iter().chain(near).chain(any().filter(is_new)).take(CONTROL_INPUTS).collect()
}

/// An input on which two mistakes predict runs that can be told apart.
pub fn decisive(models: &Models, pair: [AnyMistake; 2], form: Form) -> Result<Option<Input>> {
    let problem = models.tester.problem;
    let is_decisive = |cases: &[Case]| {
        let [one, other] = pair.map(|mistake| mistake.predict(cases));
        let end_alike =
            one.last() == other.last() && !matches!(one.last(), Some(Outcome::Answer(_)));
        one != other
            && !end_alike
            && !models.is_undefined(&one)
            && !models.is_undefined(&other)
            && models.puzzle.is_fair(cases)
    };
    let files = low_files(problem, Seed::Decisive, DECISIVE_FILE_CASES).take(DECISIVE_FILES);
    match filter_map(models.tester.host, files, |cases| is_decisive(&cases).then_some(cases)).next()
    {
        Some(cases) if form == Form::Shrunk => {
            Input::fair(problem, with_fewest_pieces(cases, is_decisive))
        }
        Some(cases) => Input::fair(problem, cases),
        None => Ok(None),
    }
}

fn with_fewest_pieces(cases: File, still_serves: impl Fn(&[Case]) -> bool) -> File {
    shrink_by_model(cases, |now, next| piece_count(next) < piece_count(now) && still_serves(next))
}
