//! A copy that shares its rows with the original, and rows that are all the same list.

use super::Slips;
use crate::scope::Scopes;
use crate::tree::{Dialect, Node};

pub fn propose(slips: &mut Slips, scopes: &Scopes) {
    for node in slips.tree.nodes() {
        match node.dialect() {
            Dialect::Python => {
                python_copy(slips, scopes, node);
                repeated_rows(slips, node);
            }
            Dialect::Java => java_copy(slips, scopes, node),
            Dialect::C => {}
        }
    }
}

/// Whether it is assigned or passed as it is, so that two names then mean the same thing.
fn is_handed_on(node: Node) -> bool {
    let is_assigned =
        node.parent().and_then(Node::assignment).is_some_and(|[_, _, value]| value == node);
    is_assigned
        || node.role() == "value" && node.parent_is(&["variable_declarator"])
        || node.parent_is(&["argument_list"])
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

fn python_copy(slips: &mut Slips, scopes: &Scopes, node: Node) {
    let rows = |board: Node| format!("[row[:] for row in {}]", board.text());
    if let Some(board) = shallowly_copied(node) {
        slips.replace(1.0, node, rows(board));
    }
    let (array, indices) = node.indexing();
    let depth = scopes.meaning(array).map_or(0, |variable| variable.depth);
    if depth > indices.len() && is_handed_on(node) {
        slips.replace(if depth > 1 { 2.5 } else { 4.0 }, node, rows(node));
        slips.replace(3.0, node, format!("{}[:]", node.text()));
    }
}

/// `[[0] * m] * n`.
fn repeated_rows(slips: &mut Slips, node: Node) {
    let Some([list, _, count]) = node.binary().filter(|[_, sign, _]| sign.is(&["*"])) else {
        return;
    };
    if let [row] = list.parts().collect::<Vec<_>>()[..]
        && list.is(&["list"])
        && crate::scope::makes_collection(row)
    {
        slips.replace(
            1.0,
            node,
            format!("[{} for _ in range({})]", row.text(), count.unbracketed().text()),
        );
    }
}

fn java_copy(slips: &mut Slips, scopes: &Scopes, node: Node) {
    let copied = shallowly_copied(node);
    let source = copied.unwrap_or(node);
    let (array, indices) = source.indexing();
    let Some(variable) = scopes.meaning(array).filter(|_| is_handed_on(node)) else { return };
    let (text, base) = (source.text(), &variable.base);
    match variable.depth.saturating_sub(indices.len()) {
        1 if copied.is_none() => slips.replace(3.0, node, format!("{text}.clone()")),
        2 => {
            let copy = format!(
                "java.util.Arrays.stream({text}).map({base}[]::clone).toArray({base}[][]::new)"
            );
            slips.replace(if copied.is_some() { 1.0 } else { 2.5 }, node, copy);
        }
        _ => {}
    }
}
