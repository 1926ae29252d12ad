//! The search for an edit, or a few in a row, with which a solution passes.
//!
//! Edits are tried from the likeliest on, many to a build. Each must get past three things that
//! cost more and more: the survey's inputs, the start of the list, and the whole usual search on an
//! ordinary build. Nearly all fail the first run. From one that mends many inputs, the same search
//! starts again.

mod confirm;
mod order;
mod partial;
mod round;
mod screen;

use std::collections::{HashMap, HashSet};
use std::time::Duration;

pub use confirm::by_ordinary_builds;
use kit::text;
use partial::Chain;
pub use partial::best_partial;
use screen::Screen;

use super::context::Context;
use super::coverage::suspicion;
use super::survey::Survey;
use super::suspects::Evidence;
use crate::interface::{Edit, Result, Source};
use crate::report::{NoEdit, ProvedEdit};
use crate::trial::Verdict;
use crate::tuning::{
    FIRST_BATCH, LAST_TARGETS, LATER_BATCH, LATER_BUILD_FACTOR, LEAST_PROMISE, LONGEST_CHAIN,
    REPEATED_EDITS,
};

pub struct Found {
    pub edit: std::result::Result<ProvedEdit, NoEdit>,
    pub chains: Vec<Chain>,
    /// See [`Evidence::near_misses`].
    pub near_misses: HashMap<usize, Vec<f32>>,
}

#[derive(Default)]
struct Outcome {
    proved: Option<ProvedEdit>,
    tried: usize,
    /// Whether time ran out with edits still to try.
    is_cut_short: bool,
    /// An edited solution gave right answers, but was too slow. No small edit will change that.
    is_hopeless: bool,
    /// The first builds did not compile, or were not true to the solution. Later ones would not be.
    is_unbuilt: bool,
    chains: Vec<Chain>,
    near_misses: HashMap<usize, Vec<f32>>,
}

pub fn search(
    context: &Context,
    source: &dyn Source,
    survey: &Survey,
    evidence: &Evidence,
    edits: &[Edit],
) -> Result<Found> {
    let Outcome { proved, tried, is_cut_short, is_hopeless, is_unbuilt, chains, near_misses } =
        EditSearch::new(context, source, survey, edits).run(evidence, usize::MAX)?;
    let edit = proved.ok_or(if is_hopeless {
        NoEdit::TooSlowWhenEdited
    } else if is_unbuilt {
        NoEdit::NotSearched(text!(
            "a copy of it with edits built in does not compile, or does not behave as it does",
            "수정안을 넣은 사본이 컴파일되지 않거나 원본과 다르게 동작합니다"
        ))
    } else if is_cut_short {
        NoEdit::OutOfTime { tried, time: context.time }
    } else {
        NoEdit::OutOfEdits { tried }
    });
    Ok(Found { edit, chains, near_misses })
}

struct EditSearch<'a> {
    context: &'a Context<'a>,
    source: &'a dyn Source,
    survey: &'a Survey,
    edits: &'a [Edit],
    screen: Screen<'a>,
    /// How many edits `source` has already.
    depth: usize,
    outcome: Outcome,
    /// Those that mend some inputs, and from which no search has started yet.
    partials: Vec<Chain>,
    /// The edits that ran out of steps on the target.
    slow: Vec<usize>,
    /// Those that have passed the survey, and have been put through the rest.
    proofs: HashSet<usize>,
    /// What those printed that only took a crash or a hang away.
    endings: HashSet<u64>,
    /// What the last builds cost. None are started that could not be used.
    build_time: Duration,
}

impl<'a> EditSearch<'a> {
    fn new(
        context: &'a Context<'a>,
        source: &'a dyn Source,
        survey: &'a Survey,
        edits: &'a [Edit],
    ) -> Self {
        Self {
            context,
            source,
            survey,
            edits,
            screen: Screen::new(context, survey),
            depth: 0,
            outcome: Outcome::default(),
            partials: Vec::new(),
            slow: Vec::new(),
            proofs: HashSet::new(),
            endings: HashSet::new(),
            build_time: Duration::ZERO,
        }
    }

