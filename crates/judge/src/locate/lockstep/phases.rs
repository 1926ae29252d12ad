//! The steps of a run whose variables mirror the true state: one for each phase that they show.

use std::collections::BTreeMap;

use kit::scene::{Layer, Timeline};

use super::arrays::Arrays;
use super::{last_step, record, step_over};
use crate::interface::{Result, Snapshot, Value};
use crate::locate::mirror::{Mirror, Sighting, Watched, Watcher, truth_title, watch, wrong_parts};
use crate::locate::survey::Sample;
use crate::report::{Compared, Lockstep, OwnValue, Parting, Step};
use crate::tuning::{MOST_ROUNDS, PRINTED_CELLS, STEPPED_CELLS};

/// `None` if the game has no true state, is too long, or shows no mirror at any phase.
pub fn lockstep(
    watcher: &Watcher,
    mirrors: &[Mirror],
    sample: &Sample,
) -> Result<Option<Lockstep>> {
    if mirrors.is_empty() {
        return Ok(None);
    }
    let timeline = watcher.timeline_of_any_size(&sample.input, MOST_ROUNDS)?;
    let timeline = timeline.filter(|it| size(it) <= STEPPED_CELLS);
    let Some(timeline) = timeline else { return Ok(None) };
    let mut watch = watch(sample, &timeline);
    // One that is reached only once may see the state before the first round.
    watch.looks.retain(|look| sample.looks[look] == 1 || mirrors.iter().any(|it| it.look == *look));
    if size(&timeline) <= PRINTED_CELLS {
        let counts = Vec::from_iter(mirrors.iter().filter_map(|it| sample.looks.get(&it.look)));
        let all = sample.looks.iter().chain(&sample.print_looks);
        watch.looks.extend(all.filter(|(_, count)| counts.contains(count)).map(|(&look, _)| look));
        watch.looks.sort_unstable();
        watch.looks.dedup();
    }
    let side = watch.width;
    let recording = record(watcher, sample, watch)?;
    let game = Watched::new(timeline, recording.snapshots, sample.is_passed);
    let (timeline, difference) = (&game.timeline, watcher.described(mirrors, &game));

    let until = difference.as_ref().map_or(usize::MAX, |it| it.moment);
    let mut sightings: BTreeMap<usize, Vec<(&Mirror, Sighting)>> = BTreeMap::new();
    for mirror in mirrors {
        let first = mirror.comparisons(&game).next().filter(|_| mirror.is_lasting);
        let start = first.and_then(|first| mirror.start(&game, first.snapshot));
        // A miss before the first difference is stale state, which has been found to do no harm.
        let all = start.into_iter().chain(mirror.comparisons(&game));
        for sighting in all.filter(|it| it.is_right || it.moment >= until) {
            sightings.entry(sighting.moment).or_default().push((mirror, sighting));
        }
    }
    if sightings.keys().all(|&moment| moment == 0) {
        return Ok(None);
    }
    sightings.entry(0).or_default();

    let arrays = Arrays::of(&game.snapshots, side);
    let (mut steps, mut seen, mut told) = (Vec::new(), 0, 0);
    for (&moment, own) in &sightings {
        let upto = last_snapshot(&game.snapshots, own, seen).map_or(seen, |last| last + 1);
        let later = sightings.range(moment + 1..).flat_map(|(_, own)| own);
        let next = later.map(|(_, it)| it.snapshot).filter(|&snapshot| snapshot >= upto).min();
        let upto =
            upto + printing(&game.snapshots[..next.unwrap_or(game.snapshots.len())], upto, own);
        let compared = |(index, truth): (usize, &Layer)| {
            let own = own.iter().find(|(mirror, _)| mirror.layer == index).map(|(mirror, it)| {
                let (wrong_cells, wrong_things) = wrong_parts(&truth.content, &it.seen);
                let variable = mirror.reading.variables().join(", ");
                OwnValue { variable, content: it.seen.clone(), wrong_cells, wrong_things }
            });
            Compared { truth: truth.clone(), own }
        };
        let (now, passed) = (&timeline.moments[moment], &timeline.moments[told..=moment]);
        let this_round = passed.iter().filter(|it| it.round == now.round);
        steps.push(Step {
            reasons: this_round.flat_map(|it| it.reasons.clone()).collect(),
            layers: now.layers.iter().enumerate().map(compared).collect(),
            arrays: arrays.after(upto),
            ..step_over(timeline.when(now), &game.snapshots[seen..upto])
        });
        (seen, told) = (upto, moment + 1);
    }
    let rest = game.snapshots[seen..].iter().chain([&recording.rest]);
    steps.push(last_step(steps.last(), rest, sample));
    let parting = difference.map(|it| Parting {
        step: sightings.range(..it.moment).count(),
        layer: it.layer,
        message: it.message,
    });
    Ok(Some(Lockstep {
        input: sample.input.clone(),
        stage: Some(timeline.stage.clone()),
        truth: truth_title(watcher.is_by_rules()),
        arrays: arrays.names,
        steps,
        parting,
    }))
}

fn size(timeline: &Timeline) -> usize {
    timeline.rounds() * timeline.stage.rows * timeline.stage.cols
}

/// The one that ends the phase of `sightings`, if it is among those from `start` on. A variable that
/// the next phase leaves alone may have been sighted only after that, so its change is what counts.
fn last_snapshot(
    snapshots: &[Snapshot],
    sightings: &[(&Mirror, Sighting)],
    start: usize,
) -> Option<usize> {
    let new = sightings.iter().filter(|(_, it)| it.snapshot >= start);
    let changes = new.clone().filter_map(|(mirror, it)| {
        let change = Some(last_change(snapshots, mirror, it.snapshot)).filter(|&at| at >= start);
        // One that is wrong for not having changed.
        change.or((!it.is_right).then_some(it.snapshot))
    });
    changes.max().or(new.map(|(_, it)| it.snapshot).min())
}

/// The first of the snapshots up to `last` from which on the variables of `mirror` stay the same.
fn last_change(snapshots: &[Snapshot], mirror: &Mirror, last: usize) -> usize {
    let names = mirror.reading.variables();
    let differs = |it: &Snapshot| {
        names.iter().any(|&name| it.values.get(name) != snapshots[last].values.get(name))
    };
    snapshots[..last].iter().rposition(differs).map_or(0, |before| before + 1)
}

/// How many `snapshots`, from `start` on, belong to the phase of `sightings` as well. People print a
/// board just after the phase that has changed it.
fn printing(snapshots: &[Snapshot], start: usize, sightings: &[(&Mirror, Sighting)]) -> usize {
    let Some(before) = start.checked_sub(1).map(|last| &snapshots[last].values) else { return 0 };
    let mirrored = Vec::from_iter(sightings.iter().flat_map(|it| it.0.reading.variables()));
    // A loop that prints has its counters and its row. Any other change is the next phase's work.
    let is_state = |name: &str, value: &Value| match value {
        Value::Map(_) => true,
        Value::List(items) if matches!(items.first(), Some(Value::List(_))) => true,
        _ => mirrored.contains(&name),
    };
    let is_unchanged = |later: &&Snapshot| {
        let mut state = later.values.iter().filter(|(name, value)| is_state(name, value));
        state.all(|(name, value)| before.get(name) == Some(value))
    };
    let unchanged = Vec::from_iter(snapshots[start..].iter().take_while(is_unchanged));
    unchanged.iter().rposition(|it| !it.prints.is_empty()).map_or(0, |last| last + 1)
}
