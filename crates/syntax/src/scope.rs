//! The variables of a source: what each holds, and where it can be seen.

use std::collections::{HashMap, HashSet};

use super::tree::{Node, Tree};
use crate::grammar::Variables;
use crate::kind::Kind;

pub struct Variable<'a> {
    /// Its name where it is declared, or else first assigned.
    pub declared: Node<'a>,
    /// Its type, or that of its elements. It is empty where none is declared.
    pub base: String,
    /// How many indices it takes. Without a type, that is judged by its uses.
    pub depth: usize,
    /// The value that it starts with.
    pub value: Option<Node<'a>>,
    pub is_constant: bool,
    /// Every other mention of it.
    pub uses: Vec<Node<'a>>,
    scope: Node<'a>,
    /// It belongs to an object, so static code cannot see it.
    is_of_instance: bool,
}

impl<'a> Variable<'a> {
    fn new(declared: Node<'a>, scope: Node<'a>) -> Self {
        Self {
            declared,
            base: String::new(),
            depth: 0,
            value: None,
            is_constant: false,
            uses: Vec::new(),
            scope,
            is_of_instance: false,
        }
    }

    pub fn name(&self) -> &'a str {
        self.declared.text()
    }

    /// Whether it is a number, as far as can be told.
    pub fn is_number(&self) -> bool {
        self.depth == 0 && matches!(&*self.base, "" | "int" | "long")
    }

    /// Whether the two hold the same sort of thing, as far as can be told.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.base, self.depth) == (&other.base, other.depth)
    }

    /// Its declaration, and each mention that assigns to it.
    pub fn writes(&self) -> impl Iterator<Item = Node<'a>> {
        self.uses.iter().copied().filter(|it| it.is_target()).chain([self.declared])
    }

    pub fn is_global(&self) -> bool {
        !self.scope.ancestors().any(Node::is_function) && !self.scope.is(&[Kind::Comprehension])
    }

    pub fn is_local(&self) -> bool {
        !self.is_global() && !self.is_of_instance
    }

    /// The class or struct that it is a field of.
    pub fn owner(&self) -> Option<Node<'a>> {
        self.is_of_instance.then_some(self.scope)
    }

    pub fn is_used_in(&self, region: Node) -> bool {
        self.uses.iter().chain([&self.declared]).any(|&mention| region.contains(mention))
    }

    /// Whether code at `place` may assign to it. Without declarations, that may make a new variable.
    pub fn is_assignable_at(&self, place: Node) -> bool {
        let function = place.function();
        !self.is_constant
            && (place.is_typed()
                || self.scope == function
                || outer_names(function).any(|name| name == self.name()))
    }

    fn is_in_scope_at(&self, place: Node) -> bool {
        let is_member = self.scope.is(&[Kind::ClassBody]);
        let is_static = || {
            let mut members = place.ancestors().take_while(|&node| node != self.scope);
            members.any(|node| has_modifier(node, "static"))
        };
        self.scope.contains(place)
            && (!place.is_typed() || is_member || self.declared.id <= place.id)
            && !(self.is_of_instance && is_static())
    }

    /// Whether it has been given its first value by then, or may have been.
    fn exists_at(&self, place: Node) -> bool {
        let is_elsewhere =
            self.declared.function() != place.function() || self.scope.is(&[Kind::Comprehension]);
        let range = self
            .scope
            .field("value")
            .or(self.scope.field("right"))
            .filter(|_| self.scope.is_loop());
        is_elsewhere
            || self.declared.id < place.id
                && !self.value.or(range).is_some_and(|value| value.contains(place))
    }
}

pub struct Scopes<'a> {
    pub variables: Vec<Variable<'a>>,
    /// From the id of a mention to the index of its variable.
    meanings: HashMap<usize, usize>,
    /// The id from which each of the source's functions can be called, where that is not everywhere.
    callable: HashMap<&'a str, usize>,
}

