//! Edits that would hide a global variable from a function.
//!
//! In Python an assignment makes its name local even where it never runs. So such an edit is no fix,
//! and behind a switch it would break every other edit of its build.

use std::collections::HashMap;

use crate::edit::{Change, Edit};
use crate::scope::only_read;
use crate::tree::{Node, Tree};

pub fn remove(tree: &Tree, edits: &mut Vec<Edit>) {
    if tree.grammar.spelling.global.is_none() {
        return;
    }
    let functions = tree.nodes().filter(|node| node.is_function());
    let read: HashMap<_, _> =
        functions.map(|function| (function.id, only_read(function))).collect();
    let shadows = |change: &Change| {
        let node = change.node(tree);
        let Some(read) = read.get(&node.function().id) else { return false };
        match change {
            Change::Replace(_, code) if node.is_target() => read.contains(&**code),
            Change::Replace(_, code) | Change::Insert(_, _, code) if holds_statements(node) => {
                code.lines().flat_map(assigned_in).any(|name| read.contains(name))
            }
            _ => false,
        }
    };
    edits.retain(|edit| edit.needs_own_build || !edit.changes.iter().any(shadows));
}

fn holds_statements(node: Node) -> bool {
    node.is_statement() || node.is_block() || node.assignment().is_some()
}

/// What stands before the `=` of an assignment, or the `in` of a loop, if that is only names.
fn assigned_in(line: &str) -> impl Iterator<Item = &str> {
    let line = line.trim();
    let targets = match line.strip_prefix("for ") {
        Some(head) => head.split_once(" in "),
        None => line.split_once('=').filter(|(_, value)| !value.starts_with('=')),
    };
    let targets = targets.map(|(targets, _)| targets.trim_end_matches(['+', '-', '*', '/', '%']));
    targets
        .filter(|it| !it.contains(['[', '(']))
        .into_iter()
        .flat_map(|it| it.split(',').map(str::trim))
}

#[cfg(test)]
mod tests {
    use super::assigned_in;

    #[test]
    fn only_plain_targets_are_assigned() {
        let names = |line| assigned_in(line).collect::<Vec<_>>().join(" ");
        let lines = ["  a, b = b, a", "n //= 2", "for r, c in cells:", "a == b", "a[r, c, d] = 0"];
        assert_eq!(lines.map(names), ["a b", "n", "r c", "", ""]);
    }
}
