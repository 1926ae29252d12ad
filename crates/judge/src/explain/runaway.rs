//! Why a run had to be stopped, where no model says.

use kit::{Lesson, seconds, text};

use super::lessons;
use crate::interface::{Caps, Comparison, Ending, Result, Stream};
use crate::report::Cause;
use crate::trial::{Fault, Tester, Trial};
use crate::tuning::FLOOD_TIME;

pub fn cause(tester: &Tester, failure: &mut Trial) -> Result<Option<Cause>> {
    if failure.endless_loop.is_some() {
        let evidence = text!(
            "On this input the loop comes back to a state that it has been in, apart from counters that only rise.",
            "이 입력에서 반복문이 (커지기만 하는 카운터를 빼면) 이전과 똑같은 상태로 돌아옵니다."
        );
        return Ok(Some(Cause::probed(lessons::ENDLESS_LOOP, evidence)));
    }
    if failure.fault == Some(Fault::StackOverflow) {
        return Ok(Some(stack_overflow(failure)));
    }
    if let Ending::TooMuchOutput(stream) = failure.run.ending
        && let Some(cause) = finite_flood(tester, failure, stream)?
    {
        return Ok(Some(cause));
    }
    // A search that is seen to take long on some small inputs may just take longer on this one.
    let was_busy = matches!(failure.run.ending, Ending::OutOfTime | Ending::TooMuchOutput(_));
    if !was_busy || !failure.input.is_trivial() || tester.has_slow_inputs() {
        return Ok(None);
    }
    let evidence = text!(
        "It was still going at the limit, on an input this small.",
        "이렇게 작은 입력인데도 제한에 걸릴 때까지 끝나지 않았습니다."
    );
    let message = text!(
        "A loop probably never ends, or a search tries far too much.",
        "반복문이 끝나지 않거나, 탐색하는 경우의 수가 너무 많은 것 같습니다."
    );
    let lesson = Lesson { message, ..lessons::ENDLESS_LOOP };
    Ok(Some(Cause { is_guess: true, ..Cause::probed(lesson, evidence) }))
}

/// Whether `cause` leaves open what in the input brings it on.
pub fn is_vague(cause: &Cause) -> bool {
    cause.lesson.id == lessons::ENDLESS_LOOP.id
}

fn stack_overflow(failure: &Trial) -> Cause {
    let evidence = if failure.input.is_trivial() {
        text!(
            "The stack overflows even on an input this small, so check first that the recursion has an end.",
            "이렇게 작은 입력에서도 스택 오버플로가 납니다. 재귀에 종료 조건이 있는지부터 확인하세요."
        )
    } else {
        text!(
            "The run ended with a stack overflow on this input, and not on smaller ones.",
            "이 입력에서는 스택 오버플로로 끝났고, 더 작은 입력에서는 그렇지 않았습니다."
        )
    };
    Cause::probed(lessons::STACK_OVERFLOW, evidence)
}

/// The cause, if the program ends once `stream` is thrown away.
fn finite_flood(tester: &Tester, failure: &mut Trial, stream: Stream) -> Result<Option<Cause>> {
    let roomy = tester.experiment_caps();
    let cpu = if failure.input.is_tiny() { FLOOD_TIME } else { roomy.cpu };
    let caps = Caps { cpu, discarded: Some(stream), ..roomy };
    let quiet = tester.experiment(tester.solution.runner, &failure.input, caps)?;
    if !quiet.run.succeeded() {
        return Ok(None);
    }
    let time = seconds(quiet.run.cost.cpu);
    let mut evidence = text!(
        "With those prints thrown away, it ends after {time}.",
        "그 출력을 버리고 실행하면 {time} 만에 끝납니다."; time
    );
    if stream == Stream::Output {
        return Ok(Some(Cause::probed(lessons::TOO_MUCH_OUTPUT, evidence)));
    }
    if quiet.comparison == Comparison::Right {
        evidence =
            text!("{evidence} Its answers are right.", "{evidence} 답은 맞습니다."; evidence);
    }
    failure.run.output = quiet.run.output;
    Ok(Some(Cause::probed(lessons::TOO_MANY_ERRORS, evidence)))
}
