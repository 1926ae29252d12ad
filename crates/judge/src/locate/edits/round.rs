//! One round of the search: a few builds, and what becomes of each edit in them.

use std::collections::{HashSet, VecDeque};
use std::sync::Mutex;
use std::time::Duration;

use super::EditSearch;
use super::confirm::{Proof, confirm};
use super::partial::Chain;
use super::screen::{Effect, Score};
use crate::interface::{Attempt, Caps, Prices, Result, Switched};
use crate::locate::context::Context;
use crate::trial::{find_first, lock, map_all};
use crate::tuning::{COUNTED_EDITS, ENDING_CANDIDATES, ENDING_EDITS, ENDING_PROMISE};

/// An edit, and the build that has it.
type Built<'a> = (&'a dyn Switched, usize);

/// Adds up what one edit's runs cost. That is charged only once it is known that no earlier edit has passed.
struct Priced<'a> {
    build: &'a dyn Switched,
    context: &'a Context<'a>,
    work: Mutex<Duration>,
}

impl Switched for Priced<'_> {
    fn run(
        &self,
        edit: Option<usize>,
        input: &str,
        steps: u32,
        caps: Caps,
    ) -> Result<Option<Attempt>> {
        let attempt = self.build.run(edit, input, steps, caps)?;
        *lock(&self.work) += attempt
            .as_ref()
            .map_or(Duration::ZERO, |it| self.context.price_of(&it.run, it.steps.unwrap_or(steps)));
        Ok(attempt)
    }
}

impl<'a> EditSearch<'a> {
    /// Takes the next few builds' edits from `queue`, and tries them.
    pub(super) fn try_builds(&mut self, queue: &mut Vec<usize>, size: usize) -> Result<()> {
        let mut batches = Vec::new();
        let Prices { build, edit, builds, .. } = self.context.prices;
        // An edit that needs a build of its own is cheap to build, and takes no other's place.
        let shared = |all: &[Vec<usize>]| all.iter().filter(|batch| batch.len() > 1).count();
        while shared(&batches) < builds && batches.len() <= builds && !queue.is_empty() {
            let batch = self.source.batch(&queue[..(size / builds).min(queue.len())]);
            let taken: HashSet<_> = batch.iter().copied().collect();
            queue.retain(|edit| !taken.contains(edit));
            batches.push(batch);
        }
        self.build_time = build + edit * batches.iter().map(Vec::len).sum::<usize>() as u32;
        self.context.charge(self.build_time);
        let builds = map_all(self.context.tester.host, &batches, |batch| self.build(batch))?;
        let built = builds
            .iter()
            .zip(&batches)
            .filter_map(|(build, batch)| Some((build.as_deref()?, batch)));
        let mut waiting: VecDeque<_> =
            built.flat_map(|(build, batch)| batch.iter().map(move |&edit| (build, edit))).collect();
        let is_shared = batches.iter().any(|batch| batch.len() > 1);
        self.outcome.is_unbuilt = is_shared && waiting.len() <= 1 && self.outcome.tried == 0;
        // An edit that only does what a deletion does gives way to any other in these builds.
        let mut removals = Vec::new();
        while !self.is_settled() && !waiting.is_empty() && self.context.work() < self.context.time {
            let Some((build, edit)) = self.next_survivor(&mut waiting)? else { continue };
            match self.screen.removal_like(build, (edit, &self.edits[edit]))? {
                Some(removal) => removals.push((build, removal)),
                None => self.prove((build, edit))?,
            }
        }
        removals.into_iter().try_for_each(|removal| self.prove(removal))?;
        queue.splice(0..0, waiting.into_iter().map(|(_, edit)| edit));
        Ok(())
    }

