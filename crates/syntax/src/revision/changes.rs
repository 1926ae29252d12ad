//! Which differences can only be made together. Any choice of the resulting changes leaves every
//! block with a head and an end.

use std::collections::{BTreeMap, HashMap};

use super::align::{Keys, Pair};
use super::statements::{Role, Statements};

/// For each pair, the number of the change that it is part of, from `first` on. `None` where
/// nothing differs.
pub fn number(
    sides: [&Statements; 2],
    keys: &[Keys; 2],
    pairs: &[Pair],
    differs: &[bool],
    first: usize,
) -> Vec<Option<usize>> {
    let mut sets = Sets((0..pairs.len()).collect());
    let pair_of = [0, 1].map(|side| {
        (0..pairs.len()).filter(|&pair| pairs[pair][side].is_some()).collect::<Vec<_>>()
    });
    let is_alone = |pair: usize| pairs[pair].contains(&None);
    let end_of = |pair: usize, side: usize| {
        let head = &sides[side].all[pairs[pair][side]?];
        Some(pair_of[side][head.partner.filter(|_| head.role == Role::Head)?])
    };
    for pair in 0..pairs.len() {
        match [0, 1].map(|side| end_of(pair, side)) {
            // The block ends elsewhere.
            [Some(old), Some(new)] => sets.join(old, new),
            [Some(end), None] | [None, Some(end)] => {
                sets.join(pair, end);
                let side = usize::from(pairs[end][0].is_none());
                let inside = (pair + 1..end).filter(|&inner| pairs[inner][side].is_some());
                if inside.clone().all(is_alone) {
                    inside.for_each(|inner| sets.join(pair, inner));
                }
            }
            [None, None] => {}
        }
    }

    // What is deleted in one place and inserted in another has moved.
    let mut contents = BTreeMap::<usize, [Vec<&str>; 2]>::new();
    for pair in (0..pairs.len()).filter(|&pair| differs[pair]) {
        let both = contents.entry(sets.find(pair)).or_default();
        for side in [0, 1] {
            both[side].extend(pairs[pair][side].iter().flat_map(|&index| &keys[side][index]));
        }
    }
    let alone = |side: usize| contents.iter().filter(move |(_, both)| both[1 - side].is_empty());
    let mut deleted: HashMap<_, _> = alone(0).map(|(&set, [old, _])| (old, set)).collect();
    for (&inserted, [_, new]) in alone(1).filter(|(_, [_, new])| !new.is_empty()) {
        deleted.remove(new).inspect(|&set| sets.join(set, inserted));
    }

    let mut numbers = HashMap::new();
    let number = |pair: usize| {
        let next = first + numbers.len();
        differs[pair].then(|| *numbers.entry(sets.find(pair)).or_insert(next))
    };
    (0..pairs.len()).map(number).collect()
}

/// Disjoint sets: each item names a lower one of its set, or itself.
struct Sets(Vec<usize>);

impl Sets {
    fn find(&self, mut item: usize) -> usize {
        while self.0[item] != item {
            item = self.0[item];
        }
        item
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.find(one), self.find(other));
        self.0[one.max(other)] = one.min(other);
    }
}
