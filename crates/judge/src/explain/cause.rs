//! The order in which explanations are tried, and the counterexample that carries them.

use super::models::Models;
use super::sanitizer::Sanitized;
use super::{behaviour, clues, diagnose, generic, runaway, sanitizer, stack, symptom};
use crate::interface::{
    Ending, Exit, Legality, Mismatch, Problem, Provenance, Result, Trace, TraceKind, Warning,
};
use crate::report::{Cause, Clue, Counterexample, Finding, Misbehaviour, Report};
use crate::suite::Suite;
use crate::trial::{Fault, Input, Tester, Trial};
use crate::tuning::KEPT_FAILURES;

/// All that can be said of a failure.
pub struct Explanation {
    /// It may have been swapped for one that is easier to explain.
    failure: Trial,
    pub cause: Option<Cause>,
    pub misbehaviour: Option<Misbehaviour>,
    pub clue: Option<Clue>,
    pub warnings: Vec<Warning>,
}

/// `cause` is one that the search has already established. A failure with an `origin` is the
/// user's own, and is not swapped.
pub fn explain(
    tester: &Tester,
    suite: &Suite,
    failure: Trial,
    origin: Option<String>,
    cause: Option<Cause>,
) -> Result<(Counterexample, Explanation)> {
    let models = Models::of(tester);
    let mut found =
        Explanation { failure, cause, misbehaviour: None, clue: None, warnings: Vec::new() };
    if found.cause.is_none() {
        found.find_cause(tester, suite, models.as_ref(), origin.is_none())?;
    }
    let Explanation { failure, cause, misbehaviour, clue, warnings } = &mut found;

    // More runs like a time-out on a large input would take long, and say little.
    let is_quick = failure.input.is_tiny() || !failure.ran_away();
    let mut trace = failure.endless_loop.clone().or(tester.solution.runner.trace(&failure.run));
    trace.take_if(|trace| trace.line.is_none() && failure.run.succeeded());
    // A named mistake explains a wrong answer well enough not to wait for a second build.
    let is_crash = matches!(failure.fault, Some(Fault::Crash(_) | Fault::StackOverflow));
    let is_settled = cause.as_ref().is_some_and(|cause| cause.is_modelled || !failure.failed());
    if is_crash || (!is_settled && is_quick) {
        match sanitizer::examine(tester, failure)? {
            Some(Sanitized::Explains(finding)) => trace = Some(finding),
            Some(Sanitized::Aside(warning)) => warnings.push(warning),
            None => {}
        }
    }

    let is_vague = cause.as_ref().is_none_or(runaway::is_vague);
    // Small inputs pass a solution that is only slow, whatever happens in them.
    let may_be_slow =
        failure.ran_away() && failure.endless_loop.is_none() && tester.has_false_alarms();
    *clue = match &models {
        Some(models) if is_vague && is_quick && !may_be_slow && misbehaviour.is_none() => {
            clues::find(models, failure)?
        }
        _ => None,
    };
    let mut counterexample = Counterexample { origin, ..counterexample(tester, failure, trace) };
    complete(&mut counterexample, failure, tester.problem)?;
    Ok((counterexample, found))
}

/// The counterexample, and a modelled cause that is no guess. It takes no second build.
pub fn explain_briefly(tester: &Tester, failure: &Trial) -> Result<Report> {
    let trace = failure.endless_loop.clone().or(tester.solution.runner.trace(&failure.run));
    let mut found = counterexample(tester, failure, trace.filter(|_| !failure.run.succeeded()));
    complete(&mut found, failure, tester.problem)?;
    let cause = Models::of(tester).map(|models| diagnose::behind(&models, failure)).transpose()?;
    let mut report = Report { counterexample: Some(found), ..Report::of(failure.verdict()) };
    report.findings.extend(cause.flatten().filter(|cause| !cause.is_guess).map(Finding::Cause));
    Ok(report)
}

/// Adds what only the problem can say.
fn complete(found: &mut Counterexample, failure: &Trial, problem: &dyn Problem) -> Result<()> {
    let (cases, answers) = (&failure.input.cases, &failure.input.answers);
    let Provenance { test, unshrunk, .. } = problem.provenance(&cases[0]);
    found.origin = found.origin.take().or(test);
    if failure.fault == Some(Fault::Wrong) {
        found.remark = problem.remark(cases, answers, &failure.run.output)?;
    }
    if problem.profile().legality == Legality::Unchecked {
        found.others.clear();
        if let Some(unshrunk) = unshrunk {
            found.unshrunk = Input::fair(problem, vec![unshrunk])?;
        }
    }
    Ok(())
}

