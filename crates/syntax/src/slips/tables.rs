//! An entry or two of a table of directions.

use std::collections::BTreeSet;

use super::{Slips, pairs, swapped};
use crate::edit::Change;
use crate::kind::Kind;
use crate::tree::Node;

const LISTS: &[Kind] = &[
    Kind::BracedList,
    Kind::ArrayInitializer,
    Kind::List,
    Kind::Tuple,
    Kind::SetOrMap,
    Kind::MapEntry,
    Kind::BareTuple,
];
/// A larger table, or one with more values, is data.
const MOST_ENTRIES: usize = 100;
const MOST_VALUES: usize = 10;

pub fn propose(slips: &mut Slips) {
    let tree = slips.tree;
    let is_whole = |&node: &Node| is_table(node) && !node.parent().is_some_and(is_table);
    let mut tables: Vec<_> = tree.nodes().filter(is_whole).collect();
    tables.retain(|&table| (2..=MOST_ENTRIES).contains(&entries(table).len()));
    for &table in &tables {
        single_entries(slips, table);
        for list in table.descendants().filter(|&node| is_table(node)) {
            other_order(slips, list);
        }
    }
    // `dr` and `dc` are one table, written as two.
    let flat = tree.nodes().filter(|&node| is_table(node) && node.parts().all(Node::is_integer));
    let flat: Vec<_> = flat.filter(|list| (3..=9).contains(&list.parts().count())).collect();
    for pair in flat.windows(2).filter(|pair| pair[1].line() - pair[0].line() <= 2) {
        let [one, other] = [pair[0], pair[1]].map(entries);
        if one.len() == other.len() {
            let columns: Vec<_> = one.iter().copied().zip(other.iter().copied()).collect();
            for ((a, b), (c, d)) in pairs(&columns) {
                slips.add(2.0, swapped(a, c).into_iter().chain(swapped(b, d)));
            }
            columns.iter().for_each(|&(a, b)| slips.swap(2.5, a, b));
            slips.add(2.5, columns.iter().flat_map(|&(a, b)| swapped(a, b)));
        }
    }
}

/// A list of numbers, or of such lists.
fn is_table(node: Node) -> bool {
    node.is(LISTS)
        && node.parts().all(|part| part.is_constant() || is_table(part) || part.role() == "key")
}

fn entries(table: Node<'_>) -> Vec<Node<'_>> {
    table.descendants().filter(|node| node.is_integer() && node.role() != "key").collect()
}

fn single_entries(slips: &mut Slips, table: Node) {
    let values: BTreeSet<_> = entries(table).into_iter().filter_map(Node::integer).collect();
    if values.len() > MOST_VALUES {
        return;
    }
    for entry in entries(table) {
        values.iter().for_each(|value| slips.replace(2.0, entry, value));
    }
    let rows =
        table.descendants().filter(|&node| is_table(node) && node != table && values.len() <= 4);
    for row in rows {
        if let [first, second] = entries(row)[..] {
            for (a, b) in values.iter().flat_map(|a| values.iter().map(move |b| (a, b))) {
                slips.add(4.0, [Change::replace(first, a), Change::replace(second, b)]);
            }
        }
    }
}

/// Two entries or two rows of `list` in each other's place.
fn other_order(slips: &mut Slips, list: Node) {
    let items: Vec<_> = list.parts().map(entries).filter(|item| !item.is_empty()).collect();
    for (one, other) in pairs(&items.iter().take(MOST_VALUES).collect::<Vec<_>>()) {
        if one.len() == other.len() {
            slips.add(2.0, one.iter().zip(other).flat_map(|(&a, &b)| swapped(a, b)));
        }
    }
}
