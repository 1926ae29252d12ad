//! Trying one edit of a switched build on inputs, as cheaply as it can be rejected.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::interface::{Attempt, Cancel, Edit, Legality, Result, Switched};
use crate::locate::context::Context;
use crate::locate::survey::{Sample, Survey};
use crate::trial::{Input, find_first};
use crate::tuning::{
    ELSEWHERE_NEARNESS, ENDING_INPUTS, FIRST_TARGETS, KEPT_FAILURES, LEAST_SURVEYED, MOST_STEPS,
    PARTIAL_PASSING, PATIENT_STEP_FACTOR, REHEARSED_CASE_PRICE, REHEARSED_NEIGHBOURS, SAME_RUNS,
    SPARE_STEPS, STEP_FACTOR, UNMENDED_LEAD, WANTED_FAILURES,
};

/// How an edit does.
pub enum Effect {
    Fails,
    /// On the target.
    OutOfSteps,
    /// It passes a failing input, but few others, or breaks some that passed.
    NearMiss(Score),
    /// Inputs that crashed or hung now get answers, of which this is a hash. These are wrong.
    Ends(u64, Vec<Input>),
    /// It mends far more than it breaks, but these inputs fail, the cheapest first.
    Mends(Score, Vec<Input>),
    Passes,
}

/// The failing and the passing inputs that an edit has met, and those whose result it turned.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub failing: usize,
    pub mended: usize,
    pub passing: usize,
    pub broken: usize,
    pub mends_target: bool,
}

impl Score {
    pub fn share(self) -> f32 {
        self.mended.saturating_sub(self.broken) as f32 / self.failing as f32
    }

    /// From 0 to 1. The first input that it mends counts half, since it was picked for that.
    pub fn nearness(self) -> f32 {
        let spared = 1.0 - self.broken as f32 / (self.passing + 1) as f32;
        (self.mended as f32 - 0.5) / (self.failing + 2) as f32
            * spared
            * spared
            * if self.mends_target { 1.0 } else { ELSEWHERE_NEARNESS }
    }

    fn is_hopeless(self, targets: usize) -> bool {
        self.broken > 1 && 2 * self.broken > self.mended
            || self.failing - self.mended >= UNMENDED_LEAD.max(targets) * self.mended
    }
}

pub struct Screen<'a> {
    context: &'a Context<'a>,
    survey: &'a Survey,
    /// On how many of the failing samples an edit gets a chance.
    pub targets: usize,
    /// Whether the target is given as many steps as any other input.
    pub is_patient: bool,
    failing: Vec<&'a Sample>,
    passing: Vec<&'a Sample>,
    /// Inputs from outside the survey that have rejected an edit, and whether the solution passes each.
    learned: Vec<(Input, bool)>,
    /// The steps of a short run, and far more than any needs.
    brief_steps: u32,
    patient_steps: u32,
}

impl<'a> Screen<'a> {
    pub fn new(context: &'a Context<'a>, survey: &'a Survey) -> Self {
        let mut failing: Vec<_> =
            [survey.target()].into_iter().chain(survey.other_failing()).collect();
        // A short run is cheap, and likely to show only one fault.
        let fresh = failing.len().min(WANTED_FAILURES);
        for place in 1..fresh.min(FIRST_TARGETS) {
            let shortest = (place..fresh).min_by_key(|&index| failing[index].steps);
            failing.swap(place, shortest.unwrap_or(place));
        }
        let steps = survey.steps();
        Self {
            context,
            survey,
            targets: FIRST_TARGETS,
            is_patient: false,
            failing,
            passing: survey.passing().take(LEAST_SURVEYED).collect(),
            learned: Vec::new(),
            brief_steps: steps.get(steps.len() / 10).copied().unwrap_or(0),
            patient_steps: survey.patient_steps(),
        }
    }

