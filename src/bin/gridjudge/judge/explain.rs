//! From the smallest failure to its cause, or to the honest statement that none is known.

use gridjudge::internal::{Lesson, Text, text};

use super::bench::{Bench, Patience, Runner};
use super::compare::Comparison;
use super::cores::{self, WANTED};
use super::error::Result;
use super::input::Input;
use super::limits::{ROOMY_STACK, Runtime};
use super::process::{Ending, MB};
use super::report::{Cause, Counterexample};
use super::suite::Suite;
use super::system::{Crash, Exit};
use super::trace::Trace;
use super::trial::{Fault, Trial};
use super::{clues, diagnose, lessons};

/// Gives the solution built with sanitizers, where there is such a thing. It may have to wait.
pub type Sanitized<'a> = &'a dyn Fn() -> Option<Box<dyn Runner + 'a>>;

/// `known` is a cause that the search has already established. A failure with an `origin` is the
/// user's own, and is not swapped for one that is easier to explain.
pub fn explain(
    bench: &Bench,
    suite: &Suite,
    sanitized: Sanitized,
    mut failure: Trial,
    origin: Option<String>,
    known: Option<Cause>,
) -> Result<(Counterexample, Option<Cause>)> {
    let mut cause = known;
    if cause.is_none() {
        let stack = native_stack(bench, sanitized, &mut failure)?;
        cause = diagnose::behind(bench, &failure)?.or(stack);
    }
    if cause.is_none() {
        cause = of_any_problem(bench, &failure)?;
    }
    if cause.is_none()
        && origin.is_none()
        && let Some((other, named)) = diagnose::beside(bench, suite, &failure)?
    {
        (failure, cause) = (other, Some(named));
    }

    let mut trace = Trace::read(&failure.run.errors)
        .filter(|trace| trace.line.is_some() || !failure.run.succeeded());
    // A named mistake explains a wrong answer well enough not to wait for a second build.
    let is_crash = matches!(failure.fault, Some(Fault::Crash(_) | Fault::StackOverflow));
    let is_settled = cause.as_ref().is_some_and(|cause| cause.is_modelled || !failure.failed());
    if is_crash || (!is_settled && (failure.input.is_tiny() || !failure.ran_away())) {
        trace = sanitize(bench, sanitized, &failure)?.or(trace);
    }

    let is_vague = cause.as_ref().is_none_or(|cause| cause.lesson.id == lessons::ENDLESS_LOOP.id);
    // Beside a sanitizer's finding, what the inputs happen to share would only mislead.
    let is_vague = is_vague && !trace.as_ref().is_some_and(|trace| trace.is_from_sanitizer);
    let needs = if is_vague && (failure.input.is_tiny() || !failure.ran_away()) {
        clues::needs(bench, &failure)?
    } else {
        None
    };
    let says_only_exit_code =
        trace.is_some() && matches!(failure.run.ending, Ending::Exited(Exit::Code(_)));
    let last = failure.input.cases.len() - 1;
    let counterexample = Counterexample {
        expected: bench.problem.info.site.output(&failure.input.answers),
        case: if failure.run.succeeded() { failure.wrong_case() } else { last },
        symptom: failure.symptom(bench.limits).filter(|_| !says_only_exit_code),
        input: failure.input,
        actual: failure.run.output,
        cost: failure.run.cost,
        trace,
        needs,
        origin,
        saved: None,
    };
    Ok((counterexample, cause))
}

fn found(lesson: Lesson, evidence: Text) -> Option<Cause> {
    Some(Cause { lesson, evidence, is_modelled: false })
}

fn sanitize(bench: &Bench, sanitized: Sanitized, failure: &Trial) -> Result<Option<Trace>> {
    let Some(runner) = sanitized() else { return Ok(None) };
    // The sanitizers' larger frames must not overflow a stack that the real build does not.
    let stack = if failure.fault == Some(Fault::StackOverflow) {
        bench.limits.stack.min(8 * MB)
    } else {
        ROOMY_STACK
    };
    let trial = bench.experiment(Some(&*runner), &failure.input, stack)?;
    Ok(Trace::read(&trial.run.errors).map(|trace| Trace { is_from_sanitizer: true, ..trace }))
}

