//! What a node is, and what its parts are, in the same words for every language.

use std::ops::RangeInclusive;

use super::tree::{Node, Tree};
use crate::grammar::Library;
use crate::kind::Kind;

const LOOPS: &[Kind] = &[Kind::For, Kind::While, Kind::DoWhile, Kind::ForEach];
const JUMPS: &[Kind] = &[Kind::LoopJump, Kind::Return];
const BINARY: &[Kind] = &[Kind::Binary, Kind::ChainedComparison];
const ASSIGNMENTS: &[Kind] = &[Kind::Assignment, Kind::AugmentedAssignment];
const COMPARISONS: &[&str] = &["<", "<=", ">", ">=", "==", "!="];
const CONNECTIVES: &[&str] = &["and", "or", "&&", "||"];

impl<'a> Node<'a> {
    /// Whether it holds a list of statements.
    pub fn is_block(self) -> bool {
        self.is(&[Kind::Block])
    }

    /// Whether other statements could stand in its place.
    pub fn is_statement(self) -> bool {
        let Some(parent) = self.parent().filter(|_| self.is_named()) else { return false };
        if parent.is_block() {
            let is_part_of_parent = self.role() == "value"
                || self.is(&[Kind::Directive, Kind::Case, Kind::CaseLabel, Kind::Pinned]);
            return !is_part_of_parent;
        }
        !self.is_indented() && self.is_body() && !self.is_block()
    }

    /// Whether it is what a loop repeats, or a branch of an `if`.
    pub fn is_body(self) -> bool {
        let Some(parent) = self.parent().filter(|_| self.is_named()) else { return false };
        match self.role() {
            "body" if parent.is_loop() => true,
            "consequence" => parent.is(&[Kind::If, Kind::ElseIf]),
            "alternative" => parent.is(&[Kind::If]) && self.grammar().rules.has_bare_else,
            _ => parent.is(&[Kind::Else]),
        }
    }

    /// The statements of a block. A body without braces is its own only statement.
    pub fn statements(self) -> Vec<Self> {
        if self.is_block() {
            self.parts().filter(|part| part.is_statement()).collect()
        } else {
            vec![self]
        }
    }

