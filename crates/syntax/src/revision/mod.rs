//! Another version of a source, as changes that can be made to the student's own text one by one.
//! Comments and spacing are no changes at all.
//!
//! ```text
//! tokens      words and signs
//! statements  those as statements and blocks
//! align       which statement stands for which
//! renames     the names that were replaced
//! changes     which differences can only be made together
//! write       the student's text with some changes made
//! ```

mod align;
mod changes;
mod renames;
pub(crate) mod statements;
#[cfg(test)]
mod tests;
pub(crate) mod tokens;
mod write;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use align::{Keys, Pair, align};
use kit::changed_part;
use renames::{Rename, old_name};
use statements::{Role, Statements};
use tokens::is_name;

use crate::lexicon::Lexicon;

/// A solution of 300 lines has a tenth of this. With more, comparing two would be a wait.
pub const MOST_STATEMENTS: usize = 3000;
/// What a chat's comment says where it leaves the student's code out.
const ELISIONS: &[&str] =
    &["...", "…", "unchanged", "same as", "rest of", "생략", "동일", "그대로"];

/// A change is named by its number. The renames come first, and then the rest in the source's order.
pub struct Revision {
    sides: [Statements; 2],
    renames: Vec<Rename>,
    pairs: Vec<Pair>,
    /// For each pair, the change that it is part of.
    changes: Vec<Option<usize>>,
    count: usize,
    /// Whether it stands for the student's own code wherever it says that it leaves some out.
    elides: bool,
}

impl Revision {
    /// Both end their lines with `\n`. `None` if one has over [`MOST_STATEMENTS`].
    pub fn new(own: &str, other: &str, lexicon: &'static Lexicon, elides: bool) -> Option<Self> {
        let mut sides = [own, other].map(|code| Statements::of(code, lexicon));
        if sides.iter().any(|side| side.all.len() > MOST_STATEMENTS) {
            return None;
        }
        let renames = renames::find(sides.each_mut());
        let keys = sides.each_ref().map(|side| keys(side, &renames));
        let pairs = align(sides.each_ref(), &keys);
        let is_same = |pair: &Pair| {
            pair[0].zip(pair[1]).is_some_and(|(old, new)| {
                keys[0][old] == keys[1][new] && sides[0].all[old].role == sides[1].all[new].role
            })
        };
        let mut differs: Vec<_> = pairs.iter().map(|pair| !is_same(pair)).collect();
        let elided = if elides { elided(&sides, &pairs) } else { Vec::new() };
        elided.iter().for_each(|&pair| differs[pair] = false);
        let changes = changes::number(sides.each_ref(), &keys, &pairs, &differs, renames.len());
        let count = changes.iter().flatten().max().map_or(renames.len(), |last| last + 1);
        Some(Self { sides, renames, pairs, changes, count, elides: !elided.is_empty() })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The student's text with `changes` made.
    pub fn with(&self, changes: &[usize]) -> String {
        let (written, other) = (write::write(self, changes), &self.sides[1]);
        // Whatever we make of its parts, the whole is judged as the program that was proposed.
        let is_whole = changes.len() == self.count && !self.elides;
        if is_whole && outline(&Statements::of(&written, other.lexicon)) != outline(other) {
            return other.code[1..].into();
        }
        written
    }

    /// The line of the student's source that a change is at, or after which it inserts.
    pub fn line(&self, change: usize) -> usize {
        let old = &self.sides[0];
        let renamed = old.tokens.iter().position(|token| token.rename == Some(change));
        let in_pair = |pair: usize| match self.pairs[pair] {
            [Some(index), _] if !old.all[index].tokens.is_empty() => {
                let tokens = &old.all[index].tokens;
                Some((tokens.start + self.kept_ends(pair)[0]).min(tokens.end - 1))
            }
            _ => {
                let before = self.pairs[..pair].iter().rev().find_map(|pair| pair[0])?;
                old.all[before].tokens.end.checked_sub(1)
            }
        };
        let token = renamed.or_else(|| in_pair(self.pairs_of(change).next()?));
        token.map_or(1, |token| old.line(token))
    }

    /// Sets of changes that are likely to stand or fall together: the renames, those in one
    /// function, those in one place, and those that use a name which only one side has.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut by_name = BTreeMap::<&str, BTreeSet<usize>>::new();
        let mut groups = vec![(0..self.renames.len()).collect()];
        let keys = self.sides.each_ref().map(|side| keys(side, &self.renames));
        for side in [0, 1] {
            let others: HashSet<_> = keys[1 - side].iter().flatten().collect();
            let own = || {
                let changed = self.pairs.iter().zip(&self.changes);
                changed.filter_map(|(pair, &change)| pair[side].zip(change))
            };
            for (index, change) in own() {
                let names = keys[side][index].iter().filter(|it| is_name(it));
                for name in names.filter(|name| !others.contains(name)) {
                    by_name.entry(name).or_default().insert(change);
                }
            }
            groups.extend(self.sides[side].functions().into_iter().map(|(_, statements)| {
                own().filter(|(index, _)| statements.contains(index)).map(|it| it.1).collect()
            }));
        }
        let runs = self.changes.split(Option::is_none);
        groups.extend(runs.map(|run| run.iter().flatten().copied().collect()));
        let groups = groups.into_iter().chain(by_name.into_values());
        groups.filter(|group: &BTreeSet<_>| group.len() > 1).map(Vec::from_iter).collect()
    }

