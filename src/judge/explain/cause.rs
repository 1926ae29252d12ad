//! The order in which explanations are tried, and the counterexample that carries them.

use super::models::Models;
use super::{clues, diagnose, generic, lessons, stack, symptom};
use crate::judge::interface::{Ending, Exit, Mismatch, Result, Trace, Variant};
use crate::judge::report::{Cause, Counterexample};
use crate::judge::suite::Suite;
use crate::judge::trial::{Fault, Tester, Trial};
use crate::judge::tuning::{ROOMY_STACK, SANITIZED_STACK};

/// `cause` is one that the search has already established. A failure with an `origin` is the
/// user's own, and is not swapped for one that is easier to explain.
pub fn explain(
    tester: &Tester,
    suite: &Suite,
    mut failure: Trial,
    origin: Option<String>,
    mut cause: Option<Cause>,
) -> Result<(Counterexample, Option<Cause>)> {
    let models = Models::of(tester);
    if cause.is_none() {
        cause = stack::probe(tester, &mut failure)?;
        if let Some(models) = &models {
            cause = diagnose::behind(models, &failure)?.or(cause);
        }
    }
    if cause.is_none() {
        cause = generic::cause(tester, &failure)?;
    }
    if let (None, None, Some(models)) = (&cause, &origin, &models)
        && let Some((other, named)) = diagnose::beside(models, suite, &failure)?
    {
        (failure, cause) = (other, Some(named));
    }

    // More runs like a time-out on a large input would take long, and say little.
    let is_quick = failure.input.is_tiny() || !failure.ran_away();
    let mut trace = tester.solution.runner.trace(&failure.run);
    trace.take_if(|trace| trace.line.is_none() && failure.run.succeeded());
    // A named mistake explains a wrong answer well enough not to wait for a second build.
    let is_crash = matches!(failure.fault, Some(Fault::Crash(_) | Fault::StackOverflow));
    let is_settled = cause.as_ref().is_some_and(|cause| cause.is_modelled || !failure.failed());
    if is_crash || (!is_settled && is_quick) {
        trace = sanitize(tester, &failure)?.or(trace);
    }

    let is_vague = cause.as_ref().is_none_or(|cause| cause.lesson.id == lessons::ENDLESS_LOOP.id);
    // Beside a sanitizer's finding, what the inputs happen to share would only mislead.
    let is_found = trace.as_ref().is_some_and(|trace| trace.is_from_sanitizer);
    let clue = match &models {
        Some(models) if is_vague && is_quick && !is_found => clues::find(models, &failure)?,
        _ => None,
    };
    Ok((Counterexample { clue, origin, ..counterexample(tester, failure, trace) }, cause))
}

fn sanitize(tester: &Tester, failure: &Trial) -> Result<Option<Trace>> {
    let Some(runner) = tester.solution.rebuilder.rebuild(Variant::Sanitized) else {
        return Ok(None);
    };
    // The sanitizers' larger frames must not overflow a stack that the real build does not.
    let stack = if failure.fault == Some(Fault::StackOverflow) {
        tester.limits.stack.min(SANITIZED_STACK)
    } else {
        ROOMY_STACK
    };
    let trial = tester.experiment(&*runner, &failure.input, stack)?;
    Ok(runner.trace(&trial.run).map(|trace| Trace { is_from_sanitizer: true, ..trace }))
}

fn counterexample(tester: &Tester, failure: Trial, trace: Option<Trace>) -> Counterexample {
    let (site, answers) = (tester.problem.profile().site, &failure.input.answers);
    let case = if failure.run.succeeded() { failure.wrong_case() } else { answers.len() - 1 };
    let says_only_exit_code =
        trace.is_some() && matches!(failure.run.ending, Ending::Exited(Exit::Code(_)));
    Counterexample {
        expected: site.output(answers),
        case,
        mismatch: Mismatch::of(site, answers, &failure.run.output, case),
        symptom: symptom::of(&failure, tester.limits).filter(|_| !says_only_exit_code),
        input: failure.input,
        actual: failure.run.output,
        cost: failure.run.cost,
        trace,
        clue: None,
        origin: None,
        saved: None,
    }
}
