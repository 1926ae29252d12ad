//! Dropping lines, tokens and letters.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use super::Rewrite;
use super::axis::Axis;
use super::counts::Count;
use super::ranges::Leeway;
use super::table::{Table, runs};

/// A count of more things is first cut in large runs only, so that each count gets its turn.
const COARSE_RUNS: usize = 15;
/// Beyond this many lines or tokens, a blind cut is too unlikely to be legal to try them all.
const MOST_BLIND_CUTS: usize = 64;

/// Runs of what a count announces, each dropped along with that much of the count.
pub fn announced(
    table: &Arc<Table>,
    counts: Vec<Count>,
    leeway: &Leeway,
    is_validated: bool,
) -> impl Iterator<Item = Rewrite> + use<> {
    let table = Arc::clone(table);
    let most_dropped = |count: &Count| {
        let least = count.at.map_or(Some(0), |at| Some(*leeway.at(at)?.start()));
        // Few problems allow none of something.
        let least = least.map(|least| least.max((!is_validated).into()));
        count.value.saturating_sub(least.and_then(|it| it.try_into().ok()).unwrap_or(usize::MAX))
    };
    let counts: Vec<_> = counts.into_iter().map(|it| (most_dropped(&it), Arc::new(it))).collect();
    let passes = [(0, COARSE_RUNS), (COARSE_RUNS, usize::MAX)].into_iter();
    let cuts = passes.flat_map(move |(skipped, taken)| {
        counts.clone().into_iter().flat_map(move |(most_dropped, count)| {
            let runs = runs(count.value).skip(skipped).take(taken);
            let runs = runs.filter(move |run| run.len() <= most_dropped);
            runs.flat_map(move |run| {
                let count = Arc::clone(&count);
                (0..count.readings.len())
                    .map(move |reading| (Arc::clone(&count), reading, run.clone()))
            })
        })
    });
    cuts.flat_map(move |(count, reading, run)| {
        let may_renumber = is_validated
            && count.readings[reading].iter().any(|axis| holds_indices(&table, axis, count.value));
        let table = Arc::clone(&table);
        [false].into_iter().chain(may_renumber.then_some(true)).map(move |renumbers| {
            let (count, run) = (Arc::clone(&count), run.clone());
            table.rewrite(move |table| cut(table, &count, reading, run, renumbers))
        })
    })
}

fn cut(table: &mut Table, count: &Count, reading: usize, run: Range<usize>, renumbers: bool) {
    count.at.into_iter().for_each(|at| table.set(at, count.value - run.len()));
    let mut dropped = Vec::new();
    for axis in &count.readings[reading] {
        match axis {
            Axis::Lines(bounds) => {
                // A tree has one edge fewer than its count says.
                let end = run.end.min(bounds.len() - 1);
                dropped.push(bounds[end.saturating_sub(run.len())]..bounds[end]);
            }
            Axis::Tokens(lines, skipped) => {
                for line in &mut table.lines[lines.clone()] {
                    line.drain(skipped + run.start..skipped + run.end);
                }
            }
            Axis::Letters(lines) => {
                for word in table.lines[lines.clone()].iter_mut().filter_map(|line| line.last_mut())
                {
                    *word = without_letters(word, &run);
                }
            }
            &Axis::Shares((line, first)) => {
                let (width, mut owed) = (table.width(line), run.len());
                for place in (first..first + width).map(|place| (line, place % width)) {
                    let share = table.count(place).unwrap_or(0);
                    table.set(place, share.saturating_sub(owed));
                    owed = owed.saturating_sub(share);
                }
            }
        }
    }
    if renumbers {
        for axis in &count.readings[reading] {
            renumber(table, axis, &dropped);
        }
    }
    let mut lines = 0..;
    table.lines.retain(|_| {
        lines.next().is_some_and(|line| !dropped.iter().any(|run| run.contains(&line)))
    });
}

