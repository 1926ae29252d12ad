//! Names that a revision has replaced, throughout the source or throughout one function.
//!
//! A rename is a change like any other, so a wrong guess here costs nothing: if `min` was replaced
//! by `max` on purpose, the search keeps that change.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::align::equal_pairs;
use super::statements::Statements;
use super::tokens::is_name;

/// Of the places where either name has a counterpart, the percentage that must have the other.
const LEAST_AGREEMENT: usize = 70;

/// The old name and the new one.
pub type Rename = [String; 2];

/// Finds them, and marks the tokens that each covers.
pub fn find(mut sides: [&mut Statements; 2]) -> Vec<Rename> {
    let (pairs, mut renames) = (counterparts(sides[0], sides[1]), Vec::new());
    let all = sides.each_ref().map(|side| (0..side.tokens.len()).collect());
    mark(&mut sides, all, &pairs, &mut renames);

    let [old, new] = sides.each_ref().map(|side| scopes(side, &renames));
    for (name, old) in old {
        if let Some(new) = new.get(&name) {
            mark(&mut sides, [old, new.clone()], &pairs, &mut renames);
        }
    }
    renames
}

/// A token as the student's source would have it.
pub fn old_name<'a>(side: &'a Statements, token: usize, renames: &'a [Rename]) -> &'a str {
    side.tokens[token].rename.map_or(side.text(token), |rename| &renames[rename][0])
}

/// The tokens that stand in the same place of two statements which differ only in their names.
fn counterparts(old: &Statements, new: &Statements) -> Vec<[usize; 2]> {
    let shapes = [old, new].map(|side| {
        let shape = |index| side.texts(index).into_iter().map(|it| (!is_name(it)).then_some(it));
        (0..side.all.len()).map(|index| shape(index).collect::<Vec<_>>()).collect::<Vec<_>>()
    });
    let tokens = |[one, other]: [usize; 2]| {
        old.all[one].tokens.clone().zip(new.all[other].tokens.clone()).map(<[usize; 2]>::from)
    };
    equal_pairs(&shapes[0], &shapes[1]).into_iter().flat_map(tokens).collect()
}

/// The tokens of each function by its name, and those outside all under no name. A field's name is
/// left out, since a local variable may share it.
fn scopes(side: &Statements, renames: &[Rename]) -> BTreeMap<String, HashSet<usize>> {
    let (functions, mut scopes) = (side.functions(), BTreeMap::<_, HashSet<_>>::new());
    for (index, statement) in side.all.iter().enumerate() {
        let function = functions.iter().find(|(_, statements)| statements.contains(&index));
        let name = function.map_or("", |&(name, _)| old_name(side, name, renames));
        let is_bare = |&token: &usize| token == 0 || !matches!(side.sign(token - 1), "." | "->");
        scopes.entry(name.into()).or_default().extend(statement.tokens.clone().filter(is_bare));
    }
    scopes
}

/// Adds each pair of names that are counterparts in a `scope`, and are each on one side of it alone.
fn mark(
    sides: &mut [&mut Statements; 2],
    scope: [HashSet<usize>; 2],
    pairs: &[[usize; 2]],
    renames: &mut Vec<Rename>,
) {
    let names: [HashSet<&str>; 2] =
        [0, 1].map(|side| scope[side].iter().map(|&token| sides[side].text(token)).collect());
    let is_open = |side: usize, token| {
        scope[side].contains(&token) && sides[side].tokens[token].rename.is_none()
    };
    let mut votes = BTreeMap::<[&str; 2], usize>::new();
    for &[old, new] in pairs.iter().filter(|&&[old, new]| is_open(0, old) && is_open(1, new)) {
        let [old, new] = [sides[0].text(old), sides[1].text(new)];
        if !names[1].contains(old) && !names[0].contains(new) {
            *votes.entry([old, new]).or_default() += 1;
        }
    }
    let is_agreed = |&(pair, &count): &(&[&str; 2], &usize)| {
        let rivals = votes.iter().filter(|(other, _)| other[0] == pair[0] || other[1] == pair[1]);
        100 * count >= LEAST_AGREEMENT * rivals.map(|(_, count)| count).sum::<usize>()
    };
    let mut agreed: Vec<_> = votes.iter().filter(is_agreed).collect();
    agreed.sort_by_key(|&(_, count)| Reverse(count));
    let agreed: Vec<Rename> = agreed.into_iter().map(|(pair, _)| pair.map(Into::into)).collect();
    for rename in agreed {
        for ((side, tokens), name) in sides.iter_mut().zip(&scope).zip(&rename) {
            for &token in tokens {
                if side.text(token) == name {
                    side.tokens[token].rename = Some(renames.len());
                }
            }
        }
        renames.push(rename);
    }
}
