//! Probes that say which statements run, and what the variables hold between them.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use judge::LookRole;

use super::Instrumented;
use super::plan::{Look, Plan};
use super::writer::write;
use crate::kind::Kind;
use crate::scope::{Scopes, Variable};
use crate::tree::{Node, Tree};

/// A phase of a round ends inside the loop over cases and the loop over rounds, and no deeper.
const MOST_LOOPS: usize = 2;

pub struct Probes {
    /// The lines of each statement that says when it runs, by its number.
    pub statements: Vec<RangeInclusive<usize>>,
    /// The places at which the variables can be recorded, by their numbers.
    pub looks: Vec<judge::Look>,
}

impl Probes {
    /// The source with every probe, but for the pieces that are `left_out`.
    pub fn install(
        tree: &Tree,
        crash: Option<usize>,
        left_out: &HashSet<usize>,
    ) -> (Self, Instrumented) {
        let (scopes, mut plan) = (Scopes::of(tree), Plan { is_recorded: true, ..Plan::default() });
        let mut probes = Self { statements: Vec::new(), looks: Vec::new() };
        let functions: Vec<_> =
            tree.nodes().filter_map(|it| Some((it.function_name()?.text(), it))).collect();
        let mut add = |statement: Node, role: LookRole| {
            let (number, size) = (probes.looks.len(), size(statement, &functions));
            probes.looks.push(judge::Look { line: statement.line(), size, role });
            Some(number).filter(|number| !left_out.contains(number))
        };
        // The look that sees the rounds of each loop.
        let mut rounds: HashMap<usize, usize> = HashMap::new();
        for statement in tree.nodes().filter(|node| node.is_statement()) {
            let look = |number, with_its_own| Look {
                number,
                variables: names(&scopes, statement, with_its_own),
            };
            let is_counted = statement.is_action() || statement.is_declaration();
            if is_counted {
                plan.hits.insert(statement.id, probes.statements.len());
                probes.statements.push(statement.own_lines());
            }
            if !is_counted || statement.ancestors().any(Node::is_lambda) {
                continue;
            }
            // The head of a loop runs again, with other values.
            if crash == Some(statement.line())
                && !statement.is_loop()
                && plan.looks_before.is_empty()
            {
                let number = add(statement, LookRole::BeforeCrash);
                plan.looks_before.extend(number.map(|number| (statement.id, look(number, false))));
            }
            let depth = statement.loops().count();
            if depth > MOST_LOOPS {
                continue;
            }
            if statement.is_print() && depth > 0 {
                let after = add(statement, LookRole::AfterPrint).map(|it| look(it, false));
                plan.looks_after.entry(statement.id).or_default().extend(after);
            }
            if !may_end_phase(statement) {
                continue;
            }
            let owner = statement.parent().and_then(Node::statement);
            let rounds_of = owner.and_then(|it| rounds.get(&it.id).copied());
            let after = plan.looks_after.entry(statement.id).or_default();
            after.extend(add(statement, LookRole::After { rounds_of }).map(|it| look(it, true)));
            // One look sees the state before each round of a loop, and after its last.
            if let Some(body) =
                statement.body().filter(|_| statement.is_loop() && depth < MOST_LOOPS)
                && let Some(number) = add(statement, LookRole::Rounds)
            {
                after.push(look(number, false));
                plan.looks_inside.insert(body.id, look(number, false));
                rounds.insert(statement.id, number);
            }
        }
        struct_helpers(&scopes, tree, &mut plan, probes.looks.len(), left_out);
        (probes, write(tree, &plan))
    }
}

/// The lines of `statement`, and of the `functions` that it may lead to.
fn size(statement: Node, functions: &[(&str, Node)]) -> usize {
    let (mut reached, mut done) = (vec![statement], 0);
    while let Some(&region) = reached.get(done) {
        for (name, _) in region.descendants().filter_map(Node::call) {
            let called =
                functions.iter().find(|(own, it)| *own == name.text() && !reached.contains(it));
            reached.extend(called.map(|&(_, function)| function));
        }
        done += 1;
    }
    reached.iter().map(|region| region.last_line() + 1 - region.line()).sum()
}

fn may_end_phase(statement: Node) -> bool {
    let calls = statement.descendants().any(|node| node.call().is_some());
    (statement.is_action() && !statement.is_jump() && !statement.is_print()
        || statement.is_declaration() && calls)
        && !(statement.is_simple() && statement.reads_input())
}

/// The variables that can be recorded just after `statement`.
fn names(scopes: &Scopes, statement: Node, with_its_own: bool) -> Vec<String> {
    if statement.grammar().probing.finds_variables {
        return Vec::new();
    }
    let own = scopes
        .variables
        .iter()
        .filter(|it| with_its_own && it.declared.statement() == Some(statement));
    let own = own.filter(|_| statement.is_declaration());
    // No template takes an array whose size is known only when the program runs.
    let has_fixed_size = |variable: &Variable| {
        let sizes = variable
            .declared
            .ancestors()
            .map_while(|it| it.parent().filter(|it| it.is(&[Kind::ArrayDeclarator])));
        let mentions = sizes.filter_map(|it| it.field("size")).flat_map(Node::plain_names);
        mentions.filter_map(|it| scopes.meaning(it)).all(|it| it.is_constant)
    };
    let all = scopes.visible(statement).into_iter().chain(own);
    all.filter(|it| !it.is_constant && has_fixed_size(it)).map(|it| it.name().to_owned()).collect()
}

/// Where the runtime cannot list a struct's fields, each struct gets a function that does. Their
/// pieces are numbered from `first`.
fn struct_helpers(
    scopes: &Scopes,
    tree: &Tree,
    plan: &mut Plan,
    first: usize,
    left_out: &HashSet<usize>,
) {
    let Some(lister) = tree.grammar.probing.field_lister else { return };
    let structs = tree.nodes().filter(|it| it.is(&[Kind::Struct]) && it.function() == tree.root());
    for (piece, node) in (first..).zip(structs).filter(|(piece, _)| !left_out.contains(piece)) {
        let alias = node
            .parent()
            .filter(|it| it.is(&[Kind::TypeAlias]))
            .and_then(|it| it.field("declarator"));
        let next = tree.root().parts().find(|it| it.id > node.id && it.is_function());
        let (Some(name), Some(body), Some(next)) =
            (node.field("name").or(alias), node.body(), next)
        else {
            continue;
        };
        let fields = scopes.variables.iter().filter(|it| it.owner() == Some(body));
        let code = lister(name.text(), &fields.map(Variable::name).collect::<Vec<_>>());
        plan.helpers.entry(next.id).or_default().push((piece, code));
    }
}