    fn build(&self, batch: &[usize]) -> Result<Option<Box<dyn Switched + 'a>>> {
        let removals = batch.iter().flat_map(|&edit| &self.edits[edit].removals);
        let mut all: Vec<_> = batch.iter().chain(removals).copied().collect();
        all.sort_unstable();
        all.dedup();
        // What suits brief runs may be another interpreter, under which the solution differs.
        for is_brief in self.survey.is_brief().then_some(true).into_iter().chain([false]) {
            let Some(build) = self.source.switched(&all, is_brief)? else { break };
            if batch.len() == 1 || self.screen.is_faithful(&*build)? {
                return Ok(Some(build));
            }
        }
        Ok(None)
    }

    /// The first of the next few `waiting` edits that passes every input of the survey. It and
    /// those before it are taken out.
    fn next_survivor<'b>(
        &mut self,
        waiting: &mut VecDeque<Built<'b>>,
    ) -> Result<Option<Built<'b>>> {
        let (effects, context) = (Mutex::new(Vec::new()), self.context);
        let stopped = self.survey.failing().filter(|it| !it.has_answered).count();
        let seeks_ending =
            self.outcome.tried < ENDING_CANDIDATES && 2 * stopped > self.survey.failing().count();
        // Those that are done are among the first, so nothing is left out that would be reached.
        let (left, spent) =
            (context.time.saturating_sub(context.work()), Mutex::new(Duration::ZERO));
        let next =
            waiting.iter().enumerate().take(COUNTED_EDITS).take_while(|_| *lock(&spent) <= left);
        let found = find_first(context.tester.host, next, |(position, &(build, edit)), cancel| {
            let build = &Priced { build, context, work: Mutex::default() };
            let effect = match self.screen.try_edit(build, (edit, &self.edits[edit]), cancel) {
                Ok(Effect::Fails | Effect::NearMiss(_)) if seeks_ending => {
                    self.screen.try_ending(build, edit)
                }
                other => other,
            };
            match effect {
                Ok(Effect::Passes) => Some(Ok(())),
                Ok(effect) => {
                    let work = *lock(&build.work);
                    *lock(&spent) += work;
                    lock(&effects).push((position, effect, work));
                    None
                }
                Err(error) => Some(Err(error)),
            }
        });
        let mut effects = std::mem::take(&mut *lock(&effects));
        let (mut end, mut found) = match found {
            Some((position, result)) => result.map(|()| (position + 1, Some(waiting[position])))?,
            None => (effects.len(), None),
        };
        effects.sort_by_key(|&(position, ..)| position);
        effects.retain(|it| it.0 < end);
        let mut charged = Duration::ZERO;
        for (position, effect, work) in effects {
            context.charge(work);
            self.note(waiting[position], effect)?;
            charged += work;
            // How far the workers have got beyond this is a matter of timing.
            if charged > left {
                (end, found) = (position + 1, None);
                break;
            }
        }
        waiting.drain(..end);
        // An edit that is tried again with more steps has been counted.
        self.outcome.tried += if self.screen.is_patient { 0 } else { end };
        Ok(found)
    }

    fn note(&mut self, (build, index): Built, effect: Effect) -> Result<()> {
        let edit = &self.edits[index];
        if let Effect::NearMiss(score) | Effect::Mends(score, _) = effect {
            self.outcome.near_misses.entry(edit.line).or_default().push(score.nearness());
        }
        match effect {
            Effect::OutOfSteps if !self.screen.is_patient => self.slow.push(index),
            Effect::Ends(outputs, failing)
                if self.endings.len() < ENDING_EDITS && self.endings.insert(outputs) =>
            {
                let promise = ENDING_PROMISE / self.endings.len() as f32;
                self.partials.push(Chain {
                    edits: vec![index],
                    promise,
                    is_hidden: true,
                    mends_target: false,
                    failing,
                });
            }
            Effect::Mends(score, failing) => {
                let mut chain = Chain::of((index, edit), score, failing);
                let is_beaten = |it: &Chain| it.is_like(&chain) && it.promise >= chain.promise;
                if self.outcome.chains.iter().any(is_beaten) {
                    return Ok(());
                }
                if let Some(removal) = self.screen.removal_like(build, (index, edit))? {
                    chain = Chain::of((removal, &self.edits[removal]), score, chain.failing);
                }
                self.partials.push(chain.clone());
                self.outcome.chains.push(chain);
            }
            _ => {}
        }
        Ok(())
    }

    /// Puts an edit that has passed the survey through the rest.
    fn prove(&mut self, (build, edit): Built) -> Result<()> {
        if self.is_settled() || !self.proofs.insert(edit) {
            return Ok(());
        }
        let failing = match self.screen.rehearse(build, edit)? {
            Some(input) => Some((input, false)),
            None => match confirm(self.context, self.source, edit, self.survey.counterexample())? {
                Proof::Passes(proved) => {
                    self.outcome.near_misses.entry(self.edits[edit].line).or_default().push(1.0);
                    self.outcome.proved = Some(*proved);
                    return Ok(());
                }
                Proof::Fails { input, is_misprinted } => Some((input, is_misprinted)),
                Proof::TooSlow => None,
                Proof::NotBuilt => return Ok(()),
            },
        };
        let count = self.survey.failing().count();
        let score = Score { failing: count, mended: count, mends_target: true, ..Score::default() };
        let Some((input, is_misprinted)) = failing else {
            self.outcome.is_hopeless = true;
            return self.note((build, edit), Effect::Mends(score, Vec::new()));
        };
        // If the solution passed it before, the edit has broken it. A debug print is another fault.
        if is_misprinted || !self.screen.learn(build, &input)? {
            self.note((build, edit), Effect::Mends(score, vec![input]))
        } else {
            self.note((build, edit), Effect::NearMiss(Score { broken: 1, passing: count, ..score }))
        }
    }
}
