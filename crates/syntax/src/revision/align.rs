//! Which statement of a revision stands for which of the student's.
//!
//! Equal statements under equal heads are paired first. Between those, statements are paired by
//! likeness. Last, the ends of two blocks are paired if their heads are.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::statements::{Role, Statements};
use super::tokens::likeness;

/// Below this, one statement is deleted and another inserted.
const LEAST_LIKENESS: f32 = 0.5;
/// So much text has been replaced that pairing all of it would be slow, and of no use.
const MOST_COMPARISONS: usize = 100_000;

/// The indices of an old statement and of a new one. An insertion or a deletion lacks one.
pub type Pair = [Option<usize>; 2];

/// The tokens of each statement.
pub type Keys<'a> = Vec<Vec<&'a str>>;

/// Every statement of both sides, in order.
pub fn align(sides: [&Statements; 2], keys: &[Keys; 2]) -> Vec<Pair> {
    let plain = sides.map(|side| {
        (0..side.all.len()).filter(|&it| side.all[it].role != Role::End).collect::<Vec<_>>()
    });
    let [old, new] = [0, 1].map(|side| {
        let head = |index: usize| sides[side].all[index].parent.map(|head| &keys[side][head]);
        plain[side].iter().map(|&index| (&keys[side][index], head(index))).collect::<Vec<_>>()
    });
    let (mut paired, mut from) = (BTreeMap::new(), [0, 0]);
    let score = |one: usize, other: usize| {
        let heads = old[one].1.zip(new[other].1).map_or(0.0, |(one, other)| likeness(one, other));
        let own = likeness(old[one].0, new[other].0);
        // An equal statement outweighs two that are only alike. The heads break ties.
        (own >= LEAST_LIKENESS).then(|| own.powi(3) + heads / 100.0)
    };
    for next in equal_pairs(&old, &new).into_iter().chain([[old.len(), new.len()]]) {
        let alike = best_pairs(from[0]..next[0], from[1]..next[1], score);
        let pairs = alike.into_iter().chain((next[0] < old.len()).then_some(next));
        paired.extend(pairs.map(|[one, other]| (plain[0][one], plain[1][other])));
        from = next.map(|index| index + 1);
    }

    for (one, other) in paired.clone() {
        let ends = sides[0].all[one].partner.zip(sides[1].all[other].partner);
        let is_in_order = |&(one, other): &(usize, usize)| {
            paired.range(..one).next_back().is_none_or(|(_, &before)| before < other)
                && paired.range(one..).next().is_none_or(|(_, &after)| other < after)
        };
        paired.extend(ends.filter(is_in_order));
    }

    let (mut pairs, mut from, ends) = (Vec::new(), [0, 0], sides.map(|side| side.all.len()));
    for [one, other] in paired.into_iter().map(<[usize; 2]>::from).chain([ends]) {
        pairs.extend((from[0]..one).map(|index| [Some(index), None]));
        pairs.extend((from[1]..other).map(|index| [None, Some(index)]));
        pairs.extend((one < ends[0]).then_some([Some(one), Some(other)]));
        from = [one + 1, other + 1];
    }
    pairs
}

/// The indices of the items that a diff keeps.
pub fn equal_pairs<T: Hash + Ord>(old: &[T], new: &[T]) -> Vec<[usize; 2]> {
    let runs = capture_diff_slices(Algorithm::Patience, old, new);
    let equal = runs.iter().filter(|run| run.tag() == DiffTag::Equal);
    equal.flat_map(|run| run.old_range().zip(run.new_range())).map(Into::into).collect()
}

/// The pairs, in order on both sides, whose scores have the highest sum.
fn best_pairs(
    old: Range<usize>,
    new: Range<usize>,
    score: impl Fn(usize, usize) -> Option<f32>,
) -> Vec<[usize; 2]> {
    let (rows, cols) = (old.len(), new.len());
    if rows * cols > MOST_COMPARISONS {
        return Vec::new();
    }
    let mut best = vec![vec![0.0_f32; cols + 1]; rows + 1];
    for (row, col) in (0..rows).rev().flat_map(|row| (0..cols).rev().map(move |col| (row, col))) {
        let paired = score(old.start + row, new.start + col).map(|it| it + best[row + 1][col + 1]);
        best[row][col] = best[row + 1][col].max(best[row][col + 1]).max(paired.unwrap_or(0.0));
    }
    let (mut pairs, mut row, mut col) = (Vec::new(), 0, 0);
    while row < rows && col < cols {
        if best[row][col] == best[row][col + 1] {
            col += 1;
        } else if best[row][col] == best[row + 1][col] {
            row += 1;
        } else {
            pairs.push([old.start + row, new.start + col]);
            (row, col) = (row + 1, col + 1);
        }
    }
    pairs
}
