//! A constant or a bound that is a little off, and a number that is not large enough.

use super::Slips;
use super::types::is_number;
use crate::edit::Change;
use crate::kind::Kind;
use crate::scope::Scopes;
use crate::tree::Node;

/// What people write for "more than any answer". Two of them still fit in an `int`.
const INFINITY: &str = "1000000000";

pub fn propose(slips: &mut Slips, scopes: &Scopes) {
    for node in slips.tree.nodes() {
        if node.is(&[Kind::True, Kind::False]) && !is_whole_condition(node) {
            let words = node.grammar().spelling.booleans;
            slips.replace(2.0, node, words[usize::from(node.is(&[Kind::False]))]);
        } else if let Some(value) = node.integer().filter(|_| node.is_integer()) {
            if !is_whole_condition(node) {
                constant(slips, node, value);
            }
        } else if is_bound(node) && is_number(node, scopes) {
            off_by_one(slips, node);
        }
        if let Some([left, sign, right]) = node.binary().filter(|_| is_number(node, scopes)) {
            // It comes before the changes to constants, one of which could make up for it.
            let is_off_by_one = right.integer() == Some(1) && sign.is_token(&["+", "-"]);
            let rarity = if is_off_by_one { 1.4 } else { 4.0 };
            slips.replace(rarity, node, left.text());
            if sign.is_token(&["+", "*"]) {
                slips.replace(4.0, node, right.text());
            } else if sign.is_token(&["-"]) && left.binary().is_none() && !right.is_constant() {
                slips.swap(3.0, left, right);
            }
        }
        range_start(slips, node);
        loop_start(slips, node);
    }
    sizes(slips, scopes);
}

fn is_whole_condition(node: Node) -> bool {
    node.statement().and_then(Node::condition) == Some(node)
}

fn constant(slips: &mut Slips, node: Node, value: i64) {
    // `x - -1` is nothing that a person would write.
    let follows_sign = node
        .parent()
        .and_then(Node::binary)
        .is_some_and(|[_, sign, right]| right == node && sign.is_token(&["+", "-"]));
    let least = if follows_sign { 1 } else { i64::MIN };
    let near = [(1.5, 1), (1.5, -1), (3.5, 2), (3.5, -2)];
    let near = near.map(|(rarity, step)| (rarity, value.saturating_add(step)));
    let others = [(2.0, value.saturating_neg()), (3.5, 0), (4.0, 1)];
    for (rarity, meant) in near.into_iter().chain(others) {
        if meant >= least && i32::try_from(meant).is_ok() {
            slips.replace(rarity, node, meant);
        }
    }
    if (10..1_000_000_000).contains(&value) && (is_assigned(node) || is_compared(node)) {
        slips.replace(2.0, node, INFINITY);
    }
}

fn is_assigned(node: Node) -> bool {
    let whole = node.parent().filter(|parent| parent.is(&[Kind::BareTuple])).unwrap_or(node);
    whole.role() == "value" && whole.parent_is(&[Kind::Declarator])
        || whole.parent().and_then(Node::assignment).is_some_and(|[_, _, value]| value == whole)
}

fn is_compared(node: Node) -> bool {
    node.is_named() && node.parent().is_some_and(Node::is_comparison)
}

/// The call that `node` is an argument of.
fn callee(node: Node<'_>) -> Option<&str> {
    let list = node.parent().filter(|list| list.is(&[Kind::Arguments]) && node.is_named())?;
    Some(list.parent()?.call().map_or("", |(name, _)| name.text()))
}

fn is_index(node: Node) -> bool {
    let mut outside = node.ancestors().skip(1).take(2).filter_map(Node::subscript);
    outside.any(|[_, index]| index == node)
        || node.is_named() && node.parent_is(&[Kind::Slice, Kind::ArraySize])
}

fn is_bound(node: Node) -> bool {
    let is_listed =
        node.is_named() && node.parent_is(&[Kind::Tuple, Kind::Return, Kind::BracedList]);
    (is_assigned(node)
        || is_compared(node)
        || is_index(node)
        || callee(node).is_some()
        || is_listed)
        && !node.reads_input()
        && !node.is_target()
}

fn off_by_one(slips: &mut Slips, node: Node) {
    let ends_in_constant = node
        .binary()
        .is_some_and(|[_, sign, right]| sign.is_token(&["+", "-"]) && right.integer().is_some());
    let binds_loosely = node.is(&[Kind::Conditional])
        || node.binary().is_some_and(|[_, sign, _]| sign.is_token(&["<<", ">>", "&", "|", "^"]));
    if ends_in_constant || binds_loosely {
        return;
    }
    let heads_loop = node.statement().is_some_and(Node::is_loop);
    let rarity = match callee(node) {
        Some(name) if node.grammar().library.range == Some(name) => 1.5,
        _ if heads_loop || node.parent_is(&[Kind::ArraySize, Kind::Slice]) => 2.5,
        _ if is_compared(node) => 4.0,
        _ => 3.5,
    };
    for sign in ['+', '-'] {
        slips.replace(rarity, node, format!("{} {sign} 1", node.text()));
    }
    // A limit that was meant never to be reached.
    let is_product = node.binary().is_some_and(|[_, sign, _]| sign.is_token(&["*", "**"]));
    if is_product && (is_assigned(node) || heads_loop) {
        slips.replace(4.0, node, INFINITY);
    }
}

/// `range(n)` for `range(1, n)` or `range(1, n + 1)`, and the other way round.
fn range_start(slips: &mut Slips, node: Node) {
    let Some(range) = node.grammar().library.range else { return };
    let Some((_, arguments)) = node.call().filter(|(name, _)| name.text() == range) else {
        return;
    };
    match arguments[..] {
        [end] => {
            slips.replace(2.0, end, format!("1, {}", end.text()));
            slips.replace(2.5, end, format!("1, {} + 1", end.text()));
        }
        [start, end] if start.integer() == Some(1) => {
            if let Some([count, ..]) = end.binary().filter(|[_, _, one]| one.integer() == Some(1)) {
                slips.replace(2.5, node, format!("{range}({})", count.text()));
            }
        }
        _ => {}
    }
}

/// `i = 0; i < n` for `i = 1; i <= n`, and the other way round.
fn loop_start(slips: &mut Slips, each: Node) {
    let start = each
        .field("init")
        .or(each.field("initializer"))
        .and_then(|it| it.descendants().find(|it| it.is_integer()));
    let (Some(start), Some([_, sign, _])) = (start, each.condition().and_then(Node::binary)) else {
        return;
    };
    let (first, bound) = match (start.integer(), sign.name()) {
        (Some(0), "<") => (1, "<="),
        (Some(1), "<=") => (0, "<"),
        _ => return,
    };
    slips.add(2.5, [Change::replace(start, first), Change::replace(sign, bound)]);
}

/// The sizes of fixed arrays, and the constants that give them.
fn sizes(slips: &mut Slips, scopes: &Scopes) {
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
