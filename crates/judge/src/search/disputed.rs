//! Inputs that are legal, but that the real judge's tests seem to lack: it has accepted solutions
//! that fail on them. So failing one earns a warning and no more.

use kit::text;

use super::state::Search;
use crate::interface::{Caps, Result, Warning, WarningId};
use crate::trial::{Input, map_all};
use crate::tuning::DISPUTED_TIME;

/// Tries the example of each of the problem's disputes.
pub fn run(search: &Search) -> Result<()> {
    let tester = search.tester;
    let caps = Caps { cpu: search.scaled(DISPUTED_TIME), ..tester.limits.caps() };
    let disputes: Vec<_> = tester.problem.puzzle().iter().flat_map(|it| it.disputes()).collect();
    let trials = map_all(tester.host, &disputes, |dispute| {
        let input = dispute.example().and_then(|file| Input::disputed(tester.problem, file));
        input.map(|input| tester.experiment(tester.solution.runner, &input, caps)).transpose()
    })?;
    for (dispute, trial) in disputes.iter().zip(trials) {
        let Some(trial) = trial else { continue };
        let input = &trial.input;
        // It has not had the whole limit, so being stopped shows nothing.
        if trial.failed() && !trial.ran_away() {
            let (when, answer) = (dispute.when(), &input.answers[0]);
            let file = input.text.trim_end().replace('\n', " / ");
            let message = text!(
                "it fails when {when}. The real judge seems not to test that, so it has no part in the verdict. For `{file}` (a slash is a new line) the rules give {answer}.",
                "{when} 틀립니다. 실제 채점 데이터에는 없는 경우로 보여 판정에 넣지 않았습니다. 예를 들어 `{file}`(/는 줄바꿈)의 답은 {answer}입니다."; when
            );
            search.warn(Warning { id: WarningId::FailsOnDisputedInput, message });
        }
    }
    Ok(())
}
