//! What the sanitizers find, and whether that is why the solution fails.
//!
//! They stop at the first undefined behaviour, and many programs have a harmless one, such as a read
//! just past an array whose value is never used. Pointing there would hide the real fault.

use crate::base::text;
use crate::judge::interface::{Caps, NEVER, Result, Runner, Trace, Variant, Warning};
use crate::judge::suite::low_files;
use crate::judge::trial::{Fault, Input, Tester, Trial, map_all};
use crate::judge::tuning::{ROOMY_STACK, SANITIZED_INPUTS, SANITIZED_STACK, SURVEY_INPUTS, Seed};

pub enum Finding {
    Explains(Trace),
    /// Worth mending, though it does not go with the failures.
    Aside(Warning),
}

pub fn examine(tester: &Tester, failure: &Trial) -> Result<Option<Finding>> {
    let Some(runner) = tester.solution.rebuilder.rebuild(Variant::Sanitized) else {
        return Ok(None);
    };
    let Some(trace) = trace_on(tester, &*runner, failure)? else { return Ok(None) };
    let is_crash = matches!(failure.fault, Some(Fault::Crash(_) | Fault::StackOverflow));
    if is_crash || goes_with_failing(tester, &*runner, failure, &trace)? {
        return Ok(Some(Finding::Explains(trace)));
    }
    let what = &trace.headline;
    let place =
        trace.line.map(|line| text!(" on line {line}", "{line}번째 줄에서 ")).unwrap_or_default();
    let message = text!(
        "the sanitizers report undefined behaviour{place} ({what}). Mend it, but it may not be why the solution fails: it does not come and go with the failures.",
        "Sanitizer가 {place}정의되지 않은 동작을 찾았습니다({what}). 고쳐야 하지만, 이 동작이 나오는 입력과 틀리는 입력이 서로 달라서 틀린 원인은 아닐 수 있습니다."; place
    );
    Ok(Some(Finding::Aside(Warning { id: "undefined_behaviour", message })))
}

fn trace_on(tester: &Tester, runner: &dyn Runner, trial: &Trial) -> Result<Option<Trace>> {
    // The sanitizers' larger frames must not overflow a stack that the real build does not.
    let stack = if trial.fault == Some(Fault::StackOverflow) {
        tester.limits.stack.min(SANITIZED_STACK)
    } else {
        ROOMY_STACK
    };
    let run =
        tester.experiment(runner, &trial.input, Caps { stack, ..tester.experiment_caps() })?.run;
    Ok(runner.trace(&run).map(|trace| Trace { is_from_sanitizer: true, ..trace }))
}

/// Whether other failing inputs all have this finding, and some passing one does not.
fn goes_with_failing(
    tester: &Tester,
    runner: &dyn Runner,
    failure: &Trial,
    finding: &Trace,
) -> Result<bool> {
    // Each hang is a wait, so one is held only against passes that are known already.
    let trials = if failure.ran_away() {
        tester.small_trials().into_iter().filter(|trial| !trial.failed()).collect()
    } else {
        let fresh = Input::all_fair(tester.problem, low_files(tester.problem, Seed::Survey, 1));
        let fresh = fresh.take(SURVEY_INPUTS).collect::<Result<Vec<_>>>()?;
        map_all(tester.host, &fresh, |input| tester.recall(input.clone(), NEVER))?
    };
    let have_it = |fault: &Option<Fault>| {
        let alike = trials.iter().filter(|trial| trial.fault == *fault);
        map_all(tester.host, &alike.take(SANITIZED_INPUTS).collect::<Vec<_>>(), |trial| {
            Ok(trace_on(tester, runner, trial)?.is_some_and(|trace| trace.line == finding.line))
        })
    };
    let (failing, passing) = (have_it(&failure.fault)?, have_it(&None)?);
    Ok(!failing.contains(&false) && (passing.is_empty() || passing.contains(&false)))
}
