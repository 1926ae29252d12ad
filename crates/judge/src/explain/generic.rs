//! The causes that need no model of the problem.

use kit::text;

use super::lessons;
use crate::interface::{Comparison, NEVER, Result};
use crate::report::Cause;
use crate::trial::{Fault, Input, Tester, TimeBudget, Trial, map_all};
use crate::tuning::LEFT_OVER_CASES;

pub fn cause(tester: &Tester, failure: &Trial) -> Result<Option<Cause>> {
    if let Some(Fault::Flawed(flaw)) = failure.fault {
        let passed = tester.tally().passed();
        let evidence = text!(
            "Apart from how they are printed, its answers were right on {passed}.",
            "출력 방식만 빼면 답이 맞았습니다({passed})."; passed
        );
        let (site, answer) = (tester.problem.profile().site, &failure.input.answers[0]);
        let lesson = lessons::of_flaw(flaw, site, answer).swap_remove(0);
        return Ok(Some(Cause::probed(lesson, evidence)));
    }
    if needs_earlier_case(tester, failure)? {
        let evidence = text!(
            "Each of these cases is answered correctly in a file of its own; only together do they fail.",
            "이 케이스들은 하나씩 따로 넣으면 모두 맞고, 이어서 넣을 때만 틀립니다."
        );
        return Ok(Some(Cause::probed(lessons::STATE_LEFT_OVER, evidence)));
    }
    Ok(None)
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
        Ok(!tester.screen(input, TimeBudget::Limit, NEVER)?.failed())
    })?;
    Ok(!passes.contains(&false))
}