/// On Unix a native stack overflow is just another bad access. Tells them apart, and renames the
/// fault if it is one. Gives the cause if more stack cures it.
fn native_stack(bench: &Bench, sanitized: Sanitized, failure: &mut Trial) -> Result<Option<Cause>> {
    let is_bad_access = failure.run.ending == Ending::Exited(Exit::Crash(Crash::BadAccess));
    if bench.runtime != Runtime::Native
        || !(is_bad_access || failure.fault == Some(Fault::StackOverflow))
    {
        return Ok(None);
    }
    let roomy = bench.experiment(None, &failure.input, ROOMY_STACK)?;
    // An access out of bounds may come and go with the layout of memory, so ask a second witness.
    let is_overflow = match sanitized() {
        _ if !is_bad_access => true,
        Some(runner) => {
            let stack = if roomy.run.succeeded() { bench.limits.stack } else { ROOMY_STACK };
            let trace =
                Trace::read(&bench.experiment(Some(&*runner), &failure.input, stack)?.run.errors);
            trace.is_some_and(|trace| trace.is_stack_overflow())
        }
        None => {
            roomy.fault.is_none()
                && bench.limits.stack < ROOMY_STACK
                && bench.experiment(None, &failure.input, ROOMY_STACK)?.fault.is_none()
        }
    };
    if !is_overflow {
        return Ok(None);
    }
    failure.fault = Some(Fault::StackOverflow);
    let (small, large, site) =
        (bench.limits.stack / MB, ROOMY_STACK / MB, bench.problem.info.site.name);
    let evidence = text!(
        "It crashes with the {small} MB of stack that {site} gives, and runs to its end with {large} MB.",
        "{site}의 스택 {small} MB에서는 죽고, {large} MB를 주면 끝까지 실행됩니다."
    );
    Ok(found(lessons::STACK_OVERFLOW, evidence).filter(|_| roomy.run.succeeded()))
}

fn of_any_problem(bench: &Bench, failure: &Trial) -> Result<Option<Cause>> {
    if let Some(Fault::Flawed(flaw)) = failure.fault {
        let files = bench.tally().files;
        let evidence = text!(
            "Apart from that, its answers were right on {files} inputs.",
            "출력 방식만 빼면 입력 {files}개에서 답이 맞았습니다."
        );
        return Ok(found(lessons::of_flaw(flaw, bench.problem.info.site), evidence));
    }
    if needs_earlier_case(bench, failure)? {
        let evidence = text!(
            "Each of these cases is answered correctly in a file of its own; only together do they fail.",
            "이 케이스들은 하나씩 따로 넣으면 모두 맞고, 이어서 넣을 때만 틀립니다."
        );
        return Ok(found(lessons::STATE_LEFT_OVER, evidence));
    }
    let never_ends = matches!(failure.run.ending, Ending::OutOfTime | Ending::TooMuchOutput)
        || failure.fault == Some(Fault::StackOverflow);
    // Windows cannot be asked whether more stack would do, so there a large local array looks the same.
    let may_be_array = failure.run.ending == Ending::Exited(Exit::Crash(Crash::StackOverflow));
    if never_ends && failure.input.is_tiny() && !may_be_array {
        let evidence = text!(
            "It does not finish on an input this small, so making it faster will not help.",
            "이렇게 작은 입력에서도 끝나지 않으니, 속도의 문제가 아닙니다."
        );
        return Ok(found(lessons::ENDLESS_LOOP, evidence));
    }
    let evidence = text!(
        "The run ended with a stack overflow on this input, and not on smaller ones.",
        "이 입력에서는 스택 오버플로로 끝났고, 더 작은 입력에서는 그렇지 않았습니다."
    );
    Ok(found(lessons::STACK_OVERFLOW, evidence)
        .filter(|_| failure.fault == Some(Fault::StackOverflow)))
}

/// Whether each case passes alone. Too many cases to be a shrunk file prove nothing, nor does a
/// solution that stops after its first, nor time and memory, which add up.
fn needs_earlier_case(bench: &Bench, failure: &Trial) -> Result<bool> {
    let stops_early = failure.run.succeeded()
        && matches!(failure.comparison, Comparison::Wrong { is_answered: false, .. });
    if !(2..=5).contains(&failure.input.cases.len())
        || stops_early
        || (failure.ran_away() && !failure.input.is_small())
    {
        return Ok(false);
    }
    let alone = cores::map(&failure.input.cases, |case| {
        match Input::fair(bench.problem, vec![case.clone()]) {
            Some(input) => {
                bench.attempt(input, Patience::Limit, WANTED).map(|trial| !trial.failed())
            }
            None => Ok(false),
        }
    });
    let each_passes = alone.into_iter().collect::<Result<Vec<_>>>()?.iter().all(|&passes| passes);
    // A solution that fails at random would look the same, once.
    Ok(each_passes
        && (failure.ran_away()
            || bench.attempt(failure.input.clone(), Patience::Limit, WANTED)?.failed()))
}
