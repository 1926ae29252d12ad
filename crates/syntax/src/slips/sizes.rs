//! An array that is too small.

use super::Slips;
use crate::edit::Change;
use crate::kind::Kind;
use crate::scope::Scopes;
use crate::tree::Node;

pub fn propose(slips: &mut Slips, scopes: &Scopes) {
    fixed(slips, scopes);
    let mut all: Vec<_> =
        slips.tree.nodes().filter_map(size).filter(|it| !it.reads_input()).collect();
    all.sort_by_key(|it| it.id);
    for together in all.chunk_by(|one, other| one.line() == other.line()) {
        for sizes in together.chunks(1).chain([together]) {
            slips.add(
                3.0,
                sizes.iter().map(|&it| Change::replace(it, larger(it, "+ 1", |n| n + 1))),
            );
        }
        slips
            .add(3.5, together.iter().map(|&it| Change::replace(it, larger(it, "* 2", |n| 2 * n))));
    }
}

/// The length that `node` gives an array which is made while the program runs.
fn size(node: Node<'_>) -> Option<Node<'_>> {
    if let Some([list, sign, count]) = node.binary() {
        return (list.is(&[Kind::List]) && sign.is_token(&["*"])).then_some(count);
    }
    let counts = node.call().filter(|(name, _)| node.grammar().library.range == Some(name.text()));
    match counts.filter(|_| node.parent_is(&[Kind::ComprehensionFor])) {
        Some((_, arguments)) => {
            arguments.last().copied().filter(|_| !node.statement().is_some_and(Node::reads_input))
        }
        None => node.parts().next().filter(|_| node.is(&[Kind::ArraySize])),
    }
}

fn larger(size: Node, operation: &str, compute: fn(i64) -> i64) -> String {
    let text = size.text();
    match size.integer().filter(|value| i32::try_from(*value).is_ok()) {
        Some(value) => compute(value).to_string(),
        None if size.parent().and_then(Node::binary).is_some() => format!("({text} {operation})"),
        None if size.binary().is_some() => format!("({text}) {operation}"),
        None => format!("{text} {operation}"),
    }
}

/// The sizes of fixed arrays, and the constants that give them.
fn fixed(slips: &mut Slips, scopes: &Scopes) {
    let is_size = |node: Node| node.ancestors().any(|outer| outer.role() == "size");
    let tree = slips.tree;
    let named =
        scopes.variables.iter().filter(|it| tree.grammar.rules.has_fixed_arrays && it.is_constant);
    let named = named.filter(|it| it.uses.iter().any(|&mention| is_size(mention)));
    let doubled = |node: Node| {
        Some(Change::replace(
            node,
            2 * node.text().trim().parse::<i32>().ok().filter(|&size| size >= 10)? as i64,
        ))
    };
    for change in named.filter_map(|variable| doubled(variable.value?)) {
        slips.add_with_own_build(5.0, vec![change]);
    }
    // Arrays of one size are copied into each other, so they grow together.
    let mut literals: Vec<_> =
        tree.nodes().filter(|&node| node.is_integer() && is_size(node)).collect();
    literals.sort_by_key(|node| node.text());
    for alike in literals.chunk_by(|one, other| one.text() == other.text()) {
        let changes: Vec<_> = alike.iter().filter_map(|&node| doubled(node)).collect();
        slips.add_with_own_build(5.5, changes);
    }
}
