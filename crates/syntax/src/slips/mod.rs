//! The edits that would undo what people get wrong, each with how rare that slip is.
//!
//! Every one is a change that a person could have meant. So none makes a condition always true, or
//! has a function return a constant: those pass many inputs and teach nothing.
//!
//! The rarities are rough. They put the edits in order, and choose among several that all work.

mod axes;
mod borrowed;
mod conditions;
mod copies;
mod guards;
mod idle;
mod missing;
mod names;
mod numbers;
mod operators;
mod repeated;
mod second;
mod shadowing;
mod sizes;
mod statements;
mod tables;
mod tests_at;
mod types;

use std::collections::HashSet;

pub use second::second_edits;

use super::edit::{Change, Edit, Side, has_room};
use super::instrument::is_switchable;
use super::scope::Scopes;
use super::tree::{Node, Tree};

/// More would not be tried in minutes.
const MOST_EDITS: usize = 60_000;

/// The edits of a source, from the commonest slip on.
pub fn edits(tree: &Tree) -> Vec<Edit> {
    let (scopes, mut slips) = (Scopes::of(tree), Slips { tree, edits: Vec::new() });
    operators::propose(&mut slips, &scopes);
    numbers::propose(&mut slips, &scopes);
    names::propose(&mut slips, &scopes);
    repeated::propose(&mut slips);
    axes::propose(&mut slips, &scopes);
    sizes::propose(&mut slips, &scopes);
    tables::propose(&mut slips);
    copies::propose(&mut slips, &scopes);
    statements::propose(&mut slips, &scopes);
    missing::propose(&mut slips, &scopes);
    borrowed::propose(&mut slips, &scopes);
    conditions::propose(&mut slips);
    guards::propose(&mut slips, &scopes);

    let mut edits = slips.edits;
    shadowing::remove(tree, &mut edits);
    edits.sort_by(|one, other| one.rarity.total_cmp(&other.rarity));
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.changes.clone()));
    edits.truncate(MOST_EDITS);
    edits
}

/// The edits so far.
struct Slips<'a> {
    tree: &'a Tree,
    edits: Vec<Edit>,
}

impl Slips<'_> {
    fn add(&mut self, rarity: f32, changes: impl IntoIterator<Item = Change>) {
        self.edits.extend(self.edit(rarity, changes));
    }

    /// An edit that only does away with `removed`.
    fn remove(&mut self, rarity: f32, removed: Node, change: Change) {
        let edit = self.edit(rarity, [change]);
        self.edits.extend(edit.map(|edit| Edit { removed: Some(removed.id), ..edit }));
    }

    fn edit(&self, rarity: f32, changes: impl IntoIterator<Item = Change>) -> Option<Edit> {
        let tree = self.tree;
        let is_same = |change: &Change| matches!(change, Change::Replace(_, text) if text == change.node(tree).text());
        let is_possible = |change: &Change| match change {
            Change::Insert(_, _, code) => has_room(change.node(tree), code),
            _ => is_switchable(change.node(tree)),
        };
        let changes: Vec<_> = changes.into_iter().filter(|change| !is_same(change)).collect();
        (!changes.is_empty() && changes.iter().all(is_possible) && !idle::is_left(tree, &changes))
            .then_some(Edit { changes, rarity, needs_own_build: false, removed: None })
    }

    fn replace(&mut self, rarity: f32, node: Node, text: impl ToString) {
        self.add(rarity, [Change::replace(node, text)]);
    }

    fn swap(&mut self, rarity: f32, one: Node, other: Node) {
        self.add(rarity, swapped(one, other));
    }

    fn insert(&mut self, rarity: f32, anchor: Node, side: Side, code: impl ToString) {
        self.add(rarity, [Change::Insert(anchor.id, side, code.to_string())]);
    }

    fn add_with_own_build(&mut self, rarity: f32, changes: Vec<Change>) {
        if !changes.is_empty() {
            self.edits.push(Edit { changes, rarity, needs_own_build: true, removed: None });
        }
    }
}

fn swapped(one: Node, other: Node) -> [Change; 2] {
    [Change::replace(one, other.text()), Change::replace(other, one.text())]
}

/// Every two of `items`, the earlier first.
fn pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = (T, T)> {
    let with_later = |(index, &one)| items[index + 1..].iter().map(move |&other| (one, other));
    items.iter().enumerate().flat_map(with_later)
}