impl Explanation {
    pub fn may_shrink_further(&self) -> bool {
        self.failure.may_shrink_further
    }

    /// `trace` is the counterexample's.
    pub fn findings(&self, trace: Option<&Trace>) -> impl Iterator<Item = Finding> + use<> {
        // An endless loop is no crash, and its line is where its cause was seen.
        let is_loop = |trace: &&Trace| trace.kind == TraceKind::EndlessLoop;
        let line = trace.filter(is_loop).and_then(|trace| trace.line);
        [
            trace.filter(|trace| !is_loop(trace)).cloned().map(Finding::Crash),
            self.cause.clone().map(|cause| Finding::Cause(Cause { line, ..cause })),
            self.misbehaviour.clone().map(Finding::Misbehaviour),
            self.clue.clone().map(Finding::Clue),
        ]
        .into_iter()
        .flatten()
    }

    fn find_cause(
        &mut self,
        tester: &Tester,
        suite: &Suite,
        models: Option<&Models>,
        may_swap: bool,
    ) -> Result<()> {
        let failure = &mut self.failure;
        let anywhere = |warning| Misbehaviour { warning, line: None };
        self.misbehaviour = behaviour::missing_module(tester, failure).map(anywhere);
        if self.misbehaviour.is_none() && behaviour::ignores_input(tester, failure)? {
            let line = tester.solution.rebuilder.pasted_input();
            self.misbehaviour =
                Some(Misbehaviour { warning: behaviour::input_not_read(failure, line), line });
        }
        if self.misbehaviour.is_none() {
            self.misbehaviour = behaviour::no_output(tester, failure)?.map(anywhere);
        }
        if self.misbehaviour.is_some() {
            return Ok(());
        }
        let overflow = stack::probe(tester, failure)?;
        let modelled = models.map(|models| diagnose::behind(models, failure)).transpose()?;
        self.cause = modelled.flatten().or(overflow);
        if self.cause.is_none() {
            self.misbehaviour = behaviour::variation(tester, failure)?.map(anywhere);
        }
        if self.cause.is_some() || self.misbehaviour.is_some() {
            return Ok(());
        }
        self.cause = generic::cause(tester, failure)?;
        if self.cause.is_none() {
            self.cause = runaway::cause(tester, failure)?;
        }
        if let (None, true, Some(models)) = (&self.cause, may_swap, models)
            && let Some((other, named)) = diagnose::beside(models, suite, failure)?
        {
            (*failure, self.cause) = (other, Some(named));
        }
        Ok(())
    }
}

fn counterexample(tester: &Tester, failure: &Trial, trace: Option<Trace>) -> Counterexample {
    debug_assert!(!failure.is_warm, "only a fresh run is reported");
    let (site, answers) = (tester.problem.profile().site, &failure.input.answers);
    let case = if failure.run.succeeded() { failure.wrong_case() } else { answers.len() - 1 };
    let says_only_exit_code =
        trace.is_some() && matches!(failure.run.ending, Ending::Exited(Exit::Code(_)));
    let errors = &failure.run.errors;
    let crash = tester.solution.runner.trace(&failure.run).filter(|_| !failure.run.succeeded());
    Counterexample {
        expected: site.output(answers),
        case,
        mismatch: Mismatch::of(site, answers, &failure.run.output, case),
        symptom: symptom::of(failure, tester.limits).filter(|_| !says_only_exit_code),
        input: failure.input.clone(),
        actual: failure.run.output.clone(),
        errors: errors.clone(),
        prints: crash.and_then(|crash| errors.get(..crash.start)).unwrap_or(errors).into(),
        cost: failure.run.cost,
        trace,
        origin: None,
        remark: None,
        unshrunk: None,
        saved: None,
        others: other_failures(tester),
        is_quick: failure.input.is_small() || !failure.never_ended(),
    }
}

/// The last that were met, which are the smallest.
fn other_failures(tester: &Tester) -> Vec<Input> {
    let failures = tester.small_trials().into_iter().rev().filter(Trial::failed);
    failures.map(|trial| trial.input).take(KEPT_FAILURES).collect()
}
