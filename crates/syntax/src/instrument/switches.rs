//! Many edits in one build. A number that the runtime is given says which of them is made.

use std::collections::{BTreeMap, HashMap};

use super::Instrumented;
use super::plan::{Plan, Site};
use super::writer::write;
use crate::edit::{Change, Edit, spliced, unindented};
use crate::kind::Kind;
use crate::scope::declares_constant;
use crate::tree::{Node, Tree};

/// In bytes. An edit to the head of a loop or an `if` may need a copy of all of it.
const LONGEST_COPY: usize = 2500;
/// What choosing an edit adds to the letters of its function.
const CHOICE_LETTERS: usize = 12;
const LISTS: &[Kind] = &[Kind::BracedList, Kind::ArrayInitializer, Kind::Arguments];

/// For each edit, by its number: the sites that it has.
pub struct Switches(HashMap<usize, Vec<usize>>);

impl Switches {
    /// The source with all of `edits`, which come with their numbers. An edit is a piece.
    pub fn install(tree: &Tree, edits: &[(usize, &Edit)]) -> (Self, Instrumented) {
        let (mut plan, mut sites) = (Plan::default(), HashMap::new());
        let mut edits = edits.to_vec();
        edits.sort_by_key(|&(number, _)| number);
        for (number, edit) in edits {
            let own: &mut Vec<_> = sites.entry(number).or_default();
            for (place, code) in choices(tree, edit) {
                let site =
                    Site { number: plan.replaced.len() + plan.inserted.len(), choices: Vec::new() };
                let site = match place {
                    Change::Insert(id, side, _) => plan.inserted.entry((id, side)).or_insert(site),
                    other => plan.replaced.entry(other.node(tree).id).or_insert(site),
                };
                site.choices.push((number, code));
                own.push(site.number);
            }
        }
        (Self(sites), write(tree, &plan))
    }

    /// For a source in which the edit with this number is made already.
    pub fn of_one(edited: &Tree, number: usize) -> (Self, Instrumented) {
        (Self([(number, Vec::new())].into()), write(edited, &Plan::default()))
    }

    /// The numbers of those of `edits` that one build has room for, the first among them.
    pub fn fitting<'a>(tree: &Tree, edits: impl Iterator<Item = (usize, &'a Edit)>) -> Vec<usize> {
        let mut letters: HashMap<usize, usize> = HashMap::new();
        let mut fits = |edit: &Edit| {
            let Some(most) = tree.grammar.probing.function_letters else { return true };
            choices(tree, edit).iter().all(|(place, code)| {
                let total = letters.entry(place.node(tree).function().id).or_default();
                *total += code.split_whitespace().map(str::len).sum::<usize>() + CHOICE_LETTERS;
                *total <= most
            })
        };
        let kept = edits.enumerate().filter(|(place, (_, edit))| fits(edit) || *place == 0);
        kept.map(|(_, (number, _))| number).collect()
    }

    /// `None` for an edit that is not in the build.
    pub fn sites(&self, edit: usize) -> Option<&[usize]> {
        self.0.get(&edit).map(Vec::as_slice)
    }
}

/// The code that an edit has at each of its sites. A change stands for the site.
fn choices(tree: &Tree, edit: &Edit) -> Vec<(Change, String)> {
    let mut found = Vec::new();
    let mut by_site: BTreeMap<usize, Vec<&Change>> = BTreeMap::new();
    let sites = edit.changes.iter().filter(|change| matches!(change, Change::Replace(..)));
    let sites: Vec<_> = sites.filter_map(|change| site_of(change.node(tree))).collect();
    for change in &edit.changes {
        match change {
            Change::Insert(_, _, code) => found.push((change.clone(), code.clone())),
            Change::Delete(_) => {
                found.push((change.clone(), tree.grammar.spelling.empty_statement.into()))
            }
            Change::Replace(..) => {
                let holding = sites.iter().filter(|site| site.contains(change.node(tree)));
                if let Some(outermost) = holding.map(|site| site.id).min() {
                    by_site.entry(outermost).or_default().push(change);
                }
            }
        }
    }
    for (id, changes) in by_site {
        let (site, code) = (tree.node(id), spliced(tree, tree.node(id).range(), changes));
        found.push((Change::Delete(id), unindented(site, &code)));
    }
    found
}

/// Whether a change to `node` can be put behind a switch.
pub fn is_switchable(node: Node) -> bool {
    site_of(node).is_some()
}

/// The smallest statement or expression round `node` that can be chosen while the program runs.
fn site_of(node: Node<'_>) -> Option<Node<'_>> {
    let site = node.ancestors().find(|&it| it.is_statement() || is_chosen_value(it))?;
    if site.is_statement() {
        return Some(site).filter(|it| it.is_action() && it.text().len() <= LONGEST_COPY);
    }
    let declaration =
        site.ancestors().take_while(|it| !it.is_function()).find(|it| it.is_declaration());
    Some(site).filter(|_| !declaration.is_some_and(is_needed_to_compile))
}

fn is_chosen_value(node: Node) -> bool {
    let Some(parent) = node.parent().filter(|_| node.is_named()) else { return false };
    let is_condition = node
        .ancestors()
        .skip(1)
        .take(2)
        .any(|outer| outer.condition() == Some(node) && !outer.is(&[Kind::Conditional]));
    let heads_loop = parent.is_loop()
        && matches!(node.role(), "right" | "value" | "init" | "initializer" | "update")
        && !node.is_declaration();
    is_condition || (heads_loop || is_initial_value(node)) && !node.is(LISTS)
}

fn is_initial_value(node: Node) -> bool {
    let declarators = &[Kind::Declarator, Kind::FieldDeclaration];
    matches!(node.role(), "value" | "default_value") && node.parent_is(declarators)
        || node.parent().is_some_and(|list| list.is(LISTS) && is_initial_value(list))
}

/// Whether it declares a constant that the compiler itself must know, such as an array's size.
fn is_needed_to_compile(declaration: Node) -> bool {
    if !declares_constant(declaration) {
        return false;
    }
    let names: Vec<_> =
        declaration.plain_names().filter(|it| matches!(it.role(), "name" | "declarator")).collect();
    let mentions = declaration
        .tree
        .nodes()
        .filter(|it| !declaration.contains(*it) && it.children().next().is_none());
    mentions.filter(|it| names.iter().any(|name| name.text() == it.text())).any(|mention| {
        mention.ancestors().any(|outer| {
            outer.role() == "size"
                || outer.role() == "value" && outer.parent_is(&[Kind::Case])
                || outer.is(&[Kind::CaseLabel, Kind::TemplateArguments])
                || outer.is_declaration() && declares_constant(outer) && !outer.is_statement()
        })
    })
}