impl<'a> Scopes<'a> {
    pub fn of(tree: &'a Tree) -> Self {
        let mut variables: Vec<Variable> = Vec::new();
        for node in tree.nodes().filter(|node| node.is_word()) {
            let found = match tree.grammar.rules.variables {
                Variables::Assigned => assigned(node),
                Variables::Declared => declared(node),
            };
            let is_new = |new: &Variable| {
                variables.iter().all(|old| old.scope != new.scope || old.name() != new.name())
            };
            variables.extend(found.filter(is_new));
        }
        let mut meanings = HashMap::new();
        for mention in tree.root().plain_names() {
            let fitting = variables.iter_mut().enumerate().filter(|(_, variable)| {
                variable.name() == mention.text() && variable.is_in_scope_at(mention)
            });
            let Some((index, variable)) = fitting.max_by_key(|(_, it)| it.scope.id) else {
                continue;
            };
            meanings.insert(mention.id, index);
            if mention != variable.declared {
                variable.uses.push(mention);
            }
            if !mention.is_typed() {
                variable.depth = variable.depth.max(depth_of_use(mention));
            }
        }
        let names = tree
            .nodes()
            .filter_map(Node::function_name)
            .filter(|_| tree.grammar.rules.declares_before_use);
        let first = |name: Node<'a>| {
            Some((
                name.text(),
                tree.nodes().find(|it| it.is_word() && it.text() == name.text())?.id,
            ))
        };
        Self { variables, meanings, callable: names.filter_map(first).collect() }
    }

    /// Whether every function that `code` calls is known at `place`.
    pub fn can_call(&self, code: Node, place: Node) -> bool {
        let mut called = code.descendants().filter_map(Node::call);
        called.all(|(name, _)| self.callable.get(name.text()).is_none_or(|&from| from < place.id))
    }

    /// The variable that a name stands for.
    pub fn meaning(&self, mention: Node) -> Option<&Variable<'a>> {
        Some(&self.variables[*self.meanings.get(&mention.id)?])
    }

    /// Those that code at `place` can name.
    pub fn visible(&self, place: Node) -> Vec<&Variable<'a>> {
        let mut all: Vec<_> = self.variables.iter().filter(|it| it.is_in_scope_at(place)).collect();
        all.sort_by_key(|variable| (variable.name(), usize::MAX - variable.scope.id));
        all.dedup_by_key(|variable| variable.name());
        all.retain(|variable| variable.exists_at(place));
        all
    }

    /// Whether every name in `code` would mean the same at `place`.
    pub fn holds_at(&self, code: Node, place: Node) -> bool {
        let visible = self.visible(place);
        let hides = |inner: &Variable| {
            code.contains(inner.declared)
                && visible.iter().any(|outer| {
                    outer.name() == inner.name()
                        && outer.declared != inner.declared
                        && !outer.is_global()
                })
        };
        if code.grammar().rules.forbids_shadowing && self.variables.iter().any(hides) {
            return false;
        }
        code.plain_names().all(|mention| {
            self.meaning(mention).is_none_or(|variable| {
                let is_seen = visible.iter().any(|other| other.declared == variable.declared);
                let may_assign = !mention.is_target() || variable.is_assignable_at(place);
                code.contains(variable.declared)
                    && code.function() == place.function()
                    && (!code.is_typed() || variable.scope.id >= code.id)
                    || code.contains(variable.scope)
                    || is_seen && may_assign
            })
        })
    }
}

/// The `global` and `nonlocal` statements of a function.
pub fn outer_statements(function: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let all = function.descendants().filter(|node| node.is(&[Kind::Global, Kind::Nonlocal]));
    all.filter(move |statement| statement.function() == function && function.is_function())
}

/// The names that `function` takes from outside, where assigning to one would make it its own.
pub fn only_read(function: Node<'_>) -> HashSet<&str> {
    let own = function.plain_names().filter(|&name| assigned(name).is_some()).map(Node::text);
    let own: HashSet<_> = own.chain(outer_names(function)).collect();
    function.plain_names().map(Node::text).filter(|name| !own.contains(name)).collect()
}

fn outer_names(function: Node<'_>) -> impl Iterator<Item = &str> {
    outer_statements(function).flat_map(Node::parts).map(Node::text)
}