    fn is_settled(&self) -> bool {
        self.outcome.proved.is_some() || self.outcome.is_hopeless
    }

    fn is_over(&self) -> bool {
        self.is_settled()
            || self.outcome.is_unbuilt
            || self.context.work() + self.build_time >= self.context.time
    }

    /// Single edits and further ones take turns, for at most so many `rounds` of a few builds.
    fn run(mut self, evidence: &Evidence, rounds: usize) -> Result<Outcome> {
        let mut queue = order::likeliest_first(self.edits, self.survey, evidence);
        let mut again: Vec<_> =
            queue.iter().copied().take(if self.depth == 0 { REPEATED_EDITS } else { 0 }).collect();
        for round in 0..rounds {
            if self.is_over() {
                self.outcome.is_cut_short = true;
                break;
            }
            if queue.is_empty() && !self.screen.is_patient {
                (queue, self.screen.is_patient) = (std::mem::take(&mut self.slow), true);
            }
            // Large builds are of no use if no time is left to run them.
            let is_late =
                self.context.work() + LATER_BUILD_FACTOR * self.build_time > self.context.time;
            self.try_builds(
                &mut queue,
                if round == 0 || is_late { FIRST_BATCH } else { LATER_BATCH },
            )?;
            self.screen.targets = 1;
            let is_done = queue.is_empty() && self.slow.is_empty();
            let least = if is_done && self.depth == 0 {
                f32::MIN
            } else {
                LEAST_PROMISE[(round + self.depth).min(1)]
            };
            match self.take_partial(least) {
                Some(partial) if !self.is_over() => self.go_on_from(&partial, round.clamp(1, 2))?,
                None if is_done && again.is_empty() => break,
                None if is_done => {
                    queue = std::mem::take(&mut again);
                    (self.screen.is_patient, self.screen.targets) = (true, LAST_TARGETS);
                }
                _ => {}
            }
        }
        Ok(self.outcome)
    }

    /// The one with the most promise, if that is more than `least`.
    fn take_partial(&mut self, least: f32) -> Option<Chain> {
        let best =
            self.partials.iter().rev().max_by(|one, other| one.promise.total_cmp(&other.promise));
        let best = best.filter(|it| it.promise > least && self.depth + 1 < LONGEST_CHAIN)?.clone();
        self.partials
            .retain(|other| other.edits != best.edits && (best.is_hidden || !other.is_like(&best)));
        Some(best)
    }

    /// Searches the source that has `partial` made.
    fn go_on_from(&mut self, partial: &Chain, rounds: usize) -> Result<()> {
        let context = self.context;
        let Some(source) = self.source.edited(partial.edits[0]) else { return Ok(()) };
        context.charge(context.prices.build);
        let Some(probed) = source.probed(None, self.survey.is_brief())? else { return Ok(()) };
        let verdict = if self.survey.may_hang { Verdict::TimeLimit } else { Verdict::WrongAnswer };
        let Some(mut survey) = Survey::take(context, &*probed, partial.failing.clone(), verdict)?
        else {
            return Ok(());
        };
        drop(probed);
        survey.stands_for = self.survey.stands_for.clone();
        let evidence = Evidence { coverage: suspicion(&survey, |_| true), ..Evidence::default() };
        let edits = source.edits();
        let next = EditSearch {
            depth: self.depth + 1,
            build_time: self.build_time,
            ..EditSearch::new(context, &*source, &survey, &edits)
        };
        let Outcome { proved, tried, is_hopeless, chains, .. } = next.run(&evidence, rounds)?;
        (self.outcome.proved, self.outcome.is_hopeless) = (proved, is_hopeless);
        // It is said to be at the edit that mends the counterexample.
        if let Some(ProvedEdit { patch, .. }) = &mut self.outcome.proved
            && self.depth == 0
            && !partial.mends_target
        {
            patch.places.rotate_left(1);
            patch.line = patch.places[0];
        }
        self.outcome.tried += tried;
        self.outcome.chains.extend(chains.into_iter().filter_map(|next| partial.followed_by(next)));
        Ok(())
    }
}
