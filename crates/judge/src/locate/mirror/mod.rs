//! The first moment at which a variable of the solution leaves the true state.
//!
//! A variable *mirrors* a layer at a look if, the n-th time that the look is reached, it holds what
//! the layer holds after one phase of round n. Which do is learned from other inputs. On the
//! counterexample, the first value that a mirror gets wrong is the first difference.

mod describe;
mod learn;
mod reading;
mod record;
mod reference;
mod values;

pub use describe::{truth_title, wrong_parts};
use kit::puzzle::AnyPuzzle;
use kit::scene::{Content, Timeline};
pub use learn::{Mirror, Sighting, Watched};
use reference::Reference;

use super::context::Context;
use super::survey::{Sample, Survey};
use crate::interface::{Legality, Probed, Result, Source, Watch};
use crate::report::{Difference, Sooner};
use crate::trial::{Input, filter_map, find_first, map_all};
use crate::tuning::{
    MOST_ROUNDS, REFERENCE_GAMES, SOONER_INPUTS, WATCHED_CHANGES, WATCHED_GAMES, WATCHED_PASSES,
    WATCHED_ROUNDS,
};

/// Room for a border round a board, and for a record's fields.
const MARGIN: usize = 2;
const LEAST_WIDTH: usize = 8;

/// Where the true state comes from.
enum Truth<'a> {
    Rules(AnyPuzzle),
    CorrectSolution(Reference<'a>),
}

pub struct Watcher<'a> {
    pub context: &'a Context<'a>,
    source: &'a dyn Source,
    pub probed: &'a dyn Probed,
    pub survey: &'a Survey,
    truth: Option<Truth<'a>>,
}

impl<'a> Watcher<'a> {
    /// `correct` is the correct solution of a problem that has no rules.
    pub fn new(
        context: &'a Context<'a>,
        source: &'a dyn Source,
        probed: &'a dyn Probed,
        correct: Option<Box<dyn Probed + 'a>>,
        survey: &'a Survey,
    ) -> Result<Self> {
        let truth = match correct {
            None => context.tester.problem.puzzle().map(Truth::Rules),
            Some(correct) => {
                // The first ones are much alike.
                let inputs = survey.samples.iter().rev().take(REFERENCE_GAMES).map(|it| &it.input);
                Reference::learn(context, correct, &inputs.collect::<Vec<_>>())?
                    .map(Truth::CorrectSolution)
            }
        };
        Ok(Self { context, source, probed, survey, truth })
    }

    /// The game of `target`, and then those to learn from. None if `target` has no true state.
    pub fn games(&self, target: &Sample) -> Result<Vec<Watched>> {
        let host = self.context.tester.host;
        let Some(own) = self.timeline(&target.input, MOST_ROUNDS)? else { return Ok(Vec::new()) };
        let mut chosen = vec![(target, own)];
        for is_passed in [true, false] {
            let most = if is_passed { WATCHED_PASSES } else { WATCHED_GAMES - chosen.len() };
            let alike = self.survey.samples[1..]
                .iter()
                .filter(|it| it.is_passed == is_passed && it.has_ended);
            let timed = filter_map(host, alike, |it| {
                self.timeline(&it.input, WATCHED_ROUNDS).map(|own| Some((it, own?))).transpose()
            });
            let mut timed = timed.take(4 * most).collect::<Result<Vec<_>>>()?;
            // A game in which little happens agrees with anything. In a long one, a fault is likely to
            // upset the state even where the answer stays right.
            timed.sort_by_cached_key(|(_, timeline)| changes(timeline).abs_diff(WATCHED_CHANGES));
            chosen.extend(timed.into_iter().take(most));
        }
        map_all(host, &chosen, |(sample, timeline)| self.watched(sample, timeline.clone()))
    }

