//! What a node is. The three grammars name the same things differently, and this file hides that.

use std::ops::RangeInclusive;

use super::tree::{Dialect, Node, Tree};

const LOOPS: &[&str] = &[
    "for_statement",
    "while_statement",
    "do_statement",
    "enhanced_for_statement",
    "for_range_loop",
];
const LAMBDAS: &[&str] = &["lambda", "lambda_expression"];
const JUMPS: &[&str] = &["break_statement", "continue_statement", "return_statement"];
const BINARY: &[&str] =
    &["binary_operator", "boolean_operator", "comparison_operator", "binary_expression"];
const ASSIGNMENTS: &[&str] = &["assignment", "augmented_assignment", "assignment_expression"];
const COMPARISONS: &[&str] = &["<", "<=", ">", ">=", "==", "!="];
const CONNECTIVES: &[&str] = &["and", "or", "&&", "||"];

impl<'a> Node<'a> {
    /// Whether it holds a list of statements.
    pub fn is_block(self) -> bool {
        self.is(&[
            "module",
            "block",
            "constructor_body",
            "switch_block_statement_group",
            "compound_statement",
            "case_statement",
        ])
    }

    /// Whether other statements could stand in its place.
    pub fn is_statement(self) -> bool {
        let Some(parent) = self.parent().filter(|_| self.is_named()) else { return false };
        if parent.is_block() {
            let is_part_of_parent = self.role() == "value"
                || self.kind().starts_with("preproc")
                || self.is(&["switch_label", "case_statement", "case_clause"])
                || self.is(&["explicit_constructor_invocation", "future_import_statement"]);
            return !is_part_of_parent;
        }
        self.dialect() != Dialect::Python && self.is_body() && !self.is_block()
    }

