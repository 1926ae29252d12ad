//! A test that was left out: a guard that jumps, an `if` round a statement, or part of a condition.

use super::statements::{is_movable, is_void};
use super::tests_at::{Test, Tests};
use super::{Slips, conditions};
use crate::edit::Side;
use crate::grammar::Spelling;
use crate::kind::Kind;
use crate::scope::{Scopes, Variable};
use crate::tree::Node;

pub fn propose<'a>(slips: &mut Slips<'a>, scopes: &'a Scopes<'a>) {
    let (tree, tests) = (slips.tree, Tests::of(slips.tree, scopes));
    for statement in
        tree.nodes().filter(|&it| is_movable(it) || it.is_statement() && it.is_declaration())
    {
        jump_before(slips, scopes, &tests, statement);
        stop_after(slips, scopes, &tests, statement);
        only_if(slips, scopes, &tests, statement);
    }
    conditions::all(tree).for_each(|condition| further_test(slips, scopes, &tests, condition));
}

/// Whether it gives a value to a plain variable.
fn is_naming(statement: Node) -> bool {
    statement.is_declaration()
        || statement.is(&[Kind::Global])
        || statement.core().assignment().is_some_and(|[left, ..]| left.subscript().is_none())
}

/// Those of the variables at `place` that pass `test`, and that change as the program runs.
fn subjects<'a, 'b>(
    scopes: &'b Scopes<'a>,
    place: Node,
    test: impl Fn(&Variable) -> bool,
) -> Vec<&'b Variable<'a>> {
    let changes = |it: &Variable| {
        !it.is_global() || it.writes().any(|at| !at.statement().is_none_or(Node::reads_input))
    };
    scopes
        .visible(place)
        .into_iter()
        .filter(|it| !it.is_constant && changes(it) && test(it))
        .collect()
}

fn guard(slips: &mut Slips, rarity: f32, (anchor, side): (Node, Side), tests: &[Test], jump: &str) {
    let Spelling { guarded, terminator, .. } = anchor.grammar().spelling;
    for test in tests {
        slips.insert(
            rarity + test.rarity,
            anchor,
            side,
            guarded(&test.skips, &format!("{jump}{terminator}")),
        );
    }
}

/// `if dead[i]: continue`, at the start of a loop or a function, or after the lines that say what
/// it is about.
fn jump_before(slips: &mut Slips, scopes: &Scopes, tests: &Tests, anchor: Node) {
    let siblings = anchor.siblings();
    let before = &siblings[..siblings.iter().position(|&it| it == anchor).unwrap_or(0)];
    // `if nx < 0: nx += n` still says what it is about.
    let adjusts = |it: Node| {
        it.is(&[Kind::If]) && it.bodies().into_iter().flat_map(Node::statements).all(is_naming)
    };
    let is_next_adjusting = adjusts(anchor) && before.last().is_some_and(|&it| adjusts(it));
    let naming = before.iter().rev().take_while(|&&it| is_naming(it) || adjusts(it)).count();
    let owner = anchor.ancestors().skip(1).find(|it| it.is_action() || it.is_function());
    let opens = owner.filter(|it| naming == before.len() && !it.is(&[Kind::If]));
    let start = match (opens, before.get(before.len() - naming)) {
        (Some(owner), _) if naming == 0 || !is_naming(anchor) => owner,
        (None, Some(&first)) if !is_naming(anchor) => first,
        _ => return,
    };
    if is_next_adjusting {
        return;
    }
    let is_named_here =
        |it: &Variable| it.writes().any(|at| (start.id..anchor.id).contains(&at.id));
    let tests = tests.about(&subjects(scopes, anchor, is_named_here), anchor);
    let (place, rarity) = ((anchor, Side::Before), if opens.is_some() { 3.5 } else { 4.5 });
    match anchor.loops().next() {
        Some(each) => {
            guard(slips, rarity, place, &tests, "continue");
            // The loop over rounds is the one that ends early.
            let is_outermost = each.loops().next().is_none();
            guard(slips, rarity + if is_outermost { 1.0 } else { 2.5 }, place, &tests, "break");
        }
        None if is_void(anchor.function()) => guard(slips, rarity + 0.5, place, &tests, "return"),
        None => {}
    }
}

/// `if count == 1: break`, after a phase of a round.
fn stop_after(slips: &mut Slips, scopes: &Scopes, tests: &Tests, phase: Node) {
    let mut own = phase.tree.nodes().filter_map(|it| Some((it.function_name()?.text(), it)));
    let Some(each) = phase.parent().and_then(Node::statement).filter(|it| it.is_loop()) else {
        return;
    };
    let called = phase.descendants().filter_map(Node::call).next().map(|(name, _)| name.text());
    let region =
        own.find(|it| Some(it.0) == called && !phase.is(&[Kind::If])).map(|(_, function)| function);
    let Some(region) =
        region.or(phase.is_loop().then_some(phase)).filter(|_| each.loops().count() < 2)
    else {
        return;
    };
    let is_changed = |it: &Variable| it.writes().any(|at| region.contains(at));
    let tests = tests.about(&subjects(scopes, phase, is_changed), phase);
    guard(slips, 4.0, (phase, Side::After), &tests, "break");
}

/// `if board[r][c] > 0: board[r][c] -= 1`.
fn only_if(slips: &mut Slips, scopes: &Scopes, tests: &Tests, statement: Node) {
    let stands_alone = statement.begins_line() && statement.ends_line() && !statement.is_body();
    let is_change = statement.is_simple() && !statement.is_jump() && !statement.is_print();
    if !stands_alone || !is_change || is_naming(statement) || statement.reads_input() {
        return;
    }
    let guarded = statement.grammar().spelling.guarded;
    let subjects = subjects(scopes, statement, |it| it.depth == 0 && it.is_used_in(statement));
    for test in tests.about(&subjects, statement).iter().filter(|it| it.rarity < 1.0) {
        slips.replace(5.5 + test.rarity, statement, guarded(&test.keeps, statement.text()));
    }
}

/// `condition and not visited[nr][nc]`.
fn further_test(slips: &mut Slips, scopes: &Scopes, tests: &Tests, condition: Node) {
    let Spelling { and, or, .. } = condition.grammar().spelling;
    let is_either = condition.connective().is_some_and(|[_, sign, _]| sign.is_token(&[or]));
    let (own, skips) = (condition.text(), conditions::skips(condition));
    let subjects = subjects(scopes, condition, |it| it.depth == 0 && it.is_used_in(condition));
    for test in tests.about(&subjects, condition).iter().filter(|it| it.rarity < 1.5) {
        let (joint, new) = if is_either || skips { (or, &test.skips) } else { (and, &test.keeps) };
        if own.contains(&test.skips) || own.contains(&test.keeps) {
            continue;
        }
        let new = if test.is_compound { format!("({new})") } else { new.clone() };
        slips.replace(4.5 + test.rarity, condition, format!("{own} {joint} {new}"));
        // After the others, it would come too late to keep them inside an array.
        if own.contains('[') && !new.contains('[') {
            slips.replace(5.5 + test.rarity, condition, format!("{new} {joint} {own}"));
        }
    }
}
