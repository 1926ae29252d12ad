//! What the sanitizers find, and whether that is why the solution fails.
//!
//! They stop at the first undefined behaviour, and many programs have a harmless one, such as a read
//! just past an array whose value is never used. Pointing there would hide the real fault.

use kit::{Text, text};

use crate::interface::{
    Caps, NEVER, Result, Runner, Trace, TraceKind, Variant, Warning, WarningId,
};
use crate::suite::low_files;
use crate::trial::{Fault, Input, Tester, Trial, map_all};
use crate::tuning::{ROOMY_STACK, SANITIZED_INPUTS, SANITIZED_STACK, SURVEY_INPUTS, Seed};

pub enum Sanitized {
    Explains(Trace),
    /// Worth mending, though it does not go with the failures.
    Aside(Warning),
}

pub fn examine(tester: &Tester, failure: &Trial) -> Result<Option<Sanitized>> {
    let Some(runner) = tester.solution.rebuilder.rebuild(Variant::Sanitized) else {
        return Ok(None);
    };
    let Some(trace) = trace_on(tester, &*runner, failure)? else { return Ok(None) };
    let doubt = match failure.fault {
        Some(Fault::StackOverflow) if trace.kind == TraceKind::StackOverflow => None,
        _ => doubt(tester, &*runner, failure, &trace)?,
    };
    let Some(doubt) = doubt else { return Ok(Some(Sanitized::Explains(trace))) };
    let what = &trace.headline;
    let place =
        trace.line.map(|line| text!(" on line {line}", "{line}번째 줄에서 ")).unwrap_or_default();
    let message = text!(
        "the sanitizers report undefined behaviour{place} ({what}). Mend it, but it may not be why the solution fails: {doubt}.",
        "Sanitizer가 {place}정의되지 않은 동작을 찾았습니다({what}). 고쳐야 하지만, {doubt} 틀린 원인은 아닐 수 있습니다."; place, doubt
    );
    Ok(Some(Sanitized::Aside(Warning { id: WarningId::UndefinedBehaviour, message })))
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

/// Why `finding` may be harmless. `None` if failing inputs have it, and most passing ones do not.
fn doubt(
    tester: &Tester,
    runner: &dyn Runner,
    failure: &Trial,
    finding: &Trace,
) -> Result<Option<Text>> {
    // Each hang is a wait, so one is held only against passes that are known already.
    let trials = if failure.ran_away() {
        tester.small_trials().into_iter().filter(|trial| !trial.failed()).collect()
    } else {
        let fresh = Input::all_fair(tester.problem, low_files(tester.problem, Seed::Survey, 1));
        let fresh = fresh.take(SURVEY_INPUTS).collect::<Result<Vec<_>>>()?;
        map_all(tester.host, &fresh, |input| tester.recall(input.clone(), NEVER))?
    };
    let have_it = |is_wanted: &dyn Fn(&Trial) -> bool| {
        let alike: Vec<_> =
            trials.iter().filter(|it| is_wanted(it)).take(SANITIZED_INPUTS).collect();
        let have_it = map_all(tester.host, &alike, |trial| {
            Ok(trace_on(tester, runner, trial)?.is_some_and(|trace| trace.line == finding.line))
        })?;
        Ok((have_it.iter().filter(|&&has_it| has_it).count(), have_it.len()))
    };
    // Debug output is no part of the question, so a right answer among it is a pass.
    let (passing_with, passing) = have_it(&|trial| !trial.failed())?;
    // A crash is undefined behaviour for sure, so this is taken for it unless it is everywhere.
    let is_crash = failure.crashed() || failure.fault == Some(Fault::StackOverflow);
    let is_common = if is_crash { passing_with == passing } else { 2 * passing_with > passing };
    if passing > 0 && is_common {
        return Ok(Some(text!(
            "inputs that it answers rightly have it too",
            "답이 맞는 입력에서도 같은 동작이 나오므로"
        )));
    }
    if is_crash {
        return Ok(None);
    }
    let (failing_with, failing) = have_it(&|trial| trial.fault == failure.fault)?;
    Ok(if failing_with < failing {
        Some(text!("some inputs fail without it", "이 동작 없이 틀리는 입력도 있으므로"))
    } else {
        (passing == 0)
            .then(|| text!("no input passed, to compare with", "비교해 볼 만한 맞은 입력이 없어서"))
    })
}
