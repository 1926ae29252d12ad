//! A statement that was left out: a reset, a mark, or an assignment that the file has elsewhere.

use std::collections::BTreeSet;

use super::Slips;
use super::statements::is_movable;
use super::types::is_number;
use crate::edit::{Side, unindented};
use crate::grammar::{FixedArray, Grammar, Spelling};
use crate::kind::Kind;
use crate::scope::{Scopes, Variable, makes_collection};
use crate::tree::Node;

pub fn propose(slips: &mut Slips, scopes: &Scopes) {
    let tree = slips.tree;
    let assignments = tree.nodes().filter(|node| node.is_statement() && node.is_simple());
    let assignments: Vec<_> = assignments
        .filter(|it| {
            it.core().assignment().is_some()
                || it.core().is(&[Kind::Update])
                || it.core().call().is_some()
        })
        .filter(|it| !it.reads_input() && !it.is_print() && it.line() == it.last_line())
        .collect();
    assignments.iter().for_each(|&statement| step_back(slips, statement));
    assignments.iter().for_each(|&statement| cleared(slips, scopes, statement));
    scopes.variables.iter().for_each(|variable| first_value(slips, variable));
    for owner in
        tree.nodes().filter(|&node| is_movable(node) || node.is_function() && !node.is_lambda())
    {
        for body in if owner.is_function() { Vec::from_iter(owner.body()) } else { owner.bodies() }
        {
            let mut statements = body.statements();
            statements.retain(|it| it.is_action() || it.is_declaration());
            let (Some(&first), Some(&last)) = (statements.first(), statements.last()) else {
                continue;
            };
            if !first.is_statement() {
                continue;
            }
            let end = (last, if last.is_jump() { Side::Before } else { Side::After });
            if !owner.is(&[Kind::If]) {
                resets(slips, scopes, 2.5, body, (first, Side::Before));
            }
            if owner.is_loop() {
                resets(slips, scopes, 3.5, body, end);
            }
            for place in [(first, Side::Before), end] {
                marks(slips, scopes, owner, place);
                copied(slips, scopes, &assignments, place);
            }
        }
        if owner.is_loop() || owner.is_statement() && calls_own_function(owner) {
            resets(slips, scopes, 3.5, owner, (owner, Side::Before));
        }
        if owner.is_loop() {
            marks(slips, scopes, owner, (owner, Side::Before));
        }
    }
}

type Place<'a> = (Node<'a>, Side);

/// A loop that removes from the list that it counts through passes over the next entry.
fn step_back(slips: &mut Slips, statement: Node) {
    let removes =
        statement.core().call().is_some_and(|(name, _)| ["remove", "erase"].contains(&name.text()));
    let step = statement.loops().next().and_then(|each| each.field("update"));
    if let Some(counter) = step.filter(|_| removes).and_then(|step| step.plain_names().next()) {
        slips.insert(1.5, statement, Side::After, format!("{}--;", counter.text()));
    }
}

/// A piece that is moved or counted, and left in its old cell too.
fn cleared(slips: &mut Slips, scopes: &Scopes, statement: Node) {
    let Some([target, _, value]) = statement.core().assignment() else { return };
    let cells =
        value.descendants().filter(|it| it.indexing().1.len() > 1 && is_number(*it, scopes));
    for cell in cells.filter(|it| it.text() != target.text()) {
        let end = statement.grammar().spelling.terminator;
        slips.insert(4.0, statement, Side::After, format!("{} = 0{end}", cell.text()));
    }
}

/// A global that only functions assign to.
fn first_value(slips: &mut Slips, variable: &Variable) {
    let function = variable.declared.function();
    let is_unset = variable.is_global() && variable.writes().all(|it| it.function().is_function());
    if is_unset && !function.is_typed() && function.is_statement() {
        slips.insert(3.0, function, Side::Before, format!("{} = 0", variable.name()));
    }
}

fn calls_own_function(region: Node) -> bool {
    let own: Vec<_> = region.tree.nodes().filter_map(Node::function_name).map(Node::text).collect();
    region.descendants().filter_map(Node::call).any(|(name, _)| own.contains(&name.text()))
}

/// Gives its first value again to each variable that `region` may change.
fn resets(slips: &mut Slips, scopes: &Scopes, rarity: f32, region: Node, (anchor, side): Place) {
    let reaches_globals = calls_own_function(region);
    for variable in scopes.visible(anchor) {
        let is_changed = |&mention: &Node| {
            let whole = mention.with_indices();
            let is_changed = whole.is_target()
                || whole.parent().is_some_and(|it| it.member().is_some() || it.call().is_some());
            is_changed
                && (region.contains(mention)
                    || reaches_globals && mention.function() != region.function())
        };
        let counts_loop = anchor
            .loops()
            .any(|it| it.contains(variable.declared) && variable.declared.statement() == Some(it));
        // Just before a test of it, that would only switch the test off.
        let is_tested = side == Side::Before
            && anchor.is(&[Kind::If])
            && anchor.condition().is_some_and(|it| variable.is_used_in(it));
        if !variable.is_constant
            && !counts_loop
            && !is_tested
            && variable.uses.iter().any(is_changed)
        {
            // Its author has thought about when it starts afresh.
            let is_renewed = anchor.loops().any(|it| it.contains(variable.declared));
            let rarity = rarity + if is_renewed { 0.75 } else { 0.0 };
            for code in reset_code(scopes, variable, anchor) {
                slips.insert(rarity, anchor, side, code);
            }
        }
    }
}