    /// `changes` as a person would count them, in the order of their lines. What is inserted or
    /// deleted right beside another change is one with it.
    pub fn places(&self, changes: &[usize]) -> Vec<Vec<usize>> {
        let mut places: Vec<_> = changes.iter().map(|&change| vec![change]).collect();
        let is_made = |pair: usize| self.changes[pair].is_some_and(|it| changes.contains(&it));
        let is_there = |&pair: &usize| is_made(pair) || self.pairs[pair][0].is_some();
        let there: Vec<_> = (0..self.pairs.len()).filter(is_there).collect();
        for both in there.windows(2).filter(|both| both.iter().all(|&pair| is_made(pair))) {
            if both.iter().any(|&pair| self.pairs[pair].contains(&None)) {
                let holds_one = |place: &mut Vec<usize>| {
                    both.iter().flat_map(|&pair| self.changes[pair]).any(|it| place.contains(&it))
                };
                let joined = places.extract_if(.., holds_one).flatten().collect();
                places.push(joined);
            }
        }
        places.iter_mut().for_each(|place| place.sort_by_key(|&change| self.line(change)));
        places.sort_by_key(|place| self.line(place[0]));
        places
    }

    /// The share of their tokens that are in statements which the student's text has both with
    /// `changes` and without: from 0 to 1. A statement that keeps most of itself counts too.
    pub fn likeness(&self, changes: &[usize]) -> f32 {
        let (mut shared, mut all) = (0, 0);
        for (index, pair) in self.pairs.iter().enumerate() {
            let [old, new] = [0, 1].map(|side| {
                pair[side].map_or(0, |statement| self.sides[side].all[statement].tokens.len())
            });
            let is_made = self.changes[index].is_some_and(|change| changes.contains(&change));
            let kept = if is_made { self.kept_ends(index).iter().sum() } else { old };
            all += old + if is_made { new } else { old };
            shared += if 2 * kept > old { 2 * kept } else { 0 };
        }
        shared as f32 / all.max(1) as f32
    }

    fn pairs_of(&self, change: usize) -> impl Iterator<Item = usize> {
        (0..self.pairs.len()).filter(move |&pair| self.changes[pair] == Some(change))
    }

    /// How many tokens the statements of a pair have in common at their start, and at their end.
    fn kept_ends(&self, pair: usize) -> [usize; 2] {
        let [old, new] = [0, 1].map(|side| {
            let (statement, side) = (self.pairs[pair][side], &self.sides[side]);
            statement.map(|index| key(side, index, &self.renames)).unwrap_or_default()
        });
        let changed = changed_part(&old, &new);
        [changed.start, old.len() - changed.end]
    }
}

fn key<'a>(side: &'a Statements, statement: usize, renames: &'a [Rename]) -> Vec<&'a str> {
    side.all[statement].tokens.clone().map(|token| old_name(side, token, renames)).collect()
}

fn keys<'a>(side: &'a Statements, renames: &'a [Rename]) -> Keys<'a> {
    (0..side.all.len()).map(|statement| key(side, statement, renames)).collect()
}

/// All that makes a program what it is.
fn outline(side: &Statements) -> Vec<(Role, Vec<&str>)> {
    (0..side.all.len()).map(|index| (side.all[index].role, side.texts(index))).collect()
}

/// The pairs that only seem to differ, since the revision says there that it leaves code out.
fn elided([old, new]: &[Statements; 2], pairs: &[Pair]) -> Vec<usize> {
    let says_so = |token: usize| {
        let comments = new.gap(token).lines().filter(|line| !old.code.contains(line.trim()));
        comments.map(str::to_lowercase).any(|line| ELISIONS.iter().any(|it| line.contains(it)))
    };
    let is_dots = |index: usize| new.texts(index) == ["."; 3];
    let is_anchor = |pair: usize| match pairs[pair] {
        [Some(_), Some(index)] => new.all[index].role != Role::End,
        _ => false,
    };
    let (mut elided, mut start) = (Vec::new(), 0);
    for end in (0..pairs.len()).filter(|&pair| is_anchor(pair)).chain([pairs.len()]) {
        let mut statements = pairs[start..].iter().take(end + 1 - start).filter_map(|pair| pair[1]);
        if statements.any(|index| is_dots(index) || says_so(new.all[index].tokens.start))
            || end == pairs.len() && says_so(new.tokens.len())
        {
            elided.extend((start..end).filter(|&pair| pairs[pair][1].is_none_or(is_dots)));
        }
        start = end + 1;
    }
    elided
}
