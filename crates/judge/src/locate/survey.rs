//! Small inputs, each with whether the solution passes it, and which lines it runs there.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::context::Context;
use crate::interface::{Comparison, LookRole, Probed, Result, Run, Watch};
use crate::suite::{low_files, simplified_files};
use crate::trial::{Input, Verdict, map_all};
use crate::tuning::{
    BRIEF_STEPS, COUNTED_INPUTS, FEW_PASS_SHARE, HANGING_STEPS, LEAST_SURVEYED, MOST_STEPS,
    MOST_SURVEYED, PATIENT_STEP_FACTOR, SIMPLIFIED_INPUTS, SPARE_STEPS, SURVEY_SHARE, Seed,
    WANTED_FAILURES,
};

#[derive(Clone)]
pub struct Sample {
    pub input: Input,
    pub is_passed: bool,
    /// Whether it ended by itself, well or not.
    pub has_ended: bool,
    /// Whether it ended well, with an answer that is right or not.
    pub has_answered: bool,
    pub steps: u32,
    pub lines: BTreeSet<usize>,
    /// How often it reached each look at which a phase may end, and each that follows a print.
    pub looks: HashMap<usize, usize>,
    pub print_looks: HashMap<usize, usize>,
}

pub struct Survey {
    /// The first is the target: the failing input that edits are tried on first.
    pub samples: Vec<Sample>,
    /// How many of them were known before it was taken. They come first.
    known: usize,
    /// The lines of which it is known whether they run.
    pub lines: BTreeSet<usize>,
    /// Whether only the look of the target's output is wrong. Otherwise only answers count for now.
    pub minds_flaws: bool,
    pub may_hang: bool,
    /// The real counterexample, where the target only takes too many steps.
    pub stands_for: Option<Input>,
}

impl Survey {
    /// `None` if the probed build fails none of the `known` inputs, as undefined behaviour can cause.
    /// With the `verdict` that it is accepted, no failure is looked for.
    pub fn take(
        context: &Context,
        probed: &dyn Probed,
        known: Vec<Input>,
        verdict: Verdict,
    ) -> Result<Option<Self>> {
        let (tester, is_accepted) = (context.tester, verdict == Verdict::Accepted);
        let may_hang =
            !is_accepted && !matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let mut survey = Self {
            samples: Vec::new(),
            known: 0,
            lines: probed.lines(),
            minds_flaws: false,
            may_hang,
            stands_for: None,
        };
        let most = if may_hang { HANGING_STEPS } else { MOST_STEPS };
        let first = probed.record(
            &known[0].text,
            &Watch { steps: most, ..Watch::default() },
            context.caps(most),
        )?;
        survey.minds_flaws =
            matches!(context.compare(&known[0], &first.run)?, Some(Comparison::Flawed(_)));
        // A recursion without end is a crash.
        survey.may_hang |= first.steps.is_none_or(|steps| steps >= most);

        let start = context.work();
        // With too few inputs every later step goes astray, so a slow solution spends more on them.
        let is_late = |count: usize| {
            let shares = if count < LEAST_SURVEYED / 2 { 2 } else { 1 };
            context.work() >= start + shares * context.time / SURVEY_SHARE
        };
        let fresh = Input::all_fair(tester.problem, low_files(tester.problem, Seed::Locating, 1));
        let (count, mut keys) = (known.len(), HashSet::new());
        let mut inputs = known.into_iter().map(Ok).chain(fresh.take(MOST_SURVEYED));
        let mut batch_size = count;
        while survey.samples.is_empty()
            || survey.wants_more(is_accepted) && !is_late(survey.samples.len())
        {
            let mut batch = inputs.by_ref().take(batch_size).collect::<Result<Vec<_>>>()?;
            if batch.is_empty() {
                break;
            }
            batch.retain(|input| keys.insert(input.key()));
            let samples =
                map_all(tester.host, &batch, |input| survey.sample(context, probed, input))?;
            let is_first = survey.samples.is_empty();
            survey.samples.extend(samples.into_iter().flatten());
            if is_first {
                let Some(target) =
                    survey.samples.iter().position(|it| is_accepted || !it.is_passed)
                else {
                    return Ok(None);
                };
                survey.samples.swap(0, target);
                survey.known = survey.samples.len();
            }
            batch_size = COUNTED_INPUTS;
        }
        if survey.is_mostly_failing() {
            let files = simplified_files(tester.problem, Seed::Locating).take(SIMPLIFIED_INPUTS);
            let mut inputs = Input::all_fair(tester.problem, files).collect::<Result<Vec<_>>>()?;
            inputs.retain(|input| keys.insert(input.key()));
            let mut simple = Vec::new();
            for batch in inputs.chunks(COUNTED_INPUTS).take_while(|_| !is_late(0)) {
                simple
                    .extend(map_all(tester.host, batch, |it| survey.sample(context, probed, it))?);
            }
            // An edit meets only the first few, so two in three of those are simple.
            for (index, sample) in simple.into_iter().flatten().enumerate() {
                let place = (survey.known + index + index / 2).min(survey.samples.len());
                survey.samples.insert(place, sample);
            }
        }
        Ok(Some(survey))
    }

