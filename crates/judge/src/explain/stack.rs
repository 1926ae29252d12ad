//! Telling a compiled program's stack overflow from any other bad access, which on Unix look alike.

use kit::{MB, text};

use super::lessons;
use crate::interface::{Caps, Crash, Ending, Exit, Result, TraceKind, Variant};
use crate::report::Cause;
use crate::trial::{Fault, Tester, Trial};
use crate::tuning::ROOMY_STACK;

/// Renames the fault if it is a stack overflow, and gives the cause if more stack cures it.
pub fn probe(tester: &Tester, failure: &mut Trial) -> Result<Option<Cause>> {
    let is_bad_access = failure.run.ending == Ending::Exited(Exit::Crash(Crash::BadAccess));
    let may_be_overflow = is_bad_access || failure.fault == Some(Fault::StackOverflow);
    if !tester.solution.environment.is_unchecked || !may_be_overflow {
        return Ok(None);
    }
    let roomy = tester.experiment(
        tester.solution.runner,
        &failure.input,
        with_stack(tester, ROOMY_STACK),
    )?;
    if is_bad_access && !is_overflow(tester, &roomy)? {
        return Ok(None);
    }
    failure.fault = Some(Fault::StackOverflow);
    let (small, large) = (tester.limits.stack / MB, ROOMY_STACK / MB);
    let site = tester.problem.profile().site.name;
    let evidence = text!(
        "It crashes with the {small} MB of stack that {site} gives, and runs to its end with {large} MB.",
        "{site}의 스택 {small} MB에서는 죽고, {large} MB를 주면 끝까지 실행됩니다."
    );
    Ok(roomy.run.succeeded().then(|| Cause::probed(lessons::STACK_OVERFLOW, evidence)))
}

/// An access out of bounds may come and go with the layout of memory, so one run with more stack
/// proves nothing. The sanitizer decides, or else a second such run.
fn is_overflow(tester: &Tester, roomy: &Trial) -> Result<bool> {
    let (solution, input) = (tester.solution, &roomy.input);
    let Some(runner) = solution.rebuilder.rebuild(Variant::Sanitized) else {
        return Ok(roomy.fault.is_none()
            && tester.limits.stack < ROOMY_STACK
            && tester
                .experiment(solution.runner, input, with_stack(tester, ROOMY_STACK))?
                .fault
                .is_none());
    };
    let stack = if roomy.run.succeeded() { tester.limits.stack } else { ROOMY_STACK };
    let trace = runner.trace(&tester.experiment(&*runner, input, with_stack(tester, stack))?.run);
    Ok(trace.is_some_and(|trace| trace.kind == TraceKind::StackOverflow))
}

fn with_stack(tester: &Tester, stack: u64) -> Caps {
    Caps { stack, ..tester.experiment_caps() }
}