    /// Whether the build, with no edit made, behaves as the solution does.
    pub fn is_faithful(&self, build: &dyn Switched) -> Result<bool> {
        for sample in [self.survey.target()].into_iter().chain(self.survey.passing().take(1)) {
            if (self.run(build, None, &sample.input, self.steps_for(sample, STEP_FACTOR))?
                == Some(true))
                != sample.is_passed
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn try_edit(
        &self,
        build: &dyn Switched,
        (index, edit): (usize, &Edit),
        cancel: Cancel,
    ) -> Result<Effect> {
        let reaches = |sample: &Sample| self.survey.reaches(sample, &edit.reach);
        let (mut first, mut otherwise) = (None, Effect::Fails);
        for (place, &sample) in self.failing.iter().enumerate().take(self.targets) {
            let steps = if self.is_patient && place == 0 {
                self.patiently(sample)
            } else {
                self.steps_for(sample, STEP_FACTOR)
            };
            match reaches(sample)
                .then(|| self.run(build, Some(index), &sample.input, steps))
                .transpose()?
            {
                Some(Some(true)) => {
                    first = Some(place);
                    break;
                }
                Some(None) if place == 0 => otherwise = Effect::OutOfSteps,
                _ => {}
            }
        }
        let Some(first) = first else { return Ok(otherwise) };

        // By turns, since most edits that are left break a passing input, or mend no other.
        let passes = |input: &Input, steps| {
            Ok(!cancel() && self.run(build, Some(index), input, steps)? == Some(true))
        };
        let mut score =
            Score { failing: first + 1, mended: 1, mends_target: first == 0, ..Score::default() };
        let mut left = self.failing[..first].to_vec();
        let (mut failing, mut passing) =
            (self.failing[first + 1..].iter(), self.passing.iter().filter(|it| reaches(it)));
        loop {
            let turn = [passing.next(), failing.next()];
            for &sample in turn.into_iter().flatten() {
                let is_passed = reaches(sample) && passes(&sample.input, self.patiently(sample))?;
                left.extend((!is_passed).then_some(sample));
                let (met, turned) = match sample.is_passed {
                    true => (&mut score.passing, &mut score.broken),
                    false => (&mut score.failing, &mut score.mended),
                };
                *met += 1;
                *turned += usize::from(is_passed != sample.is_passed);
            }
            let is_last = turn[1].is_none();
            if score.is_hopeless(self.targets) {
                return Ok(if let Effect::OutOfSteps = otherwise {
                    otherwise
                } else {
                    Effect::NearMiss(score)
                });
            }
            if is_last
                && (turn[0].is_none() || !left.is_empty() && score.passing >= PARTIAL_PASSING)
            {
                break;
            }
        }
        left.sort_by_key(|sample| sample.input.text.len());
        let mut left: Vec<_> = left.iter().take(KEPT_FAILURES).map(|it| it.input.clone()).collect();
        for (input, was_passed) in &self.learned {
            if left.is_empty() && !passes(input, self.steps_for_file(input))? {
                score.broken += usize::from(*was_passed);
                if *was_passed {
                    return Ok(Effect::NearMiss(score));
                }
                left.push(input.clone());
            }
        }
        Ok(if left.is_empty() { Effect::Passes } else { Effect::Mends(score, left) })
    }

    /// For an edit that mends nothing: whether it takes away a crash or a hang that hides the rest.
    pub fn try_ending(&self, build: &dyn Switched, edit: usize) -> Result<Effect> {
        let stopped = self.survey.failing().filter(|it| !it.has_answered);
        let (mut outputs, mut wrong) = (Vec::new(), Vec::new());
        for sample in stopped.take(ENDING_INPUTS) {
            let steps = self.patiently(sample);
            let attempt =
                build.run(Some(edit), &sample.input.text, steps, self.context.caps(steps))?;
            let Some(Attempt { run, .. }) = attempt.filter(|it| it.run.succeeded()) else {
                return Ok(Effect::Fails);
            };
            wrong.extend(
                (!self.survey.is_passed(self.context, &sample.input, &run)?)
                    .then(|| sample.input.clone()),
            );
            outputs.push(run.output);
        }
        // One that passes over all the work prints the same each time.
        let varies = outputs.iter().any(|it| *it != outputs[0]);
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(outputs);
        Ok(if varies && !wrong.is_empty() { Effect::Ends(hash, wrong) } else { Effect::Fails })
    }

    /// The removal that does just what this edit does, which then only makes a test constant or a
    /// statement idle.
    pub fn removal_like(
        &self,
        build: &dyn Switched,
        (index, edit): (usize, &Edit),
    ) -> Result<Option<usize>> {
        let samples = self.failing.iter().take(SAME_RUNS / 2).chain(&self.passing);
        let samples: Vec<_> =
            samples.filter(|it| self.survey.reaches(it, &edit.reach)).take(SAME_RUNS).collect();
        'removals: for &removal in &edit.removals {
            for sample in &samples {
                let steps = self.patiently(sample);
                let seen = |edit| {
                    let attempt =
                        build.run(Some(edit), &sample.input.text, steps, self.context.caps(steps));
                    attempt.map(|it| it.map(|it| (it.run.output, it.steps)))
                };
                if seen(index)? != seen(removal)? {
                    continue 'removals;
                }
            }
            return Ok(Some(removal));
        }
        Ok(None)
    }

    /// The first input that the edit fails, near a failing one or at the start of the list. It is
    /// cut down to one case if it can be.
    pub fn rehearse(&self, build: &dyn Switched, edit: usize) -> Result<Option<Input>> {
        let Context { tester, suite, .. } = self.context;
        let cases = self.context.prices.build.div_duration_f64(REHEARSED_CASE_PRICE) as usize;
        let files = cases.div_ceil(tester.problem.profile().site.cases_per_file);
        let listed = (0..files.min(suite.list.len()))
            .filter_map(|index| suite.list.file(tester.problem, index).transpose())
            .filter(|input| input.as_ref().map_or(true, |it| it.tier == Some(0) || it.is_small()));
        let fails = |input: &Input| {
            Ok(self.run(build, Some(edit), input, self.steps_for_file(input))? == Some(false))
        };
        let failing =
            self.survey.failing().filter(|it| it.input.cases.len() == 1).take(WANTED_FAILURES);
        let can_vary = tester.problem.profile().legality != Legality::Unchecked;
        let near = failing
            .filter(|_| can_vary)
            .flat_map(|it| it.input.cases[0].shrink().take(REHEARSED_NEIGHBOURS))
            .map(|case| vec![case]);
        let near = Input::all_fair(tester.problem, near.collect::<Vec<_>>());
        let found = find_first(
            tester.host,
            near.chain(suite.aimed.iter().cloned().map(Ok)).chain(listed),
            |input, _| input.and_then(|input| Ok(fails(&input)?.then_some(input))).transpose(),
        );
        let Some(file) = found.map(|(_, file)| file).transpose()? else { return Ok(None) };
        for single in
            Input::all_fair(tester.problem, file.cases.iter().map(|case| vec![case.clone()]))
        {
            if fails(single.as_ref().map_err(Clone::clone)?)? {
                return single.map(Some);
            }
        }
        Ok(Some(file))
    }

    /// Has later edits meet `input` too. Gives whether the solution passes it as it is.
    pub fn learn(&mut self, build: &dyn Switched, input: &Input) -> Result<bool> {
        let was_passed = self.run(build, None, input, self.steps_for_file(input))? == Some(true);
        self.learned.insert(0, (input.clone(), was_passed));
        Ok(was_passed)
    }

    fn patiently(&self, sample: &Sample) -> u32 {
        self.steps_for(sample, PATIENT_STEP_FACTOR).max(self.patient_steps)
    }

    /// A run that crashed or hung says little of what a mended one needs.
    fn steps_for(&self, sample: &Sample, factor: u32) -> u32 {
        let own = if sample.has_ended { sample.steps } else { 0 };
        factor
            .saturating_mul(own.max(self.brief_steps))
            .saturating_add(SPARE_STEPS)
            .min(i32::MAX as u32)
    }

    fn steps_for_file(&self, input: &Input) -> u32 {
        self.patient_steps
            .saturating_mul(input.cases.len() as u32)
            .clamp(MOST_STEPS / 10, 10 * MOST_STEPS)
    }

    /// Whether it passes; `None` if it runs out of steps.
    fn run(
        &self,
        build: &dyn Switched,
        edit: Option<usize>,
        input: &Input,
        steps: u32,
    ) -> Result<Option<bool>> {
        match build.run(edit, &input.text, steps, self.context.caps(steps))? {
            Some(attempt) if attempt.steps == Some(steps) => Ok(None),
            Some(attempt) => self.survey.is_passed(self.context, input, &attempt.run).map(Some),
            None => Ok(Some(false)),
        }
    }
}
