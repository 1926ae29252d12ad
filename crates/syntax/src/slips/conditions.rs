//! A condition with a part too many, too few or turned round, and a guard that was left out.

use std::collections::BTreeSet;

use super::Slips;
use super::missing::is_readable;
use super::statements::is_movable;
use crate::edit::{Change, Side, spliced};
use crate::grammar::Spelling;
use crate::kind::Kind;
use crate::scope::{Scopes, Variable};
use crate::tree::Node;

const OPPOSITES: [(&str, &str); 4] = [("==", "!="), ("<", ">="), (">", "<="), ("in", "not in")];

pub fn propose(slips: &mut Slips, scopes: &Scopes) {
    let tree = slips.tree;
    let conditions = tree.nodes().filter(|it| it.is(&[Kind::If, Kind::ElseIf, Kind::While]));
    let conditions: Vec<_> =
        conditions.filter_map(Node::condition).filter(|it| !it.is_constant()).collect();
    let mut tests: Vec<_> = conditions.iter().flat_map(|&condition| condition.tests()).collect();
    for node in tree.nodes() {
        if let Some(operand) = node.negated() {
            slips.replace(2.5, node, operand.text());
        } else if let Some([left, _, right]) = node.connective() {
            slips.replace(4.0, node, left.text());
            slips.replace(4.0, node, right.text());
        }
    }
    for &test in tests
        .iter()
        .filter(|it| !it.is_comparison() && it.parent().and_then(Node::negated).is_none())
    {
        slips.replace(2.5, test, opposite(test, &[]));
    }

    tests.retain(|test| !test.reads_input() && test.line() == test.last_line());
    for each in tree.nodes().filter(|&node| node.is_loop() && is_movable(node)) {
        guards(slips, scopes, &tests, each);
    }
    for &condition in &conditions {
        further_tests(slips, scopes, &tests, condition);
    }
}

/// The text of a test that holds when `test`, with `changes` made, does not.
fn opposite(test: Node, changes: &[Change]) -> String {
    let turned = test.binary().and_then(|[_, sign, _]| {
        let mut both_ways = OPPOSITES.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        Some(Change::replace(sign, both_ways.find(|&(own, _)| own == sign.name())?.1))
    });
    let text = spliced(test.tree, test.range(), changes.iter().chain(&turned));
    let negation = test.grammar().spelling.negation;
    if turned.is_some() { text } else { negation(&text, test.binary().is_some()) }
}

/// The file's `tests` as they could be written at `place`, about one of `subjects`; and their
/// opposites.
fn tests_about(
    scopes: &Scopes,
    tests: &[Node],
    subjects: &[&Variable],
    place: Node,
) -> BTreeSet<String> {
    let (visible, mut found) = (scopes.visible(place), BTreeSet::new());
    for &test in tests {
        let mentions: Vec<_> =
            test.plain_names().filter_map(|it| Some((it, scopes.meaning(it)?))).collect();
        let is_subject = |own: &Variable| subjects.iter().any(|it| it.name() == own.name());
        let mut add = |changes: &[Change]| {
            found.extend([spliced(test.tree, test.range(), changes), opposite(test, changes)]);
        };
        if mentions.iter().any(|(_, own)| is_subject(own)) && is_readable(scopes, test, place) {
            add(&[]);
        }
        // `dead[i]` or `santa.is_out` says something of whichever one it is asked about.
        let is_about_state = test.descendants().any(|it| {
            it.subscript().is_some() || it.member().is_some() || it.is_token(&["in", "not in"])
        });
        let is_shared = |own: &Variable| {
            let is_seen = visible.iter().any(|it| it.declared == own.declared);
            is_seen && (own.depth > 0 || own.base.contains('<') || own.is_constant)
        };
        let free: Vec<_> = mentions.iter().filter(|(_, own)| !is_shared(own)).collect();
        let Some(&&(_, first)) = free.first().filter(|_| is_about_state) else { continue };
        if free.iter().all(|(_, own)| own.name() == first.name()) {
            for subject in
                subjects.iter().filter(|it| (&it.base, it.depth) == (&first.base, first.depth))
            {
                let renamed =
                    free.iter().map(|&&(mention, _)| Change::replace(mention, subject.name()));
                add(&renamed.collect::<Vec<_>>());
            }
        }
    }
    found
}

/// `if dead[i]: continue`, at the start of a loop or after the lines that say what a round is about.
fn guards(slips: &mut Slips, scopes: &Scopes, tests: &[Node], each: Node) {
    let statements = each.body().map(Node::statements).unwrap_or_default();
    let is_naming = |it: &&Node| {
        it.is_declaration()
            || it.core().assignment().is_some_and(|[left, ..]| left.subscript().is_none())
    };
    let naming = statements.iter().take_while(is_naming).count();
    let mut anchors = vec![0, naming];
    anchors.dedup();
    for &anchor in anchors.iter().filter_map(|&index| statements.get(index)) {
        let is_named_here = |it: &&Variable| {
            let mut mentions =
                it.uses.iter().filter(|mention| mention.is_target()).chain([&it.declared]);
            mentions.any(|&mention| each.contains(mention) && mention.id < anchor.id)
        };
        let subjects: Vec<_> = scopes.visible(anchor).into_iter().filter(is_named_here).collect();
        for test in tests_about(scopes, tests, &subjects, anchor) {
            let guard = (anchor.grammar().spelling.skip_if)(&test);
            slips.insert(4.0, anchor, Side::Before, guard);
        }
    }
}

/// `condition and not visited[nr][nc]`.
fn further_tests(slips: &mut Slips, scopes: &Scopes, tests: &[Node], condition: Node) {
    let subjects = condition.plain_names().filter_map(|it| scopes.meaning(it));
    let subjects: Vec<_> = subjects
        .filter(|it| {
            it.depth == 0
                && it
                    .uses
                    .iter()
                    .chain([&it.declared])
                    .any(|at| at.loops().next().is_some() || !it.is_global())
        })
        .collect();
    let Spelling { and, or, .. } = condition.grammar().spelling;
    let is_either = condition.connective().is_some_and(|[_, sign, _]| sign.is_token(&[or]));
    let skips = condition
        .statement()
        .and_then(Node::body)
        .is_some_and(|body| matches!(body.statements()[..], [only] if only.is_jump()));
    let (own, joint) = (condition.text(), if is_either || skips { or } else { and });
    for test in tests_about(scopes, tests, &subjects, condition) {
        if !own.contains(&test) {
            slips.replace(5.0, condition, format!("{own} {joint} {test}"));
        }
    }
}
