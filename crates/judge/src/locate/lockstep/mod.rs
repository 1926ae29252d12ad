//! A run step by step. Where variables mirror the true state, the steps are its phases. Elsewhere
//! they are the places at which an array changes.

mod arrays;
mod phases;

use std::collections::BTreeSet;

use kit::{Text, text};

use super::NOT_PROBED;
use super::context::Context;
use super::mirror::{Mirror, Watcher, truth_title};
use super::survey::{Sample, Survey};
use crate::interface::{Caps, Recording, Result, Snapshot, Source, Watch};
use crate::report::{Lockstep, Report, Step};
use crate::suite::low_files;
use crate::trial::{Input, Verdict};
use crate::tuning::{ENDLESS_RUN_STEPS, HANGING_STEPS, MOST_STEPS, STEPPED_RUN_TIME, Seed};

/// Runs one solution on any input.
pub type Stepper<'a> = &'a dyn Fn(&Input) -> Result<Lockstep>;

/// See [`Judge::with_stepper`](crate::Judge::with_stepper).
pub fn with_stepper(
    context: &Context,
    source: &dyn Source,
    report: &Report,
    work: impl FnOnce(Stepper) -> Result<()>,
) -> Result<std::result::Result<(), Text>> {
    let problem = context.tester.problem;
    let Some(probed) = source.probed(None, true)? else { return Ok(Err(NOT_PROBED)) };
    // The same inputs as for the first difference, so that the same variables are matched.
    let failing = report.counterexample.as_ref().filter(|found| found.is_quick);
    let survey =
        failing.map(|it| Survey::take(context, &*probed, it.legal_inputs(), report.verdict));
    let mut survey = survey.transpose()?.flatten();
    if survey.is_none() {
        let any = Input::all_fair(problem, low_files(problem, Seed::Survey, 1)).take(8);
        let any = any.collect::<Result<Vec<_>>>()?;
        if !any.is_empty() {
            survey = Survey::take(context, &*probed, any, Verdict::Accepted)?;
        }
    }
    let Some(survey) = survey else {
        return Ok(Err(text!(
            "it ends soon on no small input",
            "작은 입력에서도 금방 끝나지 않습니다"
        )));
    };
    let watcher = Watcher::new(context, source, &*probed, problem.correct_solution()?, &survey)?;
    let mut games = survey.samples.iter().map(|target| watcher.games(target));
    let games = games.find(|games| !games.as_ref().is_ok_and(Vec::is_empty)).transpose()?;
    let games = games.unwrap_or_default();
    let mirrors = watcher.mirrors(&games)?;
    work(&|input| {
        let sample = survey.sample_within(context, &*probed, input, MOST_STEPS)?;
        match sample.has_ended {
            true => of(&watcher, &mirrors, &sample),
            false => of(
                &watcher,
                &mirrors,
                &survey.sample_within(context, &*probed, input, HANGING_STEPS)?,
            ),
        }
    })
    .map(Ok)
}

pub fn of(watcher: &Watcher, mirrors: &[Mirror], sample: &Sample) -> Result<Lockstep> {
    if let Some(lockstep) = phases::lockstep(watcher, mirrors, sample)? {
        return Ok(lockstep);
    }
    let Watcher { context, probed, survey, .. } = *watcher;
    let sample = match sample.has_ended {
        true => sample,
        false => &survey.sample_within(context, probed, &sample.input, ENDLESS_RUN_STEPS)?,
    };
    let recording = record(watcher, sample, arrays::watch(sample))?;
    let (arrays, mut steps, seen) = arrays::steps(&recording.snapshots, probed.looks());
    let rest = recording.snapshots[seen..].iter().chain([&recording.rest]);
    steps.push(last_step(steps.last(), rest, sample));
    let (input, truth) = (sample.input.clone(), truth_title(watcher.is_by_rules()));
    Ok(Lockstep { input, stage: None, truth, arrays, steps, parting: None })
}

fn record(watcher: &Watcher, sample: &Sample, watch: Watch) -> Result<Recording> {
    let usual = watcher.context.caps(watch.steps);
    let [cpu, wall] = [usual.cpu, usual.wall].map(|time| time + STEPPED_RUN_TIME);
    let (watch, caps) =
        (Watch { with_prints: true, ..watch }, Caps { cpu, wall, keeps_errors: true, ..usual });
    watcher.probed.record(&sample.input.text, &watch, caps)
}

/// A step with the lines that led up to `snapshots`, and what they printed.
fn step_over<'a>(when: Text, snapshots: impl IntoIterator<Item = &'a Snapshot>) -> Step {
    let (mut lines, mut prints) = (BTreeSet::<usize>::new(), String::new());
    for snapshot in snapshots {
        lines.extend(&snapshot.lines);
        prints += &snapshot.prints;
    }
    Step { when, lines: Vec::from_iter(lines), prints, ..Step::default() }
}

/// Nothing is recorded as a program ends, so the boards stay as they were `before`.
fn last_step<'a>(
    before: Option<&Step>,
    rest: impl Iterator<Item = &'a Snapshot>,
    sample: &Sample,
) -> Step {
    let ending = match (sample.has_answered, sample.has_ended) {
        (true, _) => text!("Your program ends.", "내 프로그램이 끝납니다."),
        (false, true) => text!("Your program crashes.", "내 프로그램에서 런타임 에러가 납니다."),
        (false, false) => text!(
            "Your program is still running, and is followed no further.",
            "내 프로그램은 아직 실행 중이지만 여기까지만 따라갑니다."
        ),
    };
    let unchanged =
        text!("The state is that of the step before.", "보이는 상태는 이전 단계의 것입니다.");
    let Step { layers, arrays, .. } = before.cloned().unwrap_or_default();
    Step { layers, arrays, ..step_over(ending.then_any(before.map(|_| unchanged)), rest) }
}