    /// Whether it is what a loop repeats, or a branch of an `if`.
    pub fn is_body(self) -> bool {
        let Some(parent) = self.parent().filter(|_| self.is_named()) else { return false };
        match self.role() {
            "body" if parent.is_loop() => true,
            "consequence" => parent.is(&["if_statement", "elif_clause"]),
            "alternative" => parent.is(&["if_statement"]) && self.dialect() == Dialect::Java,
            _ => parent.is(&["else_clause"]),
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
        let clauses = self.parts().filter(|part| part.is(&["elif_clause", "else_clause"]));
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
        self.is(&["function_definition", "method_declaration", "constructor_declaration"])
            || self.is(LAMBDAS)
    }

    pub fn is_lambda(self) -> bool {
        self.is(LAMBDAS)
    }

    /// Whether it introduces variables, which exist only from there on.
    pub fn is_declaration(self) -> bool {
        self.is(&["local_variable_declaration", "declaration", "field_declaration"])
    }

    /// A statement that does something when it runs, and introduces no name.
    pub fn is_action(self) -> bool {
        self.is_statement() && (self.is_simple() || self.is_loop() || self.is(&["if_statement"]))
    }

    /// An action with no body.
    pub fn is_simple(self) -> bool {
        let is_docstring = self.core().is(&["string", "concatenated_string"]);
        self.is_jump() || self.is(&["expression_statement", "delete_statement"]) && !is_docstring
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
        let declarators = std::iter::successors(Some(self), |node| match node.kind() {
            "reference_declarator" => node.parts().next(),
            _ => node.field("declarator"),
        });
        let name = self.field("name").or(declarators.last());
        name.filter(|name| self.is_function() && name.is_word())
    }

    /// The condition of an `if`, a loop or a `switch`, without the brackets that must be there.
    pub fn condition(self) -> Option<Self> {
        let condition = self.field("condition")?;
        match condition.kind() {
            "condition_clause" => condition.field("value").filter(|value| !value.is_declaration()),
            _ if self.dialect() == Dialect::Python || self.is(&["for_statement"]) => {
                Some(condition)
            }
            _ => condition.parts().next(),
        }
    }

    /// The expression that a statement consists of, or else the statement itself.
    pub fn core(self) -> Self {
        let mut parts = self.parts();
        let only = parts.next().filter(|_| parts.next().is_none());
        only.filter(|_| self.is(&["expression_statement"])).unwrap_or(self)
    }

    pub fn unbracketed(self) -> Self {
        let inner = self.parts().next().filter(|_| self.is(&["parenthesized_expression"]));
        inner.map_or(self, Self::unbracketed)
    }

    /// The name of a variable, a function or a field.
    pub fn is_word(self) -> bool {
        self.is(&["identifier", "field_identifier"])
    }

    /// Whether it is a name that stands by itself: not a field's, a called function's or a keyword
    /// argument's.
    pub fn is_plain_name(self) -> bool {
        let is_label =
            self.role() == "name" && self.parent_is(&["method_invocation", "keyword_argument"]);
        self.is(&["identifier"])
            && !matches!(self.role(), "attribute" | "field" | "function")
            && !self.parent_is(&["method_reference", "dotted_name", "qualified_identifier"])
            && !is_label
    }

    pub fn plain_names(self) -> impl Iterator<Item = Self> + Clone {
        self.descendants().filter(|node| node.is_plain_name())
    }

    /// The value of a decimal literal, with its sign.
    pub fn integer(self) -> Option<i64> {
        let is_literal = self.is(&["integer", "decimal_integer_literal", "number_literal"])
            || self.is(&["unary_operator", "unary_expression"]);
        is_literal.then(|| self.text().parse().ok())?
    }

    /// Whether it is a whole literal, and not the digits after a sign.
    pub fn is_integer(self) -> bool {
        self.integer().is_some() && self.parent().and_then(Self::integer).is_none()
    }

    pub fn is_constant(self) -> bool {
        self.integer().is_some() || self.is(&["true", "false", "none", "null_literal", "null"])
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

    /// Python may chain several.
    pub fn is_comparison(self) -> bool {
        self.is(&["comparison_operator"])
            || self.binary().is_some_and(|[_, sign, _]| sign.is(COMPARISONS))
    }

    /// The two sides of an `and` or an `or`.
    pub fn connective(self) -> Option<[Self; 3]> {
        self.binary().filter(|[_, sign, _]| sign.is(CONNECTIVES))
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
        let sign =
            self.children().next().filter(|_| self.is(&["not_operator", "unary_expression"]))?;
        sign.is(&["not", "!"]).then(|| self.parts().next())?
    }

    /// Whether it is the sign of an operation or an assignment.
    pub fn is_operator(self) -> bool {
        let has_operators = |parent: Self| {
            parent.is(BINARY) || parent.is(ASSIGNMENTS) || parent.is(&["update_expression"])
        };
        !self.is_named() && self.parent().is_some_and(has_operators)
    }

    /// What is indexed, and the index.
    pub fn subscript(self) -> Option<[Self; 2]> {
        Some(match self.kind() {
            "subscript" if self.parts().count() == 2 => {
                [self.field("value")?, self.field("subscript")?]
            }
            "array_access" => [self.field("array")?, self.field("index")?],
            "subscript_expression" => {
                [self.field("argument")?, self.field("indices")?.parts().next()?]
            }
            _ => return None,
        })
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
        self.is(&["attribute", "field_access", "field_expression"])
            .then(|| Some([parts.next()?, parts.last()?]))?
    }

    /// The name of what is called, without its object or namespace; and the arguments.
    pub fn call(self) -> Option<(Self, Vec<Self>)> {
        let name = match self.kind() {
            "method_invocation" => self.field("name")?,
            "call" | "call_expression" => {
                let callee = self.field("function")?;
                callee.member().map(|[_, name]| name).or(callee.field("name")).unwrap_or(callee)
            }
            _ => return None,
        };
        Some((name, self.field("arguments")?.parts().collect()))
    }

    /// Whether it is assigned to, by itself or as one of several.
    pub fn is_target(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        if parent.is(&["pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern"]) {
            return parent.is_target();
        }
        let is_read_into = parent.binary().is_some_and(|[_, sign, right]| {
            sign.is(&[">>"]) && right == self && parent.reads_input()
        });
        let is_tied = parent
            .parent()
            .and_then(Self::call)
            .is_some_and(|(name, _)| matches!(name.text(), "tie" | "swap"));
        if is_read_into
            || is_tied && self.dialect() == Dialect::C
            || parent.is(&["pointer_expression"]) && parent.text().starts_with('&')
        {
            return true;
        }
        let assigns = parent.is(ASSIGNMENTS) || parent.is(&["for_statement", "for_in_clause"]);
        parent.is(&["update_expression"]) || assigns && self.role() == "left"
    }

    /// Whether it reads the input, which must not be done twice.
    pub fn reads_input(self) -> bool {
        let is_reader = |word: &str| {
            matches!(word, "input" | "stdin" | "cin" | "scanf" | "Scanner" | "StringTokenizer")
                || ["next", "read"].iter().any(|start| word.starts_with(start) && word != "next")
        };
        let is_called = |node: Self| node.call().is_some_and(|(name, _)| is_reader(name.text()));
        self.descendants()
            .any(|node| is_called(node) || matches!(node.text(), "cin" | "stdin" | "System.in"))
    }

    /// Whether it is a statement that writes to standard output.
    pub fn is_print(self) -> bool {
        let starts =
            ["print(", "print (", "pprint(", "printf", "puts", "cout", "std::cout", "System.out."];
        self.is(&["expression_statement"])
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

impl Dialect {
    /// The first for Python, and the second for the languages with braces.
    pub(super) fn pick<T>(self, python: T, braces: T) -> T {
        if self == Self::Python { python } else { braces }
    }
}
