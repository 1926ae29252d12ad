//! What the search of a source adds to the modelled causes and the clue, or takes from them.

use super::context::Context;
use super::coverage::suspicion;
use super::survey::{Sample, Survey};
use super::suspects::Evidence;
use crate::explain::{Models, other_causes};
use crate::interface::{NEVER, Result, Source};
use crate::report::{Cause, Finding, Findings};
use crate::trial::map_all;

/// Whether `sample` is one on which the solution would fail for this `cause` alone.
pub fn shows<'a>(context: &Context, cause: Option<&Cause>) -> impl Fn(&Sample) -> bool + use<'a> {
    let modelled = context.tester.problem.puzzle().zip(cause.filter(|cause| cause.is_modelled));
    let mistakes = modelled.map(|(puzzle, cause)| puzzle.variants(cause.lesson.id));
    move |sample| {
        let mistakes = mistakes.as_ref().filter(|_| sample.input.suits_models());
        mistakes.is_none_or(|all| all.iter().any(|it| it.shows_on(&sample.input.cases)))
    }
}

/// Where no edit mends everything: names the other mistakes, and ties each to its likeliest line.
pub fn complete(
    context: &Context,
    source: &dyn Source,
    survey: &Survey,
    evidence: &Evidence,
    findings: &mut Findings,
) -> Result<()> {
    let Some(models) = Models::of(context.tester) else { return Ok(()) };
    let known = findings.cause().map(|cause| cause.lesson.id);
    if findings.cause().is_none_or(|cause| cause.is_guess) && !survey.may_hang {
        findings.extend(
            other_causes(&models, context.suite, known)?.into_iter().map(Finding::OtherCause),
        );
    }
    findings.retain(|finding| {
        // The first difference is on the counterexample, which may not show another cause.
        let window = evidence.window.clone().filter(|_| matches!(finding, Finding::Cause(_)));
        match finding {
            Finding::Cause(cause) | Finding::OtherCause(cause) if cause.is_modelled => {
                let coverage = suspicion(survey, shows(context, Some(cause)));
                let own = Evidence { coverage, window, ..evidence.clone() };
                cause.suspect = own.guess().map(|line| source.quote(line));
                true
            }
            // The survey may have met a failure that the clue's own test did not.
            Finding::Clue(clue) => {
                for sample in survey.failing().filter(|it| it.has_ended && it.input.suits_models())
                {
                    let facts: Vec<_> =
                        sample.input.cases.iter().flat_map(|it| models.puzzle.facts(it)).collect();
                    clue.facts.retain(|own| facts.iter().any(|fact| fact.0 == *own));
                }
                !clue.facts.is_empty()
            }
            _ => true,
        }
    });
    Ok(())
}

/// An edit has been proved, and a modelled cause has not. So that is kept only if it is no guess, and
/// predicts what the solution does on every input of the survey too.
pub fn stands_beside_edit(context: &Context, cause: &Cause, survey: &Survey) -> Result<bool> {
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