    fn is_mostly_failing(&self) -> bool {
        FEW_PASS_SHARE * self.passing().count() < self.samples.len()
    }

    fn wants_more(&self, is_accepted: bool) -> bool {
        self.samples.len() < LEAST_SURVEYED
            || !is_accepted && self.failing().count() < WANTED_FAILURES
    }

    /// `None` if the run says nothing of the input.
    pub fn sample(
        &self,
        context: &Context,
        probed: &dyn Probed,
        input: &Input,
    ) -> Result<Option<Sample>> {
        let most = match self.samples.is_empty() && !self.may_hang {
            true => MOST_STEPS,
            false => self.patient_steps().clamp(HANGING_STEPS, MOST_STEPS),
        };
        let sample = self.sample_within(context, probed, input, most)?;
        Ok((sample.has_ended || self.may_hang && !sample.lines.is_empty()).then_some(sample))
    }

    /// A run of at `most` so many steps.
    pub fn sample_within(
        &self,
        context: &Context,
        probed: &dyn Probed,
        input: &Input,
        most: u32,
    ) -> Result<Sample> {
        let recording = probed.record(
            &input.text,
            &Watch { steps: most, ..Watch::default() },
            context.caps(most),
        )?;
        let is_passed = self.is_passed(context, input, &recording.run)?;
        let steps = recording.steps.unwrap_or(most);
        context.charge(context.price_of(&recording.run, steps));
        let follows_print = |(look, _): &(usize, usize)| {
            probed.looks().get(*look).is_some_and(|it| it.role == LookRole::AfterPrint)
        };
        let (print_looks, looks) = recording.looks.into_iter().partition(follows_print);
        Ok(Sample {
            input: input.clone(),
            is_passed,
            has_ended: steps < most,
            has_answered: recording.run.succeeded(),
            steps,
            lines: recording.lines,
            looks,
            print_looks,
        })
    }

    pub fn is_passed(&self, context: &Context, input: &Input, run: &Run) -> Result<bool> {
        Ok(match context.compare(input, run)? {
            Some(Comparison::Right) => true,
            Some(Comparison::Flawed(_)) => !self.minds_flaws,
            _ => false,
        })
    }

    pub fn target(&self) -> &Sample {
        &self.samples[0]
    }

    /// What an edit must pass in an ordinary build, before anything else.
    pub fn counterexample(&self) -> &Input {
        self.stands_for.as_ref().unwrap_or(&self.target().input)
    }

    pub fn is_brief(&self) -> bool {
        let (target, steps) = (self.target(), self.steps());
        let usual = if target.has_ended { Some(&target.steps) } else { steps.get(steps.len() / 2) };
        usual.is_none_or(|&steps| steps < BRIEF_STEPS)
    }

    /// Whether an edit of these lines could make a difference on `sample`. No lines stand for any.
    pub fn reaches(&self, sample: &Sample, lines: &[usize]) -> bool {
        lines.is_empty()
            || lines.iter().any(|it| sample.lines.contains(it) || !self.lines.contains(it))
    }

    pub fn failing(&self) -> impl Iterator<Item = &Sample> + Clone {
        self.samples.iter().filter(|sample| !sample.is_passed)
    }

    /// Failing samples to try an edit on after the target. The known ones come last: they were met
    /// while shrinking, so they are much alike, and may all show only a second fault.
    pub fn other_failing(&self) -> impl Iterator<Item = &Sample> {
        let fails = |sample: &&Sample| !sample.is_passed;
        let known = self.samples[1..self.known].iter().filter(fails);
        let room = (2 * WANTED_FAILURES).saturating_sub(known.clone().count());
        self.samples[self.known..].iter().filter(fails).take(room).chain(known)
    }

    pub fn passing(&self) -> impl Iterator<Item = &Sample> + Clone {
        self.samples.iter().filter(|sample| sample.is_passed)
    }

    /// The steps of the runs that ended, from the fewest on.
    pub fn steps(&self) -> Vec<u32> {
        let mut steps: Vec<_> =
            self.samples.iter().filter(|it| it.has_ended).map(|it| it.steps).collect();
        steps.sort_unstable();
        steps
    }

    /// Far more than a mended solution should need on a small input.
    pub fn patient_steps(&self) -> u32 {
        let steps = self.steps();
        PATIENT_STEP_FACTOR.saturating_mul(steps.get(steps.len() / 2).unwrap_or(&0) + SPARE_STEPS)
    }
}
