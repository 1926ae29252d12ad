//! One name for another, and two things in each other's place.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use kit::are_partners;

use super::types::is_number;
use super::{Slips, pairs};
use crate::edit::{Change, Side};
use crate::kind::Kind;
use crate::scope::{Scopes, Variable};
use crate::tree::Node;

/// Names that go in pairs, and so are typed for each other.
const PARTNERS: &[[&str; 2]] = &[
    ["x", "y"],
    ["r", "c"],
    ["i", "j"],
    ["n", "m"],
    ["h", "w"],
    ["row", "col"],
    ["first", "second"],
];

pub fn propose(slips: &mut Slips, scopes: &Scopes) {
    let likeness = Likeness::of(scopes);
    for node in slips.tree.nodes() {
        if let Some(variable) = scopes.meaning(node) {
            other_variables(slips, scopes, &likeness, node, variable);
        }
        if node.is_statement() {
            exchanged_throughout(slips, scopes, &likeness, node);
        }
        other_order(slips, scopes, node);
        name_for_expression(slips, scopes, node);
        copy_for_original(slips, scopes, node);
        other_dimension(slips, scopes, node);
    }
    other_fields(slips, scopes);
    other_functions(slips);
    missing_global(slips, scopes);
    undefined(slips, scopes, &likeness);
}

/// Which names are easily taken for each other.
struct Likeness<'a> {
    /// Each name with the places that it is used in, such as "the first index of `board`".
    roles: BTreeMap<&'a str, HashSet<String>>,
}

impl<'a> Likeness<'a> {
    fn of(scopes: &Scopes<'a>) -> Self {
        let mut roles: BTreeMap<_, HashSet<_>> = BTreeMap::new();
        for variable in &scopes.variables {
            let own = roles.entry(variable.name()).or_default();
            own.insert(format!("declared on line {}", variable.declared.line()));
            own.extend(variable.uses.iter().filter_map(|&mention| role_of(mention)));
        }
        Self { roles }
    }

    /// 0 for names that are typed for each other all the time, and up to 2 for unrelated ones.
    fn distance(&self, one: &str, other: &str) -> f32 {
        let (low, other_low) = (one.to_lowercase(), other.to_lowercase());
        // `nx` and `x`; `new_board` and `board`.
        let is_derived = |long: &str, short: &str| {
            (long.ends_with(short) || long.starts_with(short))
                && (short.len() > 1 || long.len() <= 2)
        };
        if low == other_low || are_partners(one, other, PARTNERS) {
            0.0
        } else if is_derived(&low, &other_low) || is_derived(&other_low, &low) {
            0.5
        } else if self
            .roles
            .get(one)
            .zip(self.roles.get(other))
            .is_some_and(|(a, b)| !a.is_disjoint(b))
        {
            1.0
        } else {
            2.0
        }
    }
}

/// The expression round a mention, with the mention left out.
fn role_of(mention: Node) -> Option<String> {
    let whole = mention.ancestors().skip(1).find(|node| node.children().nth(1).is_some())?;
    let whole = if whole.is(&[Kind::Arguments, Kind::IndexList]) { whole.parent()? } else { whole };
    let (code, outer, inner) = (&mention.tree.code, whole.range(), mention.range());
    let around = [&code[outer.start..inner.start], "_", &code[inner.end..outer.end]].concat();
    (whole.line() == whole.last_line()).then(|| around.split_whitespace().collect())
}

/// Whether `other` could stand where `mention` of `own` does, and how much rarer that makes it.
fn fit(mention: Node, own: &Variable, other: &Variable) -> Option<f32> {
    let (indices, function) = (mention.with_indices().indexing().1.len(), mention.function());
    let is_assigned =
        mention.is_target() || mention.is_typed() && mention.with_indices().is_target();
    if other.declared == own.declared || is_assigned && !other.is_assignable_at(mention) {
        return None;
    }
    let is_near = other.is_used_in(function);
    // Not every variable can be captured.
    if function.is_lambda() && !is_near && !other.is_global() {
        return None;
    }
    let distance = if is_near { 0.0 } else { 0.5 };
    if mention.is_typed() {
        return (other.base == own.base && other.depth == own.depth).then_some(distance);
    }
    // A main loop outside any function leaves many globals that no function has any use for.
    let is_shared = other.uses.iter().any(|mention| mention.function().is_function());
    let distance = distance + if is_near || is_shared { 0.0 } else { 1.0 };
    match (own.depth, other.depth) {
        (own, other) if own == other => Some(distance),
        (0, _) | (_, 0) => (indices == 0).then_some(distance + 2.5),
        (_, other) => Some(distance + if other >= indices { 0.5 } else { 1.5 }),
    }
}

