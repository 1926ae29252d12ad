//! The search for an edit, or two, with which a solution passes.
//!
//! Edits are tried from the likeliest on, many to a build. Each must get past three things that
//! cost more and more: the survey's inputs, the start of the list, and the whole usual search on an
//! ordinary build. Nearly all fail the first run.

mod order;
mod screen;

use std::collections::VecDeque;
use std::time::Duration;

pub use order::Hints;
use screen::{Effect, Screen};

use super::context::Context;
use super::survey::Survey;
use crate::interface::{Activity, Edit, Result, Source, Switched};
use crate::report::{NoEdit, ProvedEdit};
use crate::search::{Options, search as usual_search};
use crate::trial::{Input, Tester, Trial, Verdict, find_first, lock, map_all};
use crate::tuning::{BUILDS_AT_ONCE, FIRST_BATCH, LATER_BATCH, LEAST_PROMISE, RARITY_COST};

#[derive(Default)]
struct Outcome {
    proved: Option<ProvedEdit>,
    tried: usize,
    /// Whether time ran out with edits still to try.
    is_cut_short: bool,
    /// An edited solution gave right answers, but was too slow. No small edit will change that.
    is_hopeless: bool,
}

/// An edit that mends some of the failing inputs, and so may be the first of two.
struct Partial {
    edit: usize,
    /// Of the failing inputs.
    share: f32,
    /// Those that still fail, the cheapest first.
    failing: Vec<Input>,
}

pub fn search(
    context: &Context,
    source: &dyn Source,
    survey: &Survey,
    hints: Hints,
) -> Result<std::result::Result<ProvedEdit, NoEdit>> {
    let Outcome { proved, tried, is_cut_short, is_hopeless } =
        EditSearch::new(context, source, survey, context.time).run(hints)?;
    Ok(proved.ok_or(if is_hopeless {
        NoEdit::TooSlowWhenEdited
    } else if is_cut_short {
        NoEdit::OutOfTime { tried, time: context.time }
    } else {
        NoEdit::OutOfEdits { tried }
    }))
}

struct EditSearch<'a> {
    context: &'a Context<'a>,
    source: &'a dyn Source,
    survey: &'a Survey,
    screen: Screen<'a>,
    deadline: Duration,
    outcome: Outcome,
    partials: Vec<Partial>,
    /// The edits that ran out of steps on the target.
    slow: Vec<usize>,
    /// How long the last builds took. None are started that could not be used.
    build_time: Duration,
}

impl<'a> EditSearch<'a> {
    fn new(
        context: &'a Context<'a>,
        source: &'a dyn Source,
        survey: &'a Survey,
        deadline: Duration,
    ) -> Self {
        let (screen, outcome) = (Screen::new(context, survey), Outcome::default());
        Self {
            context,
            source,
            survey,
            screen,
            deadline,
            outcome,
            partials: Vec::new(),
            slow: Vec::new(),
            build_time: Duration::ZERO,
        }
    }

    fn is_over(&self) -> bool {
        self.outcome.proved.is_some()
            || self.outcome.is_hopeless
            || self.context.clock() + self.build_time >= self.deadline
    }

    /// Single edits and pairs take turns, a few builds at a time.
    fn run(mut self, hints: Hints) -> Result<Outcome> {
        let edits = self.source.edits();
        let mut queue = order::likeliest_first(&edits, self.survey, hints);
        let mut round = 0;
        while !self.is_over() {
            if queue.is_empty() && !self.screen.is_patient {
                (queue, self.screen.is_patient) = (std::mem::take(&mut self.slow), true);
            }
            self.try_builds(&mut queue, [FIRST_BATCH, LATER_BATCH][round])?;
            let is_done = queue.is_empty() && self.slow.is_empty();
            let least = if is_done { f32::MIN } else { LEAST_PROMISE[round] };
            round = 1;
            match self.take_partial(&edits, least) {
                Some(partial) if !self.is_over() => self.add_second(partial, is_done)?,
                None if is_done => return Ok(self.outcome),
                _ => {}
            }
        }
        self.outcome.is_cut_short = true;
        Ok(self.outcome)
    }

    /// The one with the most promise, if that is more than `least`.
    fn take_partial(&mut self, edits: &[Edit], least: f32) -> Option<Partial> {
        let promises = self
            .partials
            .iter()
            .map(|partial| partial.share - RARITY_COST * edits[partial.edit].rarity);
        let best = promises.enumerate().rev().max_by(|(_, one), (_, other)| one.total_cmp(other));
        let (index, _) = best.filter(|&(_, promise)| promise > least)?;
        let partial = self.partials.remove(index);
        // Those that leave the same inputs failing do the same thing.
        let texts = |it: &Partial| it.failing.iter().map(Input::key).collect::<Vec<_>>();
        let own = texts(&partial);
        self.partials.retain(|other| texts(other) != own);
        Some(partial)
    }

    /// Tries the likeliest edits of the source that has `partial` made; if `is_thorough`, more of them.
    fn add_second(&mut self, partial: Partial, is_thorough: bool) -> Result<()> {
        let context = self.context;
        let Some(source) = self.source.edited(partial.edit) else { return Ok(()) };
        let Some(probed) = source.probed()? else { return Ok(()) };
        let verdict = if self.survey.may_hang { Verdict::TimeLimit } else { Verdict::WrongAnswer };
        let Some(survey) = Survey::take(context, &*probed, partial.failing, verdict)? else {
            return Ok(());
        };
        drop(probed);
        let mut second = EditSearch {
            build_time: self.build_time,
            ..EditSearch::new(context, &*source, &survey, self.deadline)
        };
        let mut queue = order::likeliest_first(&source.edits(), &survey, Hints::default());
        for size in [FIRST_BATCH].into_iter().chain(is_thorough.then_some(LATER_BATCH)) {
            if !second.is_over() {
                second.try_builds(&mut queue, size)?;
            }
        }
        self.outcome =
            Outcome { tried: self.outcome.tried + second.outcome.tried, ..second.outcome };
        Ok(())
    }