    /// The statement that it is part of.
    pub fn statement(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_statement())
    }

    /// For a statement: those of its block, itself included.
    pub fn siblings(self) -> Vec<Self> {
        self.parent().filter(|parent| parent.is_block()).map_or(vec![self], Self::statements)
    }

    /// What a loop or a function runs, or an `if` when its condition holds.
    pub fn body(self) -> Option<Self> {
        self.field("body").or(self.field("consequence"))
    }

    /// For a loop or an `if`: the statements that it runs, branch by branch.
    pub fn bodies(self) -> Vec<Self> {
        let clauses = self.parts().filter(|part| part.is(&[Kind::ElseIf, Kind::Else]));
        let inside = self.parts().chain(clauses.flat_map(Self::parts));
        inside.filter(|part| part.is_body()).collect()
    }

    pub fn is_loop(self) -> bool {
        self.is(LOOPS)
    }

    pub fn is_jump(self) -> bool {
        self.is(JUMPS)
    }

    pub fn is_function(self) -> bool {
        self.is(&[Kind::Function, Kind::Lambda])
    }

    pub fn is_lambda(self) -> bool {
        self.is(&[Kind::Lambda])
    }

    /// Whether it introduces variables, which exist only from there on.
    pub fn is_declaration(self) -> bool {
        self.is(&[Kind::Declaration, Kind::FieldDeclaration])
    }

    /// A statement that does something when it runs, and introduces no name.
    pub fn is_action(self) -> bool {
        self.is_statement() && (self.is_simple() || self.is_loop() || self.is(&[Kind::If]))
    }

    /// An action with no body.
    pub fn is_simple(self) -> bool {
        let is_docstring = self.core().is(&[Kind::String]);
        self.is_jump() || self.is(&[Kind::ExpressionStatement, Kind::Delete]) && !is_docstring
    }

    /// The function that it is in; outside all of them, the root.
    pub fn function(self) -> Self {
        self.ancestors().skip(1).find(|node| node.is_function()).unwrap_or(self.tree.root())
    }

    /// The loops round it, within its function, from the innermost out.
    pub fn loops(self) -> impl Iterator<Item = Self> {
        let within = self.ancestors().take_while(|node| !node.is_function());
        within
            .filter(|node| node.role() == "body")
            .filter_map(Self::parent)
            .filter(|it| it.is_loop())
    }

    pub fn function_name(self) -> Option<Self> {
        let declarators = std::iter::successors(Some(self), |node| {
            if node.is(&[Kind::ReferenceDeclarator]) {
                node.parts().next()
            } else {
                node.field("declarator")
            }
        });
        let name = self.field("name").or(declarators.last());
        name.filter(|name| self.is_function() && name.is_word())
    }

    /// The condition of an `if`, a loop or a `switch`, without the brackets that must be there.
    pub fn condition(self) -> Option<Self> {
        let condition = self.field("condition")?;
        if condition.is(&[Kind::ConditionClause]) {
            condition.field("value").filter(|value| !value.is_declaration())
        } else if self.grammar().rules.brackets_conditions && !self.is(&[Kind::For]) {
            condition.parts().next()
        } else {
            Some(condition)
        }
    }

    /// The expression that a statement consists of, or else the statement itself.
    pub fn core(self) -> Self {
        let mut parts = self.parts();
        let only = parts.next().filter(|_| parts.next().is_none());
        only.filter(|_| self.is(&[Kind::ExpressionStatement])).unwrap_or(self)
    }

    pub fn unbracketed(self) -> Self {
        let inner = self.parts().next().filter(|_| self.is(&[Kind::Parenthesized]));
        inner.map_or(self, Self::unbracketed)
    }

    /// The name of a variable, a function or a field.
    pub fn is_word(self) -> bool {
        self.is(&[Kind::Identifier, Kind::FieldName])
    }

    /// Whether it is a name that stands by itself: not a field's, a called function's or a keyword
    /// argument's.
    pub fn is_plain_name(self) -> bool {
        let is_label =
            self.role() == "name" && self.parent_is(&[Kind::MethodCall, Kind::KeywordArgument]);
        self.is(&[Kind::Identifier])
            && !matches!(self.role(), "attribute" | "field" | "function")
            && !self.parent_is(&[Kind::QualifiedName])
            && !is_label
    }

    pub fn plain_names(self) -> impl Iterator<Item = Self> + Clone {
        self.descendants().filter(|node| node.is_plain_name())
    }

    /// The value of a decimal literal, with its sign.
    pub fn integer(self) -> Option<i64> {
        let is_literal = self.is(&[Kind::Integer, Kind::Unary]);
        is_literal.then(|| self.text().parse().ok())?
    }

    /// Whether it is a whole literal, and not the digits after a sign.
    pub fn is_integer(self) -> bool {
        self.integer().is_some() && self.parent().and_then(Self::integer).is_none()
    }

    pub fn is_constant(self) -> bool {
        self.integer().is_some() || self.is(&[Kind::True, Kind::False, Kind::Null])
    }

    /// The two sides and the operator between them.
    fn sides(self) -> Option<[Self; 3]> {
        self.children().collect::<Vec<_>>().try_into().ok()
    }

    pub fn binary(self) -> Option<[Self; 3]> {
        self.is(BINARY).then(|| self.sides())?
    }

    pub fn assignment(self) -> Option<[Self; 3]> {
        self.is(ASSIGNMENTS).then(|| self.sides())?
    }

    pub fn is_comparison(self) -> bool {
        self.is(&[Kind::ChainedComparison])
            || self.binary().is_some_and(|[_, sign, _]| sign.is_token(COMPARISONS))
    }

    /// The two sides of an `and` or an `or`.
    pub fn connective(self) -> Option<[Self; 3]> {
        self.binary().filter(|[_, sign, _]| sign.is_token(CONNECTIVES))
    }

    /// What `and`, `or` and `not` join into it.
    pub fn tests(self) -> Vec<Self> {
        let condition = self.unbracketed();
        match (condition.connective(), condition.negated()) {
            (Some([left, _, right]), _) => [left.tests(), right.tests()].concat(),
            (_, Some(operand)) => operand.tests(),
            _ => vec![condition],
        }
    }

    /// What a `not` applies to.
    pub fn negated(self) -> Option<Self> {
        let sign = self.children().next().filter(|_| self.is(&[Kind::Not, Kind::Unary]))?;
        sign.is_token(&["not", "!"]).then(|| self.parts().next())?
    }

    /// Whether it is the sign of an operation or an assignment.
    pub fn is_operator(self) -> bool {
        let has_operators = |parent: Self| {
            parent.is(BINARY) || parent.is(ASSIGNMENTS) || parent.is(&[Kind::Update])
        };
        !self.is_named() && self.parent().is_some_and(has_operators)
    }

    /// What is indexed, and the index.
    pub fn subscript(self) -> Option<[Self; 2]> {
        let mut parts = self.is(&[Kind::Subscript]).then(|| self.parts())?;
        let (array, index) = (parts.next()?, parts.next()?);
        let index = if index.is(&[Kind::IndexList]) { index.parts().next()? } else { index };
        parts.next().is_none().then_some([array, index])
    }

    /// For `a[i][j]`: `a`, and `i` and `j`. For anything else: itself, and no index.
    pub fn indexing(self) -> (Self, Vec<Self>) {
        let Some([inner, index]) = self.subscript() else { return (self, Vec::new()) };
        let (array, mut indices) = inner.indexing();
        indices.push(index);
        (array, indices)
    }

    /// The whole of the indexing that begins with it.
    pub fn with_indices(self) -> Self {
        let indexes = |parent: &Self| parent.subscript().is_some_and(|[inner, _]| inner == self);
        self.parent().filter(indexes).map_or(self, Self::with_indices)
    }

    /// An object, and the name of its field.
    pub fn member(self) -> Option<[Self; 2]> {
        let mut parts = self.parts();
        self.is(&[Kind::Member]).then(|| Some([parts.next()?, parts.last()?]))?
    }

    /// The name of what is called, without its object or namespace; and the arguments.
    pub fn call(self) -> Option<(Self, Vec<Self>)> {
        let name = if self.is(&[Kind::MethodCall]) {
            self.field("name")?
        } else if self.is(&[Kind::Call]) {
            let callee = self.field("function")?;
            callee.member().map(|[_, name]| name).or(callee.field("name")).unwrap_or(callee)
        } else {
            return None;
        };
        Some((name, self.field("arguments")?.parts().collect()))
    }

    /// Whether it is assigned to, by itself or as one of several.
    pub fn is_target(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        if parent.is(&[Kind::TuplePattern, Kind::ListPattern]) {
            return parent.is_target();
        }
        let is_read_into = parent.binary().is_some_and(|[_, sign, right]| {
            sign.is_token(&[">>"]) && right == self && parent.reads_input()
        });
        let is_tied = parent.parent().and_then(Self::call).is_some_and(|(name, _)| {
            self.grammar().library.assigning_functions.contains(&name.text())
        });
        if is_read_into || is_tied || parent.is(&[Kind::Pointer]) && parent.text().starts_with('&')
        {
            return true;
        }
        let assigns = parent.is(ASSIGNMENTS) || parent.is(&[Kind::For, Kind::ComprehensionFor]);
        parent.is(&[Kind::Update]) || assigns && self.role() == "left"
    }

    /// Whether it reads the input, which must not be done twice.
    pub fn reads_input(self) -> bool {
        let Library { readers, input_streams, .. } = self.grammar().library;
        let is_reader = |word: &str| {
            readers.contains(&word)
                || ["next", "read"].iter().any(|start| word.starts_with(start) && word != "next")
        };
        let is_called = |node: Self| node.call().is_some_and(|(name, _)| is_reader(name.text()));
        self.descendants().any(|node| is_called(node) || input_streams.contains(&node.text()))
    }

    /// Whether it is a statement that writes to standard output.
    pub fn is_print(self) -> bool {
        let starts = self.grammar().library.prints;
        self.is(&[Kind::ExpressionStatement])
            && starts.iter().any(|start| self.text().starts_with(start))
    }

    /// A statement's own lines: for one with a body, only those before that.
    pub fn own_lines(self) -> RangeInclusive<usize> {
        let head =
            self.children().take_while(|child| !child.is_block() && Some(*child) != self.body());
        self.line()..=head.last().map_or(self.line(), Self::last_line)
    }
}

impl Tree {
    /// The name of the function that holds this line.
    pub fn function_at(&self, line: usize) -> Option<&str> {
        let holding = self.nodes().filter(|node| (node.line()..=node.last_line()).contains(&line));
        Some(holding.filter_map(Node::function_name).last()?.text())
    }
}
