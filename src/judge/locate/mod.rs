//! From a counterexample into the solution's own source.
//!
//! ```text
//! context   the time that is left, and what every step needs
//! survey    small inputs, each with whether it passes and which lines it runs
//! coverage  how much each line has to do with failing
//! mirror    the first moment at which a variable leaves the true state
//! edits     a small edit, or two, with which every input passes
//! ```

mod context;
mod coverage;
mod edits;
mod mirror;
mod survey;

pub use context::Context;
use survey::Survey;

use super::explain::Models;
use super::interface::{NEVER, Result, Source};
use super::report::{Cause, Report};
use super::trial::map_all;

pub fn locate(context: &Context, source: &dyn Source, report: &mut Report) -> Result<()> {
    let Some(found) = &report.counterexample else { return Ok(()) };
    let Some(probed) = source.probed()? else { return Ok(()) };
    // A true fix need not pass an illegal input.
    let legal = found.unshrunk.as_ref().unwrap_or(&found.input);
    let known: Vec<_> = [legal].into_iter().chain(&found.others).cloned().collect();
    let Some(survey) = Survey::take(context, &*probed, known, report.verdict)? else {
        return Ok(());
    };
    let pointers = &mut report.pointers;
    pointers.suspect_lines = coverage::suspect_lines(&survey);
    if survey.target().input.text == found.input.text {
        pointers.difference = mirror::first_difference(context, source, &*probed, &survey)?;
    }
    drop(probed);

    let crash = found.trace.as_ref().and_then(|trace| trace.line);
    let window = pointers.difference.as_ref().map(|difference| &difference.lines[..]);
    let outcome = edits::search(context, source, &survey, edits::Hints { crash, window })?;
    (pointers.edits_tried, pointers.is_cut_short) = (Some(outcome.tried), outcome.is_cut_short);
    pointers.mending = outcome.mending;
    if pointers.mending.is_some()
        && let Some(cause) = &report.cause
        && !stands_beside_edit(context, cause, &survey)?
    {
        report.cause = None;
    }
    Ok(())
}

/// An edit has been proved, and a modelled cause has not. So that is kept only if it is no guess, and
/// predicts what the solution does on every input of the survey too.
fn stands_beside_edit(context: &Context, cause: &Cause, survey: &Survey) -> Result<bool> {
    let tester = context.tester;
    let Some(models) = Models::of(tester).filter(|_| cause.is_modelled) else { return Ok(true) };
    if cause.is_guess {
        return Ok(false);
    }
    // Each hang would be a wait.
    let ended: Vec<_> =
        survey.samples.iter().filter(|it| it.has_ended && it.input.is_small()).collect();
    let trials = map_all(tester.host, &ended, |sample| tester.recall(sample.input.clone(), NEVER))?;
    let predicts_all =
        |mistake| trials.iter().all(|trial| trial.was_cut_short || models.agrees(mistake, trial));
    Ok(models.puzzle.variants(cause.lesson.id).into_iter().any(predicts_all))
}