fn other_variables(
    slips: &mut Slips,
    scopes: &Scopes,
    likeness: &Likeness,
    mention: Node,
    own: &Variable,
) {
    let is_parameter = mention.statement().is_some_and(Node::is_function);
    let is_declared = own.declared == mention && mention.is_typed();
    let is_bound =
        mention.is_target() && mention.ancestors().any(|node| node.is(&[Kind::ComprehensionFor]));
    if is_declared || is_parameter || is_bound || own.base.contains("Reader") {
        return;
    }
    for other in scopes.visible(mention) {
        if let Some(distance) = fit(mention, own, other) {
            slips.replace(
                1.5 + likeness.distance(own.name(), other.name()) + distance,
                mention,
                other.name(),
            );
        }
    }
}

/// `0 <= y < m and 0 <= x < n`, where all of `x` and `y` were meant the other way round.
fn exchanged_throughout(slips: &mut Slips, scopes: &Scopes, likeness: &Likeness, statement: Node) {
    let mentions = statement.plain_names().filter(|mention| mention.statement() == Some(statement));
    let mentions: Vec<_> =
        mentions.filter_map(|mention| Some((mention, scopes.meaning(mention)?))).collect();
    let variables: BTreeMap<_, _> = mentions.iter().map(|&(_, own)| (own.name(), own)).collect();
    for (one, other) in pairs(&variables.into_values().collect::<Vec<_>>()) {
        let distance = likeness.distance(one.name(), other.name());
        let exchanged = mentions.iter().filter_map(|&(mention, own)| {
            let new = [(one, other), (other, one)]
                .into_iter()
                .find(|(old, _)| old.name() == own.name())?
                .1;
            let is_declared = own.declared == mention && mention.is_typed();
            Some(
                fit(mention, own, new)
                    .filter(|_| !is_declared)
                    .map(|_| Change::replace(mention, new.name())),
            )
        });
        if let Some(changes) = exchanged.collect::<Option<Vec<_>>>().filter(|_| distance <= 1.0) {
            slips.add(2.5 + distance, changes);
        }
    }
}

/// Two arguments, two indices or two of a tuple.
fn other_order(slips: &mut Slips, scopes: &Scopes, node: Node) {
    let lists = &[
        Kind::Arguments,
        Kind::Tuple,
        Kind::List,
        Kind::BareTuple,
        Kind::TuplePattern,
        Kind::BracedList,
        Kind::ArrayInitializer,
    ];
    let mut items: Vec<_> = match node.subscript() {
        Some(_) if node.with_indices() == node => node.indexing().1,
        None if node.is(lists) => node.parts().collect(),
        _ => return,
    };
    items.retain(|&item| is_number(item, scopes) && !item.reads_input());
    // A table has its own edits.
    if items.len() <= 7 && !items.iter().all(|item| item.is_constant()) {
        for (one, other) in pairs(&items) {
            slips.swap(2.5, one, other);
        }
    }
}