fn reset_code(scopes: &Scopes, variable: &Variable, place: Node) -> BTreeSet<String> {
    let (name, Grammar { spelling, library, .. }) = (variable.name(), place.grammar());
    let assigned = variable.uses.iter().filter_map(|mention| {
        let [target, sign, value] = mention.parent()?.assignment()?;
        (target == *mention && sign.is_token(&["="])).then_some(value)
    });
    let is_fresh = |value: &Node| {
        let makes = value.is(&[Kind::New]) || makes_collection(*value);
        let is_limit = ["INF", "inf", "MAX", "MIN", "maxsize", "1e"]
            .iter()
            .any(|word| value.text().contains(word));
        (value.is_constant() || makes || is_limit)
            && !value.reads_input()
            && scopes.holds_at(*value, place)
    };
    let values = variable.value.into_iter().chain(assigned).filter(is_fresh);
    let values = values.filter(|_| variable.is_assignable_at(place));
    let mut code: BTreeSet<_> =
        values.map(|value| format!("{name} = {}", unindented(value, value.text()))).collect();

    let (base, depth, clear) = (&*variable.base, variable.depth, format!("{name}.clear()"));
    let is_container = library.containers.iter().any(|word| base.contains(word));
    let is_parameter = variable.declared.ancestors().any(|it| it.role() == "parameters");
    let is_own_array = variable.declared.parent_is(&[Kind::ArrayDeclarator]) && !is_parameter;
    let emptied = match depth {
        _ if !place.is_typed() => (depth > 0 && code.is_empty()).then_some(clear),
        0 if variable.is_number() => Some(format!("{name} = 0")),
        0 if base.starts_with("bool") => Some(format!("{name} = {}", spelling.booleans[0])),
        0 => {
            let drained = library.drain.and_then(|drain| drain(name, base));
            drained.or((is_container && code.is_empty()).then_some(clear))
        }
        1..=2 if is_own_array => library.zero.map(|zero| {
            zero(&FixedArray { name, element: base, dimensions: depth, source: &place.tree.code })
        }),
        _ => None,
    };
    code.extend(emptied);
    code.into_iter().map(|code| code + spelling.terminator).collect()
}

/// `visited[nr][nc] = true`, and taking that back: a constant that an array gets somewhere, put in
/// a cell that the code near `anchor` is about.
fn marks(slips: &mut Slips, scopes: &Scopes, owner: Node, (anchor, side): Place) {
    let is_near = |node: &Node| {
        node.line().abs_diff(anchor.line()) <= 6 && anchor.function() == node.function()
    };
    let around = owner.parent().filter(|_| owner == anchor).unwrap_or(owner);
    let mut cells: BTreeSet<Vec<&str>> = BTreeSet::new();
    for node in around.descendants().filter(is_near) {
        let indices = match node.subscript() {
            Some(_) if node.with_indices() == node => node.indexing().1,
            None if node.is(&[
                Kind::Arguments,
                Kind::Tuple,
                Kind::List,
                Kind::BracedList,
                Kind::ArrayInitializer,
            ]) =>
            {
                node.parts().take(2).collect()
            }
            _ => continue,
        };
        let is_known = |index: &Node| {
            index.call().is_none()
                && is_number(*index, scopes)
                && is_readable(scopes, *index, anchor)
        };
        if !indices.is_empty() && indices.iter().all(is_known) {
            cells.insert(indices.into_iter().map(Node::text).collect());
        }
    }
    let Spelling { booleans: [no, yes], terminator: end, .. } = anchor.grammar().spelling;
    for array in scopes.visible(anchor).into_iter().filter(|it| it.depth > 0 && !it.is_constant) {
        let assignments = array.uses.iter().filter_map(|mention| {
            let whole = mention.with_indices();
            let [target, _, value] = whole.parent()?.assignment()?;
            (target == whole && value.is_constant())
                .then(|| (whole.indexing().1.len(), value.text()))
        });
        let mut values: BTreeSet<_> = assignments.collect();
        let opposite = |text| [(yes, no), ("1", "0")].into_iter().find(|it| it.0 == text);
        values.extend(
            values.clone().into_iter().filter_map(|(depth, text)| Some((depth, opposite(text)?.1))),
        );
        if array.base.starts_with("bool") {
            values.insert((array.depth, yes));
        }
        for (depth, value) in values {
            for indices in cells.iter().filter(|indices| indices.len() == depth) {
                let name = array.name();
                let rarity = if array.is_used_in(anchor.function()) { 3.5 } else { 4.5 };
                slips.insert(
                    rarity,
                    anchor,
                    side,
                    format!("{name}[{}] = {value}{end}", indices.join("][")),
                );
            }
        }
    }
}

/// Whether each variable in `code` can be read at `place`.
pub fn is_readable(scopes: &Scopes, code: Node, place: Node) -> bool {
    let visible = scopes.visible(place);
    code.plain_names()
        .filter_map(|mention| scopes.meaning(mention))
        .all(|variable| visible.iter().any(|other| other.declared == variable.declared))
}

/// A statement from elsewhere in the same function.
fn copied(slips: &mut Slips, scopes: &Scopes, statements: &[Node], (anchor, side): Place) {
    let is_close =
        |it: &&Node| it.function() == anchor.function() && it.parent() != anchor.parent();
    for &statement in statements.iter().filter(is_close) {
        let distance = statement.line().abs_diff(anchor.line());
        if distance <= 40 && scopes.holds_at(statement, anchor) {
            slips.insert(if distance <= 10 { 4.5 } else { 5.5 }, anchor, side, statement.text());
        }
    }
}
