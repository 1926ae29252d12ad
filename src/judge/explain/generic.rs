//! The causes that need no model of the problem.

use super::lessons;
use crate::base::text;
use crate::judge::interface::{Comparison, Crash, Ending, Exit, NEVER, Result};
use crate::judge::report::Cause;
use crate::judge::trial::{Fault, Input, Tester, TimeBudget, Trial, map_all};
use crate::judge::tuning::LEFT_OVER_CASES;

pub fn cause(tester: &Tester, failure: &Trial) -> Result<Option<Cause>> {
    if let Some(Fault::Flawed(flaw)) = failure.fault {
        let files = tester.tally().files;
        let evidence = text!(
            "Apart from that, its answers were right on {files} inputs.",
            "출력 방식만 빼면 입력 {files}개에서 답이 맞았습니다."
        );
        let lesson =
            lessons::of_flaw(flaw, tester.problem.profile().site, &failure.input.answers[0]);
        return Ok(Some(Cause::probed(lesson, evidence)));
    }
    if needs_earlier_case(tester, failure)? {
        let evidence = text!(
            "Each of these cases is answered correctly in a file of its own; only together do they fail.",
            "이 케이스들은 하나씩 따로 넣으면 모두 맞고, 이어서 넣을 때만 틀립니다."
        );
        return Ok(Some(Cause::probed(lessons::STATE_LEFT_OVER, evidence)));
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
        return Ok(Some(Cause::probed(lessons::ENDLESS_LOOP, evidence)));
    }
    let evidence = text!(
        "The run ended with a stack overflow on this input, and not on smaller ones.",
        "이 입력에서는 스택 오버플로로 끝났고, 더 작은 입력에서는 그렇지 않았습니다."
    );
    let is_overflow = failure.fault == Some(Fault::StackOverflow);
    Ok(is_overflow.then(|| Cause::probed(lessons::STACK_OVERFLOW, evidence)))
}

/// Whether each case passes alone. Too many cases to be a shrunk file prove nothing, nor does a
/// solution that stops after its first, nor time and memory, which add up.
fn needs_earlier_case(tester: &Tester, failure: &Trial) -> Result<bool> {
    let stops_early = failure.run.succeeded()
        && matches!(failure.comparison, Comparison::Wrong { is_answered: false, .. });
    if !(2..=LEFT_OVER_CASES).contains(&failure.input.cases.len())
        || stops_early
        || (failure.ran_away() && !failure.input.is_small())
    {
        return Ok(false);
    }
    let passes = map_all(tester.host, &failure.input.cases, |case| {
        let Some(input) = Input::fair(tester.problem, vec![case.clone()])? else {
            return Ok(false);
        };
        Ok(!tester.attempt(input, TimeBudget::Limit, NEVER)?.failed())
    })?;
    // A solution that fails at random would look the same, once.
    Ok(!passes.contains(&false)
        && (failure.ran_away()
            || tester.attempt(failure.input.clone(), TimeBudget::Limit, NEVER)?.failed()))
}
