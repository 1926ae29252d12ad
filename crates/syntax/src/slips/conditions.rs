//! A condition with a part too many, or turned round.

use super::Slips;
use crate::edit::{Change, spliced};
use crate::kind::Kind;
use crate::tree::{Node, Tree};

const OPPOSITES: [(&str, &str); 5] =
    [("==", "!="), ("<", ">="), (">", "<="), ("in", "not in"), ("is", "is not")];

pub fn propose(slips: &mut Slips) {
    let tree = slips.tree;
    for node in tree.nodes() {
        if let Some(operand) = node.negated() {
            slips.replace(2.5, node, operand.text());
        } else if let Some([left, _, right]) = node.connective() {
            slips.remove(4.0, right, Change::replace(node, left.text()));
            slips.remove(4.0, left, Change::replace(node, right.text()));
        }
    }
    for test in all(tree).flat_map(Node::tests) {
        if !test.is_comparison() && test.parent().and_then(Node::negated).is_none() {
            slips.replace(2.5, test, opposite(test, &[]));
        }
    }
}

/// Those of every `if` and `while`.
pub fn all(tree: &Tree) -> impl Iterator<Item = Node<'_>> {
    let owners = tree.nodes().filter(|it| it.is(&[Kind::If, Kind::ElseIf, Kind::While]));
    owners.filter_map(Node::condition).filter(|it| !it.is_constant())
}

/// Whether its `if` does nothing but jump.
pub fn skips(condition: Node) -> bool {
    let body = condition.ancestors().find_map(Node::body);
    body.is_some_and(|body| matches!(body.statements()[..], [only] if only.is_jump()))
}

/// The text of a test that holds when `test`, with `changes` made, does not.
pub fn opposite(test: Node, changes: &[Change]) -> String {
    let turned = test.binary().and_then(|[_, sign, _]| {
        let mut both_ways = OPPOSITES.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        Some(Change::replace(sign, both_ways.find(|&(own, _)| own == sign.name())?.1))
    });
    let text = spliced(test.tree, test.range(), changes.iter().chain(&turned));
    let negation = test.grammar().spelling.negation;
    match test.connective() {
        Some(_) => negation(&format!("({text})"), false),
        None if turned.is_some() => text,
        None => negation(&text, test.binary().is_some()),
    }
}
