//! A copy that shares its rows with the original, and rows that are all the same list.

use super::Slips;
use crate::grammar::{Copies, Grammar, Variables};
use crate::kind::Kind;
use crate::scope::Scopes;
use crate::tree::Node;

pub fn propose(slips: &mut Slips, scopes: &Scopes) {
    let Grammar { rules, library, .. } = slips.tree.grammar;
    let Some(copies) = library.copies else { return };
    for node in slips.tree.nodes() {
        match rules.variables {
            Variables::Assigned => copy_of_any_depth(slips, scopes, copies, node),
            Variables::Declared => copy_of_known_depth(slips, scopes, copies, node),
        }
        repeated_rows(slips, node);
    }
}

/// Whether it is assigned or passed as it is, so that two names then mean the same thing.
fn is_handed_on(node: Node) -> bool {
    let is_assigned =
        node.parent().and_then(Node::assignment).is_some_and(|[_, _, value]| value == node);
    is_assigned
        || node.role() == "value" && node.parent_is(&[Kind::Declarator])
        || node.parent_is(&[Kind::Arguments])
}

/// What `x[:]`, `x.copy()`, `list(x)`, `copy(x)` or `x.clone()` copies.
fn shallowly_copied(node: Node<'_>) -> Option<Node<'_>> {
    if let Some([list, index]) = node.subscript() {
        return (index.text() == ":" && !node.is_target()).then_some(list);
    }
    let (name, arguments) = node.call()?;
    match (name.text(), &arguments[..]) {
        ("copy", []) => node.field("function")?.field("object"),
        ("clone", []) => node.field("object"),
        ("copy" | "list", &[list]) | ("copyOf", &[list, _]) => {
            Some(list).filter(|list| list.call().is_none())
        }
        _ => None,
    }
}

fn copy_of_any_depth(slips: &mut Slips, scopes: &Scopes, copies: Copies, node: Node) {
    let rows = |board: Node| (copies.of_grid)(board.text(), "");
    if let Some(board) = shallowly_copied(node) {
        slips.replace(1.0, node, rows(board));
    }
    let (array, indices) = node.indexing();
    let depth = scopes.meaning(array).map_or(0, |variable| variable.depth);
    if depth > indices.len() && is_handed_on(node) {
        slips.replace(if depth > 1 { 2.5 } else { 4.0 }, node, rows(node));
        slips.replace(3.0, node, (copies.of_list)(node.text()));
    }
}

/// `[[0] * m] * n`.
fn repeated_rows(slips: &mut Slips, node: Node) {
    let Some(fresh_rows) = node.grammar().library.fresh_rows else { return };
    let Some([list, _, count]) = node.binary().filter(|[_, sign, _]| sign.is_token(&["*"])) else {
        return;
    };
    if let [row] = list.parts().collect::<Vec<_>>()[..]
        && list.is(&[Kind::List])
        && crate::scope::makes_collection(row)
    {
        slips.replace(1.0, node, fresh_rows(row.text(), count.unbracketed().text()));
    }
}

fn copy_of_known_depth(slips: &mut Slips, scopes: &Scopes, copies: Copies, node: Node) {
    let copied = shallowly_copied(node);
    let source = copied.unwrap_or(node);
    let (array, indices) = source.indexing();
    let Some(variable) = scopes.meaning(array).filter(|_| is_handed_on(node)) else { return };
    let (text, base) = (source.text(), &variable.base);
    match variable.depth.saturating_sub(indices.len()) {
        1 if copied.is_none() => slips.replace(3.0, node, (copies.of_list)(text)),
        2 => {
            let copy = (copies.of_grid)(text, base);
            slips.replace(if copied.is_some() { 1.0 } else { 2.5 }, node, copy);
        }
        _ => {}
    }
}
