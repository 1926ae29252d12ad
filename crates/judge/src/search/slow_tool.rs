//! Running out of time under a tool that is slower than the real judge's.
//!
//! That says little of the time there, so it decides no verdict. But the answers must still be seen,
//! so the file's cases are run one at a time, and with more time.

use kit::{seconds, text};

use super::state::Search;
use crate::interface::{Activity, Cancel, Result, SlowTool, Warning};
use crate::report::Doubt;
use crate::trial::{Input, Pass, TimeBudget, Trial, find_first, lock};
use crate::tuning::{LEAST_SINGLE_CASES, SINGLE_CASE_FACTOR, SINGLE_CASE_SHARE};

impl Search<'_> {
    fn slow_tool(&self) -> Option<SlowTool> {
        self.tester.solution.environment.slow_tool.filter(|_| !self.options.strict)
    }

    /// Whether the tool may be why `trial` ran out of time.
    pub(super) fn is_excused(&self, trial: &Trial) -> bool {
        self.slow_tool().is_some() && trial.is_merely_slow() && !trial.input.is_trivial()
    }

    /// Whether a run has been excused.
    pub(super) fn has_slow_tool(&self) -> bool {
        let outcome = lock(&self.outcome);
        self.slow_tool().is_some_and(|tool| outcome.warnings.iter().any(|it| it.id == tool.id))
    }

    /// Warns of an [excused](Self::is_excused) time-out, and gives the failure that it was hiding.
    pub(super) fn excuse(&self, trial: &Trial) -> Result<Option<Trial>> {
        let Some(SlowTool { id, name, faster, website }) = self.slow_tool() else {
            return Ok(None);
        };
        let (site, time) = (self.tester.problem.profile().site.name, seconds(trial.run.cost.cpu));
        let message = text!(
            "an input file was stopped after {time} under {name}. {site} uses the much faster {faster}, so its cases were run one at a time, and their time was not judged. To have it judged, install {faster} ({website}) and put it on the PATH.",
            "입력 파일 하나가 {name}에서 {time} 안에 끝나지 않았습니다. {site}는 훨씬 빠른 {faster}를 쓰므로, 케이스를 하나씩 따로 실행하고 시간은 채점하지 않았습니다. 시간까지 채점하려면 {faster}({website})를 설치하고 PATH에 넣으세요."; time
        );
        self.warn(Warning { id, message });
        let started = self.tester.spent();
        let failure = self.case_by_case(&trial.input)?;
        // Cases that are quick alone were not slow together: one hangs on what another left behind.
        if failure.is_none() && 2 * (self.tester.spent() - started) < trial.run.cost.cpu {
            return self.first_untimed([Ok(trial.input.clone())].into_iter());
        }
        Ok(failure)
    }

    /// The first failure among the cases of `file`, as far as there is time for them.
    pub(super) fn case_by_case(&self, file: &Input) -> Result<Option<Trial>> {
        let (tester, started) = (self.tester, self.tester.spent());
        let cases = file.cases.iter().enumerate().take_while(|&(index, _)| {
            index < LEAST_SINGLE_CASES || tester.spent() - started < tester.limits.time
        });
        let singles = cases.map(|(_, case)| vec![case.clone()]);
        self.first_untimed(Input::all_fair(tester.problem, singles))
    }

    /// The first of `inputs` that fails in spite of more time. One that is never answered leaves the
    /// verdict open.
    fn first_untimed(
        &self,
        inputs: impl Iterator<Item = Result<Input>> + Send,
    ) -> Result<Option<Trial>> {
        let tester = self.tester;
        // One long wait is enough.
        if lock(&self.outcome).undecided.is_some() {
            return Ok(None);
        }
        (self.observer)(Activity::Timing);
        let found = find_first(tester.host, inputs, |input, cancel| {
            match input.and_then(|input| self.with_more_time(input, cancel)) {
                Ok(trial) if !trial.failed() => {
                    tester.count(Pass::of(&trial));
                    None
                }
                failure => Some(failure),
            }
        });
        match found.map(|(_, trial)| trial).transpose()? {
            Some(trial) if trial.is_merely_slow() => {
                lock(&self.outcome).undecided = self.unanswered(&trial);
                Ok(None)
            }
            Some(trial) if trial.endless_loop.is_some() => Ok(Some(trial)),
            Some(trial) => self.settle(trial),
            None => Ok(None),
        }
    }

    fn with_more_time(&self, input: Input, cancel: Cancel) -> Result<Trial> {
        let (tester, limit) = (self.tester, self.tester.limits.time);
        let trial = tester.attempt(input, TimeBudget::UpTo(limit / SINGLE_CASE_SHARE), cancel)?;
        if !trial.was_cut_short {
            return Ok(trial);
        }
        match self.prove_endless(&trial.input)? {
            None => {
                tester.attempt(trial.input, TimeBudget::Untimed(SINGLE_CASE_FACTOR * limit), cancel)
            }
            endless_loop => Ok(Trial { endless_loop, was_cut_short: false, ..trial }),
        }
    }

    fn unanswered(&self, trial: &Trial) -> Option<Doubt> {
        let SlowTool { name, faster, website, .. } = self.slow_tool()?;
        let (site, time) = (self.tester.problem.profile().site.name, seconds(trial.run.cost.cpu));
        let reason = text!(
            "One input had no answer even after {time} under {name}. It may never end, or only be slow: {site} uses the much faster {faster}.",
            "{name}에서 {time}를 기다려도 답이 나오지 않은 입력이 있습니다. 끝나지 않는 것일 수도 있고, 느릴 뿐일 수도 있습니다({site}는 훨씬 빠른 {faster}를 씁니다)."; time
        );
        let advice = text!(
            "Install {faster} ({website}), put it on the PATH, and check again. Or add --strict, which counts the time under {name} and saves an input that takes too long.",
            "{faster}({website})를 설치해 PATH에 넣고 다시 채점하세요. --strict를 붙이면 {name}의 시간으로 판정하고, 오래 걸리는 입력을 저장해 줍니다."
        );
        Some(Doubt { reason, advice })
    }
}
