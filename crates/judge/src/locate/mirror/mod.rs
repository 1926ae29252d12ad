//! The first moment at which a variable of the solution leaves the true state.
//!
//! A variable *mirrors* a layer at a look if, the n-th time that the look is reached, it holds what
//! the layer holds after one phase of round n. Which do is learned from other inputs. On the
//! counterexample, the first value that a mirror gets wrong is the first difference.

mod describe;
mod learn;
mod reading;
mod record;

use kit::scene::{Content, Timeline};
use learn::{Mirror, Watched};

use super::context::Context;
use super::survey::{Sample, Survey};
use crate::interface::{Probed, Result, Source, Watch};
use crate::report::Difference;
use crate::trial::map_all;
use crate::tuning::{MOST_ROUNDS, WATCHED_CHANGES, WATCHED_GAMES, WATCHED_PASSES, WATCHED_ROUNDS};

/// Room for a border round a board, and for a record's fields.
const MARGIN: usize = 2;
const LEAST_WIDTH: usize = 8;

pub fn first_difference(
    context: &Context,
    source: &dyn Source,
    probed: &dyn Probed,
    survey: &Survey,
) -> Result<Option<Difference>> {
    let Some(puzzle) = context.tester.problem.puzzle() else { return Ok(None) };
    let timeline = |sample: &Sample, most| match &sample.input.cases[..] {
        [case] if sample.input.suits_models() => {
            puzzle.timeline(case).filter(|it| (1..=most).contains(&it.rounds()))
        }
        _ => None,
    };
    let Some(own) = timeline(survey.target(), MOST_ROUNDS) else { return Ok(None) };
    let mut chosen = vec![(survey.target(), own)];
    for is_passed in [true, false] {
        let most = if is_passed { WATCHED_PASSES } else { WATCHED_GAMES - chosen.len() };
        let alike =
            survey.samples[1..].iter().filter(|it| it.is_passed == is_passed && it.has_ended);
        let mut timed: Vec<_> = alike
            .filter_map(|it| Some((it, timeline(it, WATCHED_ROUNDS)?)))
            .take(4 * most)
            .collect();
        // A game in which little happens agrees with anything. In a long one, a fault is likely to
        // upset the state even where the answer stays right.
        timed.sort_by_cached_key(|(_, timeline)| changes(timeline).abs_diff(WATCHED_CHANGES));
        chosen.extend(timed.into_iter().take(most));
    }
    let watched = map_all(context.tester.host, &chosen, |(sample, timeline)| {
        let watch = watch(sample, timeline);
        let recording = probed.record(
            &sample.input.text,
            &watch,
            context.caps(watch.steps.saturating_add(1 << 20)),
        )?;
        Ok(Watched::new(timeline.clone(), recording.snapshots, sample.is_passed))
    })?;
    let mirrors = Mirror::learn(context.tester.host, &watched[1..], &watched[0])?;
    Ok(describe::first(&mirrors, &watched[0], source))
}

/// How often a layer of `timeline` changes.
fn changes(timeline: &Timeline) -> usize {
    let pairs =
        timeline.moments.windows(2).flat_map(|pair| pair[0].layers.iter().zip(&pair[1].layers));
    pairs.filter(|(before, after)| before.content != after.content).count()
}

/// The looks that are reached about once a round, and enough of each list to hold any layer.
fn watch(sample: &Sample, timeline: &Timeline) -> Watch {
    let things =
        timeline.moments.iter().flat_map(|moment| &moment.layers).map(|layer| {
            match &layer.content {
                Content::Cells(cells) => cells.len(),
                Content::Places(places) => places.len(),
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
    }
}
