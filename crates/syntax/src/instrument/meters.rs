//! Counters that say where a run is, and how often it has been there.

use std::collections::{HashMap, HashSet};

use judge::{Expense, Place, PlaceRole};

use super::Instrumented;
use super::plan::{Look, Plan};
use super::writer::write;
use crate::kind::Kind;
use crate::scope::Scopes;
use crate::tree::{Node, Tree};

/// More do not fit in a sentence.
const MOST_VARIABLES: usize = 4;

pub struct Meters {
    pub places: Vec<Place>,
    /// Each place's counter. Two more slots follow it for each of a loop's variables.
    pub slots: Vec<usize>,
    /// How many slots there are. The first says where the run is.
    pub size: usize,
}

impl Meters {
    /// The source with every counter, but for the pieces that are `left_out`.
    pub fn install(tree: &Tree, left_out: &HashSet<usize>) -> (Self, Instrumented) {
        let (scopes, mut plan) = (Scopes::of(tree), Plan::default());
        let mut meters = Self { places: Vec::new(), slots: Vec::new(), size: 1 };
        let functions: Vec<_> = tree.nodes().filter(|node| node.is_function()).collect();
        let starts: HashMap<_, _> = functions.iter().map(|it| it.id).zip(0..).collect();
        for (index, function) in functions.iter().enumerate() {
            let slot = meters.add(function.line(), PlaceRole::Call, Some(index));
            plan.hits_inside.extend(function.body().map(|body| (body.id, slot)));
        }
        let is_counted = |it: &Node| it.is_action() || it.is_statement() && it.is_declaration();
        for statement in tree.nodes().filter(is_counted) {
            let (line, entry) = (statement.line(), meters.places.len());
            let function = starts.get(&statement.function().id).copied();
            plan.hits.insert(statement.id, meters.add(line, role(statement, &functions), function));
            let Some(body) = statement.body().filter(|_| statement.is_loop()) else { continue };
            let variables = deciding_variables(&scopes, statement, body);
            let role = PlaceRole::Round { entry, variables: variables.clone() };
            let number = meters.add(line, role, function);
            meters.size += 2 * variables.len();
            plan.hits_inside.insert(body.id, number);
            if !variables.is_empty() && !left_out.contains(&number) {
                plan.looks_inside.insert(body.id, Look { number, variables });
            }
        }
        (meters, write(tree, &plan))
    }

    fn add(&mut self, line: usize, role: PlaceRole, function: Option<usize>) -> usize {
        self.places.push(Place { line, role, function });
        self.slots.push(self.size);
        self.size += 1;
        self.size - 1
    }
}

fn role(statement: Node, functions: &[Node]) -> PlaceRole {
    let (mut calls, mut words) = (Vec::new(), Vec::new());
    for node in statement.descendants().filter(|it| it.statement() == Some(statement)) {
        if let Some((name, arguments)) = node.call() {
            let is_called =
                |it: &Node| it.function_name().is_some_and(|it| it.text() == name.text());
            match functions.iter().position(is_called) {
                Some(function) => calls.push(function),
                None => {
                    let first =
                        arguments.first().map(|it| format!("{}({}", name.text(), it.text()));
                    words.extend(first.into_iter().chain([name.text().into()]));
                }
            }
        } else if node.is(&[Kind::New]) || node.is_operator() {
            words.extend(node.text().split_whitespace().next().map(Into::into));
        }
    }
    let expenses = statement.grammar().library.expenses.iter();
    let expenses =
        expenses.filter(|(_, own)| own.iter().any(|it| words.iter().any(|word| word == it)));
    let printing = statement.is_print().then_some(Expense::Printing);
    PlaceRole::Statement { calls, expenses: expenses.map(|it| it.0).chain(printing).collect() }
}

/// Those of its condition; without any, those of the tests that lead out of it.
fn deciding_variables(scopes: &Scopes, statement: Node, body: Node) -> Vec<String> {
    if statement.is(&[Kind::ForEach]) || statement.is(&[Kind::For]) && !statement.is_typed() {
        return Vec::new();
    }
    let leaves = |it: &Node| {
        it.is(&[Kind::Return])
            || it.is_jump()
                && it.text().starts_with("break")
                && it.loops().next() == Some(statement)
    };
    let guard =
        |exit| Node::ancestors(exit).take_while(|it| *it != statement).find_map(Node::condition);
    let own = statement.condition().filter(|it| it.plain_names().next().is_some());
    let exits = body.descendants().filter(leaves).filter_map(guard).filter(|_| own.is_none());
    let (visible, mut seen) = (scopes.visible(body), HashSet::new());
    let names = own.into_iter().chain(exits).flat_map(Node::plain_names);
    let variables = names.filter(|it| it.with_indices() == *it).filter_map(|it| scopes.meaning(it));
    variables
        .filter(|it| !it.is_constant && seen.insert(it.name()))
        .filter(|it| !statement.is_typed() || visible.iter().any(|own| own.declared == it.declared))
        .map(|it| it.name().to_owned())
        .take(MOST_VARIABLES)
        .collect()
}