/// The variable that this name brings about by being assigned to, if it does.
fn assigned(name: Node<'_>) -> Option<Variable<'_>> {
    let parent = name.parent()?;
    let is_parameter = parent.is(&[Kind::ParameterNames])
        || parent.is(&[Kind::DefaultParameter]) && name.role() == "name";
    if !is_parameter && !name.is_target() {
        return None;
    }
    let mut scope =
        name.ancestors().find(|node| node.is_function() || node.is(&[Kind::Comprehension]));
    if let Some(statement) = scope
        .into_iter()
        .flat_map(outer_statements)
        .find(|statement| statement.parts().any(|outer| outer.text() == name.text()))
    {
        // A `nonlocal` name is assigned in the function outside as well.
        statement.is(&[Kind::Global]).then_some(())?;
        scope = None;
    }
    let value = parent.assignment().map(|[_, _, value]| value);
    if value.is_some_and(|value| value.is_lambda() || value.text().ends_with("readline")) {
        return None;
    }
    let depth = usize::from(value.is_some_and(makes_collection));
    Some(Variable { value, depth, ..Variable::new(name, scope.unwrap_or(name.tree.root())) })
}

pub fn makes_collection(value: Node) -> bool {
    let makers = value.grammar().library.collection_makers;
    value.is(&[Kind::List, Kind::SetOrMap, Kind::Comprehension])
        || value.call().is_some_and(|(name, _)| makers.contains(&name.text()))
        || value.binary().is_some_and(|[left, ..]| makes_collection(left))
}

fn depth_of_use(mention: Node) -> usize {
    let is_iterated =
        mention.role() == "right" && mention.parent_is(&[Kind::For, Kind::ComprehensionFor]);
    let is_collection = is_iterated || mention.role() == "object";
    mention.with_indices().indexing().1.len().max(usize::from(is_collection))
}

/// The variable that this name declares, if it does.
fn declared(name: Node<'_>) -> Option<Variable<'_>> {
    let parent = name.parent()?;
    if parent.is(&[Kind::Macro]) {
        let value =
            parent.field("value").filter(|value| value.text().trim().parse::<i64>().is_ok());
        let variable = Variable::new(name, name.tree.root());
        return Some(Variable {
            base: "int".into(),
            value: Some(value?),
            is_constant: true,
            ..variable
        });
    }
    if parent.is(&[Kind::ParameterNames]) || parent.is_lambda() && name.role() == "parameters" {
        return Some(Variable { base: "?".into(), ..Variable::new(name, name.function()) });
    }
    let is_declarator = |node: Node| {
        matches!(node.role(), "declarator" | "name")
            || node.parent_is(&[Kind::ReferenceDeclarator, Kind::UnpackingDeclarator])
    };
    let declarators: Vec<_> = name.ancestors().take_while(|&node| is_declarator(node)).collect();
    let declaration = declarators.last()?.parent()?;
    // Inside a function, `vector<int> row(n);` reads as a function's declaration.
    let is_function = declarators.iter().any(|node| node.is(&[Kind::FunctionDeclarator]));
    let scope = if declaration.is(&[Kind::ForEach]) {
        declaration
    } else if declaration.is(&[Kind::Parameter]) {
        let owner =
            declaration.ancestors().find(|node| node.is_function() || node.is_declaration());
        owner.filter(|owner| owner.is_function())?
    } else if declaration.is_declaration() && (!is_function || declaration.is_statement()) {
        declaration.ancestors().skip(1).find(|node| !node.is(&[Kind::Directive]))?
    } else {
        return None;
    };
    let (base, mut depth) = type_of(declaration.field("type")?, parent);
    for declarator in &declarators {
        depth += usize::from(declarator.is(&[Kind::ArrayDeclarator, Kind::PointerDeclarator]));
    }
    depth += parent.field("dimensions").map_or(0, |brackets| brackets.text().matches('[').count());
    Some(Variable {
        base,
        depth,
        value: declarators.iter().find_map(|declarator| declarator.field("value")),
        is_constant: declares_constant(declaration),
        is_of_instance: scope.is(&[Kind::ClassBody]) && !has_modifier(declaration, "static"),
        ..Variable::new(name, scope)
    })
}

fn type_of(written: Node, parent: Node) -> (String, usize) {
    let text = written.text();
    let integer_words = written.grammar().library.integer_words;
    let is_integer = text.split_whitespace().all(|word| integer_words.contains(&word));
    // What `auto [row, col]` unpacks is nearly always numbers.
    if is_integer || parent.is(&[Kind::UnpackingDeclarator]) {
        return ("int".into(), 0);
    }
    let element = written.field("element").filter(|_| written.is(&[Kind::ArrayType]));
    let depth =
        written.field("dimensions").map_or(0, |brackets| brackets.text().matches('[').count());
    (element.unwrap_or(written).text().split_whitespace().collect(), depth)
}

pub fn declares_constant(declaration: Node) -> bool {
    declaration
        .grammar()
        .spelling
        .constant_modifiers
        .iter()
        .any(|word| has_modifier(declaration, word))
}

pub fn has_modifier(declaration: Node, word: &str) -> bool {
    let mut lists = declaration.parts().filter(|part| part.is(&[Kind::Modifiers]));
    lists.any(|list| list.text().split_whitespace().any(|own| own == word))
}
