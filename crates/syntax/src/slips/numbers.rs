//! A constant or a bound that is a little off, and a number that is not large enough.

use std::collections::BTreeSet;

use super::Slips;
use super::types::is_number;
use crate::edit::Change;
use crate::kind::Kind;
use crate::scope::{Scopes, Variable};
use crate::tree::Node;

/// What people write for "more than any answer". Two of them still fit in an `int`.
const INFINITY: &str = "1000000000";
/// A file with more numbers than this holds data.
const MOST_CODES: usize = 12;

pub fn propose(slips: &mut Slips, scopes: &Scopes) {
    let literals =
        slips.tree.nodes().filter(|it| it.is_integer() && (is_assigned(*it) || is_compared(*it)));
    let own: BTreeSet<_> = literals.filter_map(Node::integer).collect();
    for node in slips.tree.nodes() {
        other_sign(slips, scopes, node);
        if node.is(&[Kind::True, Kind::False]) && !is_whole_condition(node) {
            let words = node.grammar().spelling.booleans;
            slips.replace(2.0, node, words[usize::from(node.is(&[Kind::False]))]);
        } else if let Some(value) = node.integer().filter(|_| node.is_integer()) {
            if !is_whole_condition(node) {
                constant(slips, node, value, &own);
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
    scopes.variables.iter().for_each(|variable| small_infinity(slips, variable));
}

fn is_whole_condition(node: Node) -> bool {
    node.statement().and_then(Node::condition) == Some(node)
}

/// `own` are the numbers that the file assigns and compares with.
fn constant(slips: &mut Slips, node: Node, value: i64, own: &BTreeSet<i64>) {
    // `x - -1` is nothing that a person would write.
    let follows_sign = node
        .parent()
        .and_then(Node::binary)
        .is_some_and(|[_, sign, right]| right == node && sign.is_token(&["+", "-"]));
    let least = if follows_sign { 1 } else { i64::MIN };
    let near = [(1.5, 1), (1.5, -1), (3.5, 2), (3.5, -2)];
    let near = near.map(|(rarity, step)| (rarity, value.saturating_add(step)));
    let others = [(2.0, value.saturating_neg()), (3.5, 0), (4.0, 1)];
    let is_code = is_assigned(node) || is_compared(node);
    let far = if value.unsigned_abs() > 1 { 4.5 } else { 5.5 };
    let codes = own.iter().take(MOST_CODES).filter(|_| is_code).map(|&meant| (far, meant));
    let is_small =
        (2..10).contains(&value) && (is_code || node.parent().and_then(Node::binary).is_some());
    let small = (2..10).filter(|_| is_small).map(|meant| (5.0, meant));
    let none = is_code.then_some((4.0, -1));
    for (rarity, meant) in near.into_iter().chain(others).chain(none).chain(codes).chain(small) {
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

/// `best = n`, where `best` only ever goes down.
fn small_infinity(slips: &mut Slips, variable: &Variable) {
    let is_lowered = variable
        .uses
        .iter()
        .any(|&mention| callee(mention) == Some("min") || is_upper_bound(mention));
    let first = variable
        .value
        .filter(|it| is_lowered && variable.writes().count() > 1 && !it.reads_input());
    if let Some(first) = first.filter(|_| variable.is_number()) {
        slips.replace(2.5, first, INFINITY);
    }
}

fn is_upper_bound(node: Node) -> bool {
    node.parent()
        .and_then(Node::binary)
        .is_some_and(|[left, sign, _]| sign.is_token(&[if left == node { ">" } else { "<" }]))
}

/// `-step` for `step`, and the other way round.
fn other_sign(slips: &mut Slips, scopes: &Scopes, node: Node) {
    let is_term = node.is_plain_name() || node.subscript().is_some();
    match node.text().strip_prefix('-') {
        Some(term) if node.is(&[Kind::Unary]) && node.integer().is_none() => {
            slips.replace(3.0, node, term)
        }
        _ if is_term
            && (callee(node).is_some() || is_assigned(node))
            && is_number(node, scopes) =>
        {
            slips.replace(5.5, node, format!("-{}", node.text()))
        }
        _ => {}
    }
}