/// A variable where a constant or an element stands, and a constant where a variable does.
fn name_for_expression(slips: &mut Slips, scopes: &Scopes, node: Node) {
    let is_element = node.subscript().is_some() && node.with_indices() == node
        || node.call().is_some()
        || node.member().is_some() && node.role() != "function";
    let has_parts = node.with_indices() != node || node.parent().and_then(Node::member).is_some();
    let is_value = !has_parts
        && !node.is_target()
        && !node.parent_is(&[Kind::ExpressionStatement])
        && !node.reads_input();
    let is_in_table = node
        .parent()
        .is_some_and(|list| list.parts().nth(2).is_some() && list.parts().all(Node::is_constant));
    let is_plain = scopes.meaning(node).is_some_and(|variable| variable.declared != node);
    if !(is_element || is_plain || node.is_integer())
        || !is_value
        || is_in_table
        || !is_number(node, scopes)
    {
        return;
    }
    let Some(statement) = node.statement().filter(|it| it.condition() != Some(node)) else {
        return;
    };
    if !node.is_integer() && !node.parent_is(&[Kind::Return]) {
        slips.replace(5.0, node, 1);
        slips.replace(5.0, node, 0);
    }
    let function = node.function();
    for other in scopes.visible(node).into_iter().filter(|other| other.is_number() && !is_plain) {
        if other.is_used_in(function) {
            slips.replace(if other.is_used_in(statement) { 5.0 } else { 5.5 }, node, other.name());
        }
    }
}

/// `board[r][c]` where the variable was meant that took its value, and has changed since.
fn copy_for_original(slips: &mut Slips, scopes: &Scopes, node: Node) {
    if node.subscript().is_none() && node.member().is_none() || node.is_target() {
        return;
    }
    let copies = scopes.variables.iter().filter(|it| {
        it.value.is_some_and(|value| value.text() == node.text() && value.id < node.id)
    });
    for copy in
        copies.filter(|copy| scopes.visible(node).iter().any(|it| it.declared == copy.declared))
    {
        slips.replace(2.5, node, copy.name());
    }
}

/// `len(board)` for `len(board[0])`, and the other way round.
fn other_dimension(slips: &mut Slips, scopes: &Scopes, node: Node) {
    let measured = match (node.member(), node.call()) {
        (Some([array, field]), _) if matches!(field.text(), "length" | "size") => array,
        (_, Some((name, arguments))) if name.text() == "len" && arguments.len() == 1 => {
            arguments[0]
        }
        _ => return,
    };
    let is_nested = |it: &Variable| it.depth + it.base.matches("vector").count() > 1;
    match measured.subscript() {
        Some([array, index]) if index.integer() == Some(0) => {
            slips.replace(2.5, measured, array.text())
        }
        None if scopes.meaning(measured).is_some_and(is_nested) => {
            slips.replace(2.5, measured, format!("{}[0]", measured.text()))
        }
        _ => {}
    }
}

/// `shark.row` for `shark.col`.
fn other_fields(slips: &mut Slips, scopes: &Scopes) {
    let tree = slips.tree;
    let is_called = |node: Node| node.role() == "function";
    let fields = tree.nodes().filter(|&node| !is_called(node)).filter_map(Node::member);
    let fields: Vec<_> = fields.map(|[_, field]| field).collect();
    let assigned: BTreeSet<_> = fields
        .iter()
        .filter(|field| field.parent().is_some_and(Node::is_target))
        .map(|field| field.text())
        .collect();
    for field in fields {
        let mut others: BTreeSet<&str> = BTreeSet::new();
        if !field.is_typed() && assigned.contains(field.text()) {
            others.extend(&assigned);
        } else if matches!(field.text(), "first" | "second")
            && field.parent().is_some_and(|it| is_number(it, scopes))
        {
            others.extend(["first", "second"]);
        }
        let members = || scopes.variables.iter().filter_map(|it| Some((it, it.owner()?)));
        for (own, class) in members().filter(|(own, _)| own.name() == field.text()) {
            let alike = members().filter(|&(other, its_class)| {
                its_class == class && (&other.base, other.depth) == (&own.base, own.depth)
            });
            others.extend(alike.map(|(other, _)| other.name()));
        }
        for other in others {
            slips.replace(2.5, field, other);
        }
    }
}

