//! Trying one edit of a switched build on inputs, as cheaply as it can be rejected.

use std::sync::Mutex;

use crate::interface::{Cancel, Legality, Result, Switched};
use crate::locate::context::Context;
use crate::locate::survey::{Sample, Survey};
use crate::trial::{Input, find_first, lock};
use crate::tuning::{
    BROKEN_SHARE, FIRST_PASSING, KEPT_FAILURES, LEAST_SURVEYED, MOST_STEPS, PATIENT_STEP_FACTOR,
    REHEARSED_CASES, REHEARSED_NEIGHBOURS, SPARE_STEPS, STEP_FACTOR, UNMENDED_LEAD,
    WANTED_FAILURES,
};

/// How an edit does.
pub enum Effect {
    Fails,
    /// On the target.
    OutOfSteps,
    /// It passes the target and breaks next to nothing, but some inputs still fail.
    Mends {
        share: f32,
        failing: Vec<Input>,
    },
    Passes,
}

pub struct Screen<'a> {
    context: &'a Context<'a>,
    survey: &'a Survey,
    /// Whether the target is given as many steps as any other input.
    pub is_patient: bool,
    /// The passing samples. One that rejects an edit moves to the front.
    passing: Mutex<Vec<&'a Sample>>,
    /// Inputs from outside the survey that have rejected an edit, and whether the solution passes each.
    learned: Vec<(Input, bool)>,
    /// The steps of a short run, and far more than any needs.
    brief_steps: u32,
    patient_steps: u32,
}

impl<'a> Screen<'a> {
    pub fn new(context: &'a Context<'a>, survey: &'a Survey) -> Self {
        let mut passing: Vec<_> = survey.passing().take(LEAST_SURVEYED).collect();
        passing.sort_by_key(|sample| sample.steps);
        let steps = survey.steps();
        Self {
            context,
            survey,
            is_patient: false,
            passing: Mutex::new(passing),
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

    pub fn try_edit(&self, build: &dyn Switched, edit: usize, cancel: Cancel) -> Result<Effect> {
        let patiently =
            |sample: &Sample| self.steps_for(sample, PATIENT_STEP_FACTOR).max(self.patient_steps);
        let passes = |input: &Input, steps| {
            Ok(!cancel() && self.run(build, Some(edit), input, steps)? == Some(true))
        };
        let target = self.survey.target();
        let steps =
            if self.is_patient { patiently(target) } else { self.steps_for(target, STEP_FACTOR) };
        match self.run(build, Some(edit), &target.input, steps)? {
            Some(true) => {}
            Some(false) => return Ok(Effect::Fails),
            None => return Ok(Effect::OutOfSteps),
        }

        // Most edits that are left break the first passing inputs, or mend no other failing one.
        let (passing, mut broken, mut failing) =
            (lock(&self.passing).clone(), Vec::new(), Vec::new());
        let mut breaks_too_many = |samples: &[&'a Sample], most: usize| {
            for &sample in samples {
                if !passes(&sample.input, patiently(sample))? {
                    self.move_to_front(sample);
                    broken.push(sample);
                }
                if broken.len() > most {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        let (first, rest) = passing.split_at(passing.len().min(FIRST_PASSING));
        let tolerated = usize::from(passing.len() >= BROKEN_SHARE);
        if breaks_too_many(first, tolerated)? {
            return Ok(Effect::Fails);
        }
        let mut count = 1;
        for sample in self.survey.other_failing() {
            count += 1;
            failing.extend((!passes(&sample.input, patiently(sample))?).then_some(sample));
            if failing.len() >= UNMENDED_LEAD * (count - failing.len()) {
                return Ok(Effect::Fails);
            }
        }
        let left = failing.len();
        let (rest, tolerated) =
            if left == 0 { (rest, 0) } else { (&rest[..rest.len().min(BROKEN_SHARE)], tolerated) };
        if breaks_too_many(rest, tolerated)? || broken.len() > tolerated {
            return Ok(Effect::Fails);
        }
        failing.sort_by_key(|sample| sample.input.text.len());
        let mut failing: Vec<_> =
            failing.iter().chain(&broken).take(KEPT_FAILURES).map(|it| it.input.clone()).collect();
        for (input, was_passed) in self.learned.iter().filter(|_| left == 0) {
            if !passes(input, self.steps_for_file(input))? {
                if *was_passed {
                    return Ok(Effect::Fails);
                }
                failing.push(input.clone());
                break;
            }
        }
        let share = (count - left).saturating_sub(broken.len()) as f32 / count as f32;
        Ok(if failing.is_empty() { Effect::Passes } else { Effect::Mends { share, failing } })
    }

    fn move_to_front(&self, sample: &Sample) {
        let mut order = lock(&self.passing);
        let position = order.iter().position(|other| std::ptr::eq(*other, sample)).unwrap_or(0);
        order[..=position].rotate_right(1);
    }

    /// The first input that the edit fails, near a failing one or at the start of the list. It is
    /// cut down to one case if it can be.
    pub fn rehearse(&self, build: &dyn Switched, edit: usize) -> Result<Option<Input>> {
        let Context { tester, suite, .. } = self.context;
        let files = REHEARSED_CASES.div_ceil(tester.problem.profile().site.cases_per_file);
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
            Some(attempt) if attempt.is_out_of_steps => Ok(None),
            Some(attempt) => self.survey.is_passed(self.context, input, &attempt.run).map(Some),
            None => Ok(Some(false)),
        }
    }
}
