//! A statement too many, in the wrong block or in the wrong order, and the wrong keyword.

use super::Slips;
use crate::edit::{Change, Side, spliced, unindented};
use crate::kind::Kind;
use crate::scope::Scopes;
use crate::tree::Node;

/// The most statements that are moved together.
const LONGEST_RUN: usize = 3;

pub fn propose(slips: &mut Slips, scopes: &Scopes) {
    let tree = slips.tree;
    for node in tree.nodes().filter(|&node| is_movable(node)) {
        deleted(slips, node);
        other_jump(slips, node);
        other_branching(slips, node);
        unconditional(slips, node);
        stale_read(slips, node);
        let siblings = node.siblings();
        let Some(place) = siblings.iter().position(|&it| it == node) else { continue };
        for end in place + 1..=siblings.len().min(place + LONGEST_RUN) {
            if siblings[place..end].iter().all(|&it| is_movable(it)) {
                moved(slips, scopes, &siblings, place..end);
            }
        }
    }
    debug_prints(slips);
}

/// A compiler may demand of a lambda that it still returns, and says so at another line.
pub fn is_movable(node: Node) -> bool {
    node.is_action() && !(node.grammar().rules.checks_flow && node.function().is_lambda())
}

fn deleted(slips: &mut Slips, statement: Node) {
    let bodies = statement.bodies();
    let is_plain_if = statement.is(&[Kind::If]) && bodies.len() == 1;
    let is_guard = is_plain_if && bodies[0].statements().len() <= 2;
    let is_alone = statement.siblings().len() == 1;
    let gives_value = statement.is(&[Kind::Return]) && statement.parts().next().is_some();
    if (statement.is_simple() || is_plain_if)
        && !is_alone
        && !gives_value
        && !statement.reads_input()
    {
        let (rarity, removed) = match statement.condition() {
            Some(_) if is_guard => (3.0, statement),
            Some(condition) => (4.5, condition),
            None => (if statement.is_print() { 2.0 } else { 3.5 }, statement),
        };
        slips.remove(rarity, removed, Change::Delete(statement.id));
    }
}

/// Whether a bare `return` can stand in it.
pub fn is_void(function: Node) -> bool {
    function.field("type").map_or(function.is_function(), |it| it.text() == "void")
}

fn other_jump(slips: &mut Slips, statement: Node) {
    let end = statement.grammar().spelling.terminator;
    let is_bare = statement.is_jump() && statement.parts().next().is_none();
    if statement.loops().next().is_none() {
        return;
    }
    if is_bare {
        slips.replace(2.0, statement, format!("break{end}"));
        slips.replace(2.0, statement, format!("continue{end}"));
        if is_void(statement.function()) {
            slips.replace(3.5, statement, format!("return{end}"));
        }
    }
    let ends_branch = statement.siblings().last() == Some(&statement)
        && statement.parent().and_then(Node::statement).is_some_and(|it| it.is(&[Kind::If]));
    let ends_case =
        statement.siblings().last() == Some(&statement) && statement.parent_is(&[Kind::Case]);
    if (ends_branch || ends_case) && !statement.is_jump() {
        slips.insert(3.0, statement, Side::After, format!("break{end}"));
        slips.insert(3.5, statement, Side::After, format!("continue{end}"));
    }
}

/// `elif` for `if` and the other way round, and `if` for `while`.
fn other_branching(slips: &mut Slips, statement: Node) {
    if !statement.is(&[Kind::If]) {
        return;
    }
    let keyword = |node: Node<'_>| node.children().next().map(|keyword| keyword.id);
    let tree = statement.tree;
    for clause in statement.parts().filter(|part| part.is(&[Kind::ElseIf])) {
        keyword(clause).into_iter().for_each(|id| slips.replace(2.0, tree.node(id), "if"));
    }
    let otherwise = statement
        .descendants()
        .find(|node| node.is_token(&["else"]) && node.statement() == Some(statement));
    let chained = statement.bodies().into_iter().skip(1).find(|body| body.is(&[Kind::If]));
    if let (Some(otherwise), Some(_)) = (otherwise, chained) {
        slips.replace(2.0, otherwise, "");
    }
    if statement.field("alternative").is_none() {
        keyword(statement).into_iter().for_each(|id| slips.replace(3.5, tree.node(id), "while"));
    }

    // Two statements become one, so the second goes and the first is written anew.
    let siblings = statement.siblings();
    let next = siblings.iter().skip_while(|&&it| it != statement).nth(1);
    let has_else = otherwise.is_some() && chained.is_none();
    if let Some(&next) = next.filter(|next| next.is(&[Kind::If]) && !has_else) {
        let joint = statement.grammar().spelling.else_prefix;
        let both =
            format!("{}\n{}{joint}{}", statement.text(), statement.indentation(), next.text());
        slips.add(2.5, [Change::replace(statement, both), Change::Delete(next.id)]);
    }
}