    /// Takes the next few builds' edits from `queue`, and tries them.
    fn try_builds(&mut self, queue: &mut Vec<usize>, size: usize) -> Result<()> {
        let (host, source) = (self.context.tester.host, self.source);
        let mut batches = Vec::new();
        while batches.len() < BUILDS_AT_ONCE && !queue.is_empty() {
            let batch = source.batch(&queue[..size.min(queue.len())]);
            queue.retain(|edit| !batch.contains(edit));
            batches.push(batch);
        }
        let start = self.context.clock();
        let builds = map_all(host, &batches, |batch| {
            let Some(build) = source.switched(batch)? else { return Ok(None) };
            Ok((batch.len() == 1 || self.screen.is_faithful(&*build)?).then_some(build))
        })?;
        self.build_time = self.context.clock().saturating_sub(start);
        let built = builds
            .iter()
            .zip(&batches)
            .filter_map(|(build, batch)| Some((build.as_deref()?, batch)));
        let mut waiting: VecDeque<_> =
            built.flat_map(|(build, batch)| batch.iter().map(move |&edit| (build, edit))).collect();
        while let Some((build, edit)) = self.next_survivor(&mut waiting)? {
            self.prove(build, edit)?;
            if self.outcome.proved.is_some() || self.outcome.is_hopeless {
                break;
            }
        }
        queue.splice(0..0, waiting.into_iter().map(|(_, edit)| edit));
        Ok(())
    }

    /// The first of the `waiting` edits that passes every input of the survey. It and those before
    /// it are taken out.
    fn next_survivor<'b>(
        &mut self,
        waiting: &mut VecDeque<(&'b dyn Switched, usize)>,
    ) -> Result<Option<(&'b dyn Switched, usize)>> {
        let effects = std::sync::Mutex::new(Vec::new());
        let timely =
            waiting.iter().enumerate().take_while(|_| self.context.clock() < self.deadline);
        let found =
            find_first(self.context.tester.host, timely, |(position, &(build, edit)), cancel| {
                match self.screen.try_edit(build, edit, cancel) {
                    Ok(Effect::Passes) => Some(Ok(())),
                    Ok(effect) => {
                        lock(&effects).push((position, effect));
                        None
                    }
                    Err(error) => Some(Err(error)),
                }
            });
        let mut effects = std::mem::take(&mut *lock(&effects));
        let (end, found) = match found {
            Some((position, result)) => result.map(|()| (position + 1, Some(waiting[position])))?,
            None => (effects.len(), None),
        };
        effects.sort_by_key(|&(position, _)| position);
        for (position, effect) in effects.into_iter().filter(|&(position, _)| position < end) {
            let edit = waiting[position].1;
            match effect {
                Effect::OutOfSteps if !self.screen.is_patient => self.slow.push(edit),
                Effect::Mends { share, failing } => {
                    self.partials.push(Partial { edit, share, failing })
                }
                _ => {}
            }
        }
        waiting.drain(..end);
        // An edit that is tried again with more steps has been counted.
        self.outcome.tried += if self.screen.is_patient { 0 } else { end };
        Ok(found)
    }

    /// Puts an edit that has passed the survey through the rest.
    fn prove(&mut self, build: &dyn Switched, edit: usize) -> Result<()> {
        let failing = match self.screen.rehearse(build, edit)? {
            Some(input) => Some(input),
            None => self.confirm(edit)?.map(|trial| trial.input),
        };
        let Some(input) = failing else { return Ok(()) };
        // If the solution passed it before, the edit has broken it.
        if !self.screen.learn(build, &input)? {
            self.partials.push(Partial { edit, share: 1.0, failing: vec![input] });
        }
        Ok(())
    }

    /// Builds the edited source as any solution is built, and gives it the whole usual search.
    fn confirm(&mut self, edit: usize) -> Result<Option<Trial>> {
        let Context { tester, suite, options, observer, .. } = *self.context;
        let Some(edited) = self.source.edited(edit) else { return Ok(None) };
        let given = options.given.iter().map(|given| given.input.clone());
        let first: Vec<_> = given.chain([self.survey.target().input.clone()]).collect();
        let options = Options { budget: None, given: Vec::new(), ..options.clone() };
        let (outcome, mut failure) = (&mut self.outcome, None);
        observer(Activity::Confirming);
        edited.build_as_usual(&mut |solution| {
            let tester = Tester::new(tester.problem, solution, tester.host);
            let findings = usual_search(&tester, suite, &options, first.clone(), &|_| ())?;
            failure = findings.failure.or(findings.flawed);
            let is_too_slow =
                failure.take_if(|trial| trial.never_ended() && !trial.input.is_small());
            let is_unproved = findings.is_cut_short || findings.undecided.is_some();
            outcome.is_hopeless = is_too_slow.is_some() || (failure.is_none() && is_unproved);
            if failure.is_none() && !outcome.is_hopeless {
                outcome.proved = Some(ProvedEdit {
                    patch: edited.patch(),
                    tally: tester.tally(),
                    reduction: None,
                });
            }
            Ok(())
        })?;
        Ok(failure)
    }
}
