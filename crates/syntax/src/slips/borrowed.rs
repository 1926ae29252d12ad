//! Code that the file has elsewhere, and that was left out here: a statement of a twin branch, and
//! the call of a function.

use std::collections::BTreeSet;

use super::statements::is_movable;
use super::{Slips, axes};
use crate::edit::{Change, Side, spliced};
use crate::kind::Kind;
use crate::scope::{Scopes, Variable};
use crate::tree::Node;

/// A longer body is no twin of another for having a name or two in common with it.
const LONGEST_TWIN: usize = 10;

pub fn propose(slips: &mut Slips, scopes: &Scopes) {
    twins(slips, scopes);
    calls(slips, scopes);
}

/// The ways to write `code` at a place where these variables are `visible`: as it is, or with one
/// variable or a pair of axes renamed to `subjects`. Each comes with whether it is about one.
pub fn spellings(
    scopes: &Scopes,
    code: Node,
    subjects: &[&Variable],
    visible: &[&Variable],
) -> Vec<(Vec<Change>, bool)> {
    let mentions: Vec<_> =
        code.plain_names().filter_map(|it| Some((it, scopes.meaning(it)?))).collect();
    let is_among = |own: &Variable, all: &[&Variable]| {
        all.iter().any(|it| it.name() == own.name() && it.is_like(own))
    };
    let mut free: Vec<_> = mentions.iter().map(|&(_, own)| own).collect();
    free.retain(|own| own.depth == 0 && !own.base.contains('<') && !own.is_constant);
    free.sort_by_key(|own| own.name());
    free.dedup_by_key(|own| own.name());

    let mut renamings: Vec<Vec<(&str, &str)>> = vec![Vec::new()];
    let pairs = axes::among(&free);
    // `dead[i]` or `santa.is_out` says something of whichever one it is asked about.
    let picks = |own: &Variable| {
        let mut own_mentions = mentions.iter().filter(|(_, it)| it.name() == own.name());
        own_mentions.all(|(mention, _)| {
            let mut around = mention.ancestors().skip(1).take_while(|&it| code.contains(it));
            around.any(|it| {
                it.subscript().is_some() || it.member().is_some() || it.is(&[Kind::Arguments])
            })
        })
    };
    for old in free.iter().filter(|it| picks(it) && !is_among(it, pairs.as_flattened())) {
        let alike = subjects.iter().filter(|new| new.is_like(old) && new.name() != old.name());
        renamings.extend(alike.map(|new| vec![(old.name(), new.name())]));
    }
    for old in pairs.iter().map(|pair| pair.map(Variable::name)) {
        for new in axes::among(subjects).into_iter().filter(|[one, _]| one.is_number()) {
            renamings
                .push(old.into_iter().zip(axes::lined_up(old, new.map(Variable::name))).collect());
        }
    }
    let spelled = |renaming: Vec<(&str, &str)>| {
        let mut changes = Vec::new();
        for &(mention, own) in &mentions {
            match renaming.iter().find(|(old, _)| *old == own.name()) {
                Some((_, new)) => changes.push(Change::replace(mention, new)),
                None => is_among(own, visible).then_some(())?,
            }
        }
        let is_about_one =
            !changes.is_empty() || mentions.iter().any(|(_, own)| is_among(own, subjects));
        Some((changes, is_about_one))
    };
    renamings.into_iter().filter_map(spelled).collect()
}

/// The name of the array, field or variable that a statement changes, or of what it calls.
fn effect(statement: Node<'_>) -> Option<&str> {
    let core = Some(statement.core()).filter(|_| statement.is_simple())?;
    let target = core.assignment().map(|[target, ..]| target);
    let target = target.or(core.parts().next().filter(|_| core.is(&[Kind::Update])));
    let name = |target| {
        let (array, _) = Node::indexing(target);
        array.member().map_or(array, |[_, field]| field)
    };
    Some(target.map(name).or(core.call().map(|(name, _)| name))?.text())
}

/// Two bodies that change the same things are likely to be meant to change all the same things.
fn twins(slips: &mut Slips, scopes: &Scopes) {
    let bodies = slips.tree.nodes().filter(|&it| is_movable(it)).flat_map(Node::bodies);
    let mut bodies: Vec<_> = bodies.map(|body| (body, body.statements())).collect();
    bodies.retain(|(_, own)| (1..=LONGEST_TWIN).contains(&own.len()));
    for (body, own) in &bodies {
        let effects: BTreeSet<_> = body.descendants().filter_map(effect).collect();
        let last = own[own.len() - 1];
        let visible = scopes.visible(last);
        let subjects: Vec<_> = visible.iter().copied().filter(|it| it.is_used_in(*body)).collect();
        for (_, twin) in bodies.iter().filter(|(other, _)| other != body) {
            let (shared, lacking): (Vec<Node>, Vec<Node>) = twin
                .iter()
                .filter(|it| effect(**it).is_some() && !it.reads_input() && !it.is_print())
                .filter(|it| scopes.can_call(**it, last))
                .partition(|it| effect(**it).is_some_and(|name| effects.contains(name)));
            let rarity = if shared.len() > 1 { 3.5 } else { 5.0 };
            for &statement in
                lacking.iter().filter(|it| !shared.is_empty() && it.line() == it.last_line())
            {
                // It follows what it follows in the twin.
                let before =
                    shared.iter().rfind(|it| it.id < statement.id).and_then(|it| effect(*it));
                let anchor = own.iter().find(|it| before.is_some() && effect(**it) == before);
                let (anchor, side) = anchor.map_or((own[0], Side::Before), |&it| (it, Side::After));
                for (changes, _) in spellings(scopes, statement, &subjects, &visible) {
                    slips.insert(
                        rarity,
                        anchor,
                        side,
                        spliced(body.tree, statement.range(), &changes),
                    );
                }
            }
        }
    }
}

/// A function that nothing calls, among the calls of the others.
fn calls(slips: &mut Slips, scopes: &Scopes) {
    let tree = slips.tree;
    let functions: Vec<_> =
        tree.nodes().filter_map(|it| Some((it.function_name()?.text(), it))).collect();
    let is_own_call = |node: Node| {
        node.call().is_some_and(|(name, _)| functions.iter().any(|it| it.0 == name.text()))
    };
    let anchors: Vec<_> =
        tree.nodes().filter(|&it| is_own_call(it)).filter_map(Node::statement).collect();
    for &(name, function) in &functions {
        let mentions = tree.nodes().filter(|it| it.is_word() && it.text() == name);
        if mentions.count() > 1
            || name == "main"
            || name.starts_with("__")
            || name.starts_with("compare")
        {
            continue;
        }
        let is_parameter = |it: &&Variable| {
            function.contains(it.declared)
                && it.declared.ancestors().any(|it| it.role() == "parameters")
        };
        let parameters: Vec<_> =
            scopes.variables.iter().filter(is_parameter).map(Variable::name).collect();
        let code = format!("{name}({}){}", parameters.join(", "), tree.grammar.spelling.terminator);
        for &anchor in anchors.iter().filter(|it| is_movable(**it) && !function.contains(**it)) {
            let visible = scopes.visible(anchor);
            let is_known = !tree.grammar.rules.declares_before_use || function.id < anchor.id;
            if is_known && parameters.iter().all(|own| visible.iter().any(|it| it.name() == *own)) {
                slips.insert(3.0, anchor, Side::Before, &code);
                slips.insert(3.0, anchor, Side::After, &code);
            }
        }
    }
}