/// The places of `axis` that would hold a permutation, or the ends of edges.
fn index_places<'a>(table: &'a Table, axis: &'a Axis) -> impl Iterator<Item = (usize, usize)> + 'a {
    table.places(axis.lines()).filter(move |&(_, place)| match axis {
        Axis::Lines(_) => place < 2,
        Axis::Tokens(_, skipped) => place >= *skipped,
        _ => false,
    })
}

/// By its first numbers only, since this is asked for every cut.
fn holds_indices(table: &Table, axis: &Axis, count: usize) -> bool {
    let first: Vec<_> =
        index_places(table, axis).take(MOST_BLIND_CUTS).map(|place| table.count(place)).collect();
    first.iter().all(|index| index.is_some_and(|index| index <= count))
        && first.iter().flatten().any(|&index| index > 1)
}

/// Closes the gaps that a cut has left among the indices.
fn renumber(table: &mut Table, axis: &Axis, dropped: &[Range<usize>]) {
    let is_kept = |(line, _): &(usize, usize)| !dropped.iter().any(|run| run.contains(line));
    let kept: Vec<_> = index_places(table, axis)
        .filter(is_kept)
        .filter_map(|place| Some((place, table.count(place)?)))
        .collect();
    let mut indices: Vec<_> = kept.iter().map(|&(_, index)| index).collect();
    indices.sort_unstable();
    indices.dedup();
    let first = usize::from(indices.first() != Some(&0));
    for (place, index) in kept {
        table.set(place, first + indices.partition_point(|&other| other < index));
    }
}

/// Cuts that no count follows: for lists that the file's end or a last line closes, and for words.
pub fn unannounced(
    table: &Arc<Table>,
    counts: &[Count],
    is_validated: bool,
) -> impl Iterator<Item = Rewrite> + use<> {
    let (height, mut cuts) = (table.lines.len(), Vec::new());
    let counted: Vec<_> =
        counts.iter().filter_map(|count| count.readings.first()).flatten().collect();
    if is_validated {
        for run in runs(height).skip(1).take(MOST_BLIND_CUTS) {
            cuts.push(table.rewrite(|table| drop(table.lines.drain(run))));
        }
        // A count whose things take lines in a way that was not understood.
        if table.count((0, 0)).is_some_and(|count| count > 1)
            && counts.iter().all(|count| count.at != Some((0, 0)))
        {
            for end in 2..height.min(MOST_BLIND_CUTS) {
                cuts.push(table.rewrite(move |table| {
                    table.set((0, 0), 1);
                    table.lines.truncate(end);
                }));
                cuts.push(table.rewrite(move |table| {
                    table.set((0, 0), table.count((0, 0)).unwrap_or(1) - 1);
                    table.lines.drain(1..end);
                }));
            }
        }
    }
    let mut longest: Vec<_> = (0..height).collect();
    longest.sort_by_cached_key(|&line| {
        Reverse(table.lines[line].iter().map(|token| token.len() + 1).sum::<usize>())
    });
    longest.truncate(MOST_BLIND_CUTS);
    for line in longest {
        let is_on = |axis: &&&Axis| !matches!(axis, Axis::Lines(_)) && axis.lines().contains(&line);
        if counted.iter().any(|axis| is_on(&axis)) {
            continue;
        }
        let (width, word) = (table.width(line), &table.lines[line][0]);
        if is_validated && (height == 1 || counted.iter().all(|axis| !axis.lines().contains(&line)))
        {
            for run in runs(width).skip(1).take(MOST_BLIND_CUTS) {
                cuts.push(table.rewrite(move |table| drop(table.lines[line].drain(run))));
            }
        }
        if width == 1 && (table.number((line, 0)).is_none() || is_validated) {
            for run in runs(word.chars().count()).skip(1).take(4 * MOST_BLIND_CUTS) {
                cuts.push(table.rewrite(move |table| {
                    table.set((line, 0), without_letters(&table.lines[line][0], &run))
                }));
            }
        }
    }
    cuts.into_iter()
}

fn without_letters(word: &str, run: &Range<usize>) -> String {
    word.chars()
        .enumerate()
        .filter(|(index, _)| !run.contains(index))
        .map(|(_, letter)| letter)
        .collect()
}