    pub fn mirrors<'g>(&self, games: &'g [Watched]) -> Result<Vec<Mirror<'g>>> {
        let [target, others @ ..] = games else { return Ok(Vec::new()) };
        Mirror::learn(self.context.tester.host, others, target)
    }

    /// In the first of `games`, which is played on `input`.
    pub fn first_difference(
        &self,
        mirrors: &[Mirror],
        games: &[Watched],
        input: &Input,
    ) -> Result<Option<Difference>> {
        let Some(difference) = games.first().and_then(|it| self.described(mirrors, it)) else {
            return Ok(None);
        };
        Ok(Some(Difference {
            sooner: self.sooner(mirrors, &difference, input.clone())?,
            ..difference
        }))
    }

    /// Whether the true state is that of the rules, and not a correct solution's.
    pub fn is_by_rules(&self) -> bool {
        matches!(self.truth, Some(Truth::Rules(_)))
    }

    /// `None` unless it has some rounds, and no more than the `most`.
    pub fn timeline(&self, input: &Input, most: usize) -> Result<Option<Timeline>> {
        if input.suits_models() { self.timeline_of_any_size(input, most) } else { Ok(None) }
    }

    /// The same where somebody has asked for it, and so will wait a moment.
    pub fn timeline_of_any_size(&self, input: &Input, most: usize) -> Result<Option<Timeline>> {
        let timeline = match (&input.cases[..], &self.truth) {
            ([case], Some(Truth::Rules(puzzle))) => puzzle.timeline(case),
            ([_], Some(Truth::CorrectSolution(reference))) => reference.timeline(input)?,
            _ => None,
        };
        Ok(timeline.filter(|it| (1..=most).contains(&it.rounds())))
    }

    fn watched(&self, sample: &Sample, timeline: Timeline) -> Result<Watched> {
        let watch = watch(sample, &timeline);
        let caps = self.context.caps(watch.steps.saturating_add(1 << 20));
        let recording = self.probed.record(&sample.input.text, &watch, caps)?;
        Ok(Watched::new(timeline, recording.snapshots, sample.is_passed))
    }

    pub fn described(&self, mirrors: &[Mirror], game: &Watched) -> Option<Difference> {
        describe::first(mirrors, game, self.source, self.is_by_rules())
    }

    /// The counterexample needs all its rounds for the answer to go wrong, but the state may not. So
    /// it is shrunk further, while the same variable goes wrong in a shorter game.
    fn sooner(
        &self,
        mirrors: &[Mirror],
        known: &Difference,
        mut input: Input,
    ) -> Result<Option<Sooner>> {
        let tester = self.context.tester;
        if known.step == 1 || tester.problem.profile().legality == Legality::Unchecked {
            return Ok(None);
        }
        let (mut best, mut left, mut sooner) = ((known.step, usize::MAX), SOONER_INPUTS, None);
        loop {
            let shown = |case| {
                let Some(input) = Input::fair(tester.problem, vec![case])? else { return Ok(None) };
                let Some(timeline) = self.timeline(&input, MOST_ROUNDS)? else { return Ok(None) };
                let Some(sample) = self.survey.sample(self.context, self.probed, &input)? else {
                    return Ok(None);
                };
                let (rounds, game) = (timeline.rounds(), self.watched(&sample, timeline)?);
                let own = self.described(mirrors, &game).filter(|it| it.variable == known.variable);
                Ok(own.filter(|it| (it.step, rounds) <= best).map(|it| (input, it, rounds)))
            };
            let smaller: Vec<_> = input.cases[0].shrink().take(left).collect();
            let found = find_first(tester.host, smaller.into_iter(), |case, _| {
                Result::transpose(shown(case))
            });
            let Some((tried, found)) = found else { return Ok(sooner) };
            let (smaller, difference, rounds) = found?;
            (input, best, left) = (smaller, (difference.step, rounds), left - tried - 1);
            if difference.step < known.step {
                sooner = Some(Sooner { input: input.text.clone(), message: difference.message });
            }
        }
    }
}

/// How often a layer of `timeline` changes.
fn changes(timeline: &Timeline) -> usize {
    let pairs =
        timeline.moments.windows(2).flat_map(|pair| pair[0].layers.iter().zip(&pair[1].layers));
    pairs.filter(|(before, after)| before.content != after.content).count()
}

/// The looks that are reached about once a round, and enough of each list to hold any layer.
pub fn watch(sample: &Sample, timeline: &Timeline) -> Watch {
    let things =
        timeline.moments.iter().flat_map(|moment| &moment.layers).map(|layer| {
            match &layer.content {
                Content::Cells(cells) => cells.len(),
                Content::Places(places) => places.len(),
                Content::Numbers(numbers) => numbers.len(),
                _ => 0,
            }
        });
    let width = (timeline.stage.rows.max(timeline.stage.cols) + MARGIN).max(LEAST_WIDTH);
    let length = width.max(2 * things.max().unwrap_or(0) + MARGIN);
    // A solution that has gone wrong may play on for longer than the rules do.
    let most =
        if sample.is_passed { timeline.rounds() } else { 2 * timeline.rounds() } + 2 * MARGIN;
    let looks = sample.looks.iter().filter(|&(_, &count)| count <= most).map(|(&look, _)| look);
    Watch {
        steps: sample.steps + u32::from(sample.has_ended),
        looks: looks.collect(),
        length,
        width,
        with_prints: false,
    }
}