/// An `if` round statements that were always meant to run.
fn unconditional(slips: &mut Slips, statement: Node) {
    let [body] = statement.bodies()[..] else { return };
    let inner = body.statements();
    let (Some(first), Some(last)) = (inner.first(), inner.last()) else { return };
    if let Some(condition) = statement.condition().filter(|_| statement.is(&[Kind::If]))
        && !statement.is_body()
        && !last.is_jump()
    {
        let text = &statement.tree.code[first.range().start..last.range().end];
        let text =
            unindented(*first, text).replace('\n', &format!("\n{}", statement.indentation()));
        slips.remove(3.5, condition, Change::replace(statement, text));
    }
}

/// `r = c; c = n - r`, where the second was meant to read the `r` from before the first.
fn stale_read(slips: &mut Slips, statement: Node) {
    let Some(next) = statement.siblings().into_iter().find(|it| it.id > statement.id) else {
        return;
    };
    let (Some([one, _, first]), Some([other, _, second])) =
        (statement.core().assignment(), next.core().assignment())
    else {
        return;
    };
    let reads = second.descendants().filter(|it| it.text() == one.text() && it.is_named());
    let reads: Vec<_> = reads.map(|it| Change::replace(it, "old")).collect();
    let has_own_line = statement.begins_line() && !statement.is_body();
    if has_own_line && !reads.is_empty() && first.descendants().any(|it| it.text() == other.text())
    {
        let (of_type, end) = (
            if statement.is_typed() { "int " } else { "" },
            statement.grammar().spelling.terminator,
        );
        let lines = [
            format!("{of_type}old = {}{end}", one.text()),
            statement.text().into(),
            spliced(next.tree, next.range(), &reads),
        ];
        let all = lines.join(&format!("\n{}", statement.indentation()));
        slips.add(2.0, [Change::replace(statement, all), Change::Delete(next.id)]);
    }
}

/// The statements of `run`, past a neighbour, into one, or out of their own block.
fn moved(slips: &mut Slips, scopes: &Scopes, siblings: &[Node], run: std::ops::Range<usize>) {
    let (before, after) =
        (run.start.checked_sub(1).map(|index| siblings[index]), siblings.get(run.end));
    let (statements, more) = (&siblings[run.clone()], 0.5 * (run.len() - 1) as f32);
    let edge = |body: Option<&Node<'_>>, side| {
        let inside = body?.statements();
        Some(if side == Side::After { inside.last()?.id } else { inside.first()?.id })
    };
    let mut places = Vec::new();
    if let Some(before) = before {
        places.extend(edge(before.bodies().last(), Side::After).map(|id| (3.0, id, Side::After)));
        places.extend((run.len() == 1).then_some((3.5, before.id, Side::Before)));
    }
    if let Some(after) = after {
        places.extend(edge(after.bodies().first(), Side::Before).map(|id| (3.0, id, Side::Before)));
    }
    let owner = statements[0].parent().and_then(Node::statement).filter(|it| it.is_action());
    if let Some(owner) = owner.filter(|_| run.len() < siblings.len()) {
        places.extend(after.is_none().then_some((3.0, owner.id, Side::After)));
        places.extend(before.is_none().then_some((3.0, owner.id, Side::Before)));
    }
    if run.len() == 1 {
        let far = siblings.iter().enumerate().filter(|(index, _)| index.abs_diff(run.start) > 1);
        let side = |index| if index < run.start { Side::Before } else { Side::After };
        let far = far.filter(|(index, _)| index.abs_diff(run.start) <= 6);
        places.extend(far.map(|(index, other)| (4.5, other.id, side(index))));
    }

    let texts: Vec<_> = statements.iter().map(|&it| unindented(it, it.text())).collect();
    for (rarity, id, side) in places {
        let anchor = statements[0].tree.node(id);
        let leaves_loop = anchor.loops().count() < statements[0].loops().count();
        let can_go = |&statement: &Node| {
            let jumps = statement.descendants().filter(|it| it.is(&[Kind::LoopJump]));
            let is_bound = jumps
                .clone()
                .any(|jump| !jump.loops().next().is_some_and(|it| statement.contains(it)));
            let is_known = !statement.is_typed() || scopes.holds_at(statement, anchor);
            is_known && !(leaves_loop && is_bound)
        };
        if statements.iter().all(can_go) && !(anchor.is_jump() && side == Side::After) {
            let deletions = statements.iter().map(|it| Change::Delete(it.id));
            slips.add(rarity + more, deletions.chain([Change::Insert(id, side, texts.join("\n"))]));
        }
    }
}

/// All that print but one, which prints the answer.
fn debug_prints(slips: &mut Slips) {
    let prints: Vec<_> =
        slips.tree.nodes().filter(|node| node.is_statement() && node.is_print()).collect();
    for kept in prints.iter().filter(|_| prints.len() > 2) {
        slips.add(3.0, prints.iter().filter(|&it| it != kept).map(|it| Change::Delete(it.id)));
    }
}
