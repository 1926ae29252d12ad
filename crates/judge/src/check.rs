//! The judge's steps in order: search, explain, report.

use std::sync::Mutex;

use kit::{Text, seconds, text};

use super::explain::{Explanation, always_crashes, explain, lessons};
use super::interface::{
    Activity, Comparison, Host, Lazy, Observer, Problem, Profile, Result, Revision, Solution,
    Source, Warning, has_extra_output,
};
use super::locate::{Context, Stepper, locate, with_stepper};
use super::prove::{Variants, prove};
use super::report::{Author, Finding, ProvedEdit, Report, Ruling, Runs};
use super::search::{Options, Outcome, search};
use super::suite::Suite;
use super::trial::{Fault, Input, Tester, Verdict};
use crate::interface::WarningId;

/// Judges solutions of one problem. Several threads may use it at once, and share its inputs.
pub struct Judge {
    problem: Box<dyn Problem>,
    options: Options,
    suite: Lazy<Suite>,
    preview: Lazy<Option<Box<Judge>>>,
}

impl Judge {
    pub fn new(problem: Box<dyn Problem>, options: Options) -> Self {
        Self { problem, options, suite: Lazy::default(), preview: Lazy::default() }
    }

    pub fn problem(&self) -> &dyn Problem {
        &*self.problem
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Makes the inputs now, while a compiler is at work, so that [`check`](Self::check) need not.
    pub fn prepare(&self) {
        // A failure is kept, and `check` reports it.
        let _ = self.preview().and_then(|preview| preview.unwrap_or(self).suite());
    }

    /// Judges `solution`. The `first` inputs are tried before the search, unless the user gave their own.
    pub fn check(
        &self,
        solution: Solution,
        first: Vec<Input>,
        host: &dyn Host,
        observer: Observer,
    ) -> Result<Report> {
        observer(Activity::Preparing);
        if let Some(preview) = self.preview()? {
            let report = preview.check(solution, first.clone(), host, observer)?;
            if report.counterexample.is_some() {
                return Ok(report);
            }
            observer(Activity::Preparing);
        }
        let suite = self.suite()?;
        let tester = Tester::new(self.problem(), solution, host);
        let outcome = search(&tester, suite, &self.options, first, observer)?;
        // Explaining may give up warm runs, and with them what they passed.
        let (tool, tally) = (solution.environment.tool.clone(), tester.tally());
        let failed = usize::from(outcome.failure.is_some()) + outcome.other_failures.len();
        let mut report = conclude(&tester, suite, outcome, observer)?;
        let inputs = tally.files + failed;
        report.runs = Some(Runs { tool, limits: tester.limits, tally, inputs });
        Ok(report)
    }

    /// Searches the `source` of a solution that has failed, and adds what it finds to its `report`.
    /// That keeps what was found before an error. `on_found` is shown it each time that it has
    /// gained something and the search goes on.
    pub fn locate(
        &self,
        solution: Solution,
        source: &dyn Source,
        report: &mut Report,
        host: &dyn Host,
        (observer, on_found): (Observer, &dyn Fn(&Report)),
    ) -> Result<()> {
        let tester = Tester::new(self.problem(), solution, host);
        let context =
            Context::new(&tester, self.suite()?, &self.options, source.prices(), observer);
        locate(&context, source, report, on_found)
    }

    /// Learns which variables of a solution with this `report` mirror the true state, and gives
    /// `work` a way to step through its run on any input. `Err` is worded to follow "because".
    pub fn with_stepper(
        &self,
        solution: Solution,
        source: &dyn Source,
        report: &Report,
        host: &dyn Host,
        work: impl FnOnce(Stepper) -> Result<()>,
    ) -> Result<std::result::Result<(), Text>> {
        let tester = Tester::new(self.problem(), solution, host);
        let context = Context::new(&tester, self.suite()?, &self.options, source.prices(), &|_| ());
        with_stepper(&context, source, report, work)
    }

    /// Judges a `revision` of a solution that has `failed`, and cuts it down to the changes that are
    /// needed; or says why there are none to show.
    pub fn prove(
        &self,
        revision: &dyn Revision,
        author: Author,
        failed: &Report,
        host: &dyn Host,
        observer: Observer,
    ) -> Result<std::result::Result<ProvedEdit, Ruling>> {
        let (problem, suite, options) = (self.problem(), self.suite()?, &self.options);
        let given = options.given.iter().map(|given| &given.input);
        let others = failed.counterexample.iter().flat_map(|found| &found.others);
        let known =
            Mutex::new(Variants::shown(failed).chain(given).chain(others).cloned().collect());
        prove(
            &Variants { problem, suite, options, host, observer, revision, known },
            failed,
            author,
        )
    }

    /// Most wrong solutions fail on the first few inputs, and need not wait for the rest to be made.
    fn preview(&self) -> Result<Option<&Judge>> {
        if self.suite.made().is_some() || self.options.is_group || !self.options.given.is_empty() {
            return Ok(None);
        }
        let judge = |problem| {
            Box::new(Self::new(problem, Options { budget: None, ..self.options.clone() }))
        };
        Ok(self.preview.get(|| Ok(self.problem.preview()?.map(judge)))?.as_deref())
    }

    fn suite(&self) -> Result<&Suite> {
        self.suite.get(|| Suite::new(self.problem()))
    }
}

fn conclude(
    tester: &Tester,
    suite: &Suite,
    outcome: Outcome,
    observer: Observer,
) -> Result<Report> {
    let Outcome {
        failure,
        origin,
        other_failures,
        flawed,
        mut slowdown,
        is_cut_short,
        undecided,
        mut warnings,
    } = outcome;
    let profile = tester.problem.profile();
    if is_cut_short && failure.is_none() && undecided.is_none() {
        warnings.push(list_cut_short(tester));
    }
    let flaws = flawed.iter().chain(&failure).find_map(|trial| match trial.fault {
        Some(Fault::Flawed(flaw)) => {
            Some(lessons::of_flaw(flaw, profile.site, &trial.input.answers[0]))
        }
        Some(Fault::Wrong) if suite.is_height_fixed => {
            has_extra_output(profile.site, &trial.input.answers, &trial.run.output)
                .then(|| vec![lessons::EXTRA_LINES])
        }
        _ => None,
    });
    let Some(failure) = failure.or(flawed) else {
        warnings.extend(near_limit(tester));
        let verdict = if undecided.is_some() { Verdict::Undecided } else { Verdict::Accepted };
        let mut report = Report::of(verdict);
        report.findings.extend(slowdown.map(Finding::Cause));
        (report.warnings, report.undecided) = (warnings, undecided);
        return Ok(report);
    };

    observer(Activity::Explaining);
    let mut report = Report::of(failure.verdict());
    // A slowdown explains no wrong answer, but is still worth knowing of.
    let is_merely_slow = report.verdict == Verdict::TimeLimit && !failure.input.is_small();
    warnings.extend(slowdown.take_if(|_| !is_merely_slow).map(|cause| cause.lesson.into()));
    let is_answer_right = failure.comparison == Comparison::Right;
    let (counterexample, explanation) = explain(tester, suite, failure, origin, slowdown)?;
    if explanation.may_shrink_further() {
        warnings.push(shrinking_cut_short());
    }
    report.findings.extend(explanation.findings(counterexample.trace.as_ref()));
    let Explanation { cause, misbehaviour, warnings: more, .. } = explanation;
    let is_cause = |id| cause.as_ref().is_some_and(|cause| cause.lesson.id == id);
    warnings.extend(flaws.into_iter().flatten().filter(|flaw| !is_cause(flaw.id)).map(Into::into));
    warnings.extend(more);
    let is_unexplained = cause.is_none() && misbehaviour.is_none() && !is_answer_right;
    if is_unexplained && report.verdict == Verdict::RuntimeError && always_crashes(tester)? {
        warnings.push(crash_warning(tester.problem));
    }
    report.counterexample = Some(counterexample);
    (report.other_failures, report.warnings) = (other_failures, warnings);
    Ok(report)
}

fn list_cut_short(tester: &Tester) -> Warning {
    let passed = tester.tally().passed();
    let message = text!(
        "it runs so slowly that the search was ended early, after {passed}, so a rare fault may have been missed. With --budget SECONDS it goes on until it has lasted that long.",
        "실행이 느려서 탐색을 일찍 끝냈습니다({passed}). 드문 오류는 놓쳤을 수 있습니다. --budget에 초 단위로 시간을 주면 그 시간이 될 때까지 계속 탐색합니다."; passed
    );
    Warning { id: WarningId::SearchCutShort, message }
}

fn shrinking_cut_short() -> Warning {
    let message = text!(
        "shrinking stopped early, so a smaller input may fail too. Run the same command again to go on from this one.",
        "입력 줄이기를 일찍 끝냈으므로 더 작은 반례가 있을 수 있습니다. 같은 명령을 다시 실행하면 이 입력부터 이어서 줄입니다."
    );
    Warning { id: WarningId::SearchCutShort, message }
}

fn crash_warning(problem: &dyn Problem) -> Warning {
    let Profile { id, title, .. } = problem.profile();
    let format = match problem.puzzle() {
        Some(_) => {
            text!("the format in `gridjudge show {id}`", "`gridjudge show {id}`의 입력 형식")
        }
        None => text!("its input format", "그 문제의 입력 형식"),
    };
    let message = text!(
        "it crashed on every input tried. If it crashes while reading, check that it is a solution of {title}, and reads {format}.",
        "시도한 모든 입력에서 런타임 에러가 났습니다. 입력을 읽다가 난 에러라면 {title} 문제의 풀이가 맞는지, {format}대로 읽는지 확인하세요."; title, format
    );
    Warning { id: WarningId::AlwaysCrashes, message }
}

fn near_limit(tester: &Tester) -> Option<Warning> {
    let worst = tester.tally().worst.cpu;
    let (time, limit) = (seconds(worst), seconds(tester.limits.time));
    let message = text!(
        "its slowest run took {time} of the {limit} allowed, so a slower judge may fail it. Look for work to save.",
        "가장 느린 실행이 {time} 걸렸습니다(제한 {limit}). 채점 서버가 더 느리면 시간 초과가 날 수 있으니 줄일 계산이 있는지 보세요."; time, limit
    );
    tester.is_near_limit(worst).then_some(Warning { id: WarningId::NearTimeLimit, message })
}