/// One of the program's own functions for another, and `parent[i]` for `find(i)`.
fn other_functions(slips: &mut Slips) {
    let tree = slips.tree;
    let signature = |function: Node<'_>| {
        let parameters = function.descendants().find(|node| node.role() == "parameters")?;
        let types = parameters.parts().map(|it| it.field("type").map_or("", Node::text).to_owned());
        Some((function.field("type").map(|it| it.text().to_owned()), types.collect::<Vec<_>>()))
    };
    let functions: Vec<_> =
        tree.nodes().filter_map(|node| Some((node.function_name()?, signature(node)?))).collect();
    for node in tree.nodes() {
        let is_known = |name: &Node| !tree.grammar.rules.declares_before_use || name.id < node.id;
        let known = || functions.iter().filter(|(name, _)| is_known(name) && name.text() != "main");
        if let Some((called, _)) = node.call()
            && let Some((_, own)) = known().find(|(name, _)| name.text() == called.text())
        {
            for (other, _) in known().filter(|(_, other)| other == own) {
                slips.replace(4.0, called, other.text());
            }
        }
        let (array, indices) = node.indexing();
        if let ([index], false) = (&indices[..], node.is_target() || node.with_indices() != node) {
            let reads_it = |name: &Node| {
                name.ancestors().find(|it| it.is_function()).is_some_and(|function| {
                    !function.contains(node)
                        && function.plain_names().any(|it| it.text() == array.text())
                })
            };
            let is_unary = |(returned, parameters): &(Option<String>, Vec<String>)| {
                parameters.len() == 1 && returned.as_deref().is_none_or(|it| it == "int")
            };
            for (name, _) in
                known().filter(|(name, signature)| is_unary(signature) && reads_it(name))
            {
                slips.replace(4.5, node, format!("{}({})", name.text(), index.text()));
            }
        }
    }
}

/// A name that nothing gives a value: it is mistyped here, or where it was meant to get one.
fn undefined(slips: &mut Slips, scopes: &Scopes, likeness: &Likeness) {
    let tree = slips.tree;
    // A compiler would have said so.
    if tree.root().is_typed() {
        return;
    }
    let is_bound = |name: &Node| {
        name.role() == "name"
            || name.parent_is(&[Kind::QualifiedName, Kind::Alias])
            || name.is_target()
    };
    let bound: HashSet<_> = tree
        .nodes()
        .filter(is_bound)
        .filter(|it| scopes.meaning(*it).is_none())
        .map(Node::text)
        .collect();
    let is_unknown = |it: &Node| {
        scopes.meaning(*it).is_none()
            && !bound.contains(it.text())
            && !tree.grammar.library.built_in_names.contains(&it.text())
    };
    let mut names = BTreeSet::new();
    for mention in tree.root().plain_names().filter(is_unknown) {
        for other in scopes.visible(mention) {
            let likeness = likeness
                .distance(mention.text(), other.name())
                .min(strsim::osa_distance(mention.text(), other.name()) as f32 - 1.0);
            slips.replace(0.5 + likeness, mention, other.name());
        }
        names.insert(mention.text());
    }
    for name in names {
        let targets = tree
            .root()
            .plain_names()
            .filter(|it| it.is_target() && likeness.distance(it.text(), name) == 0.0);
        targets
            .for_each(|target| slips.add_with_own_build(2.0, vec![Change::replace(target, name)]));
    }
}

/// A function that assigns to its own variable, and was meant to assign to the global one.
fn missing_global(slips: &mut Slips, scopes: &Scopes) {
    let Some(keyword) = slips.tree.grammar.spelling.global else { return };
    for local in scopes.variables.iter().filter(|it| !it.is_global()) {
        let function = local.declared.function();
        let is_shared = |global: &Variable| global.is_global() && global.name() == local.name();
        let is_assigned =
            local.declared.statement().is_some_and(|it| it.core().assignment().is_some());
        let first = function.body().and_then(|body| body.statements().first().copied());
        let is_pointless = local.uses.iter().all(|it| it.is_target())
            || local.declared.parent_is(&[Kind::AugmentedAssignment])
            || local.uses.first().is_some_and(|it| {
                it.id < local.declared.id || local.value.is_some_and(|value| value.contains(*it))
            });
        if let Some(first) = first.filter(|_| is_assigned && scopes.variables.iter().any(is_shared))
        {
            let change =
                Change::Insert(first.id, Side::Before, format!("{keyword} {}", local.name()));
            slips.add_with_own_build(if is_pointless { 1.5 } else { 5.5 }, vec![change]);
        }
    }
}
