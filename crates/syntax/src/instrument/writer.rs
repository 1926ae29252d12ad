//! Writing a source out with what a plan adds. Python gets every statement on a line of its own.

use std::ops::RangeInclusive;

use super::Instrumented;
use super::plan::{Look, Plan, Site};
use crate::edit::Side;
use crate::scope::{has_modifier, outer_statements};
use crate::tree::{Dialect, Node, Tree};

const PYTHON_START: &str =
    "_gj_on, _gj_edit, _gj_step, _gj_hit, _gj_look = __import__('gridjudge_probe').start()";
/// What begins a line in Python without being a statement.
const CLAUSES: &[&str] =
    &["elif_clause", "else_clause", "except_clause", "finally_clause", "decorator"];

pub fn write(tree: &Tree, plan: &Plan) -> Instrumented {
    let mut out = Output {
        dialect: tree.dialect,
        code: String::new(),
        line: 1,
        depth: 0,
        owners: Vec::new(),
    };
    Writer { plan, out: &mut out }.inside(tree.root());
    Instrumented { code: out.code + "\n", owners: out.owners }
}

struct Output {
    dialect: Dialect,
    code: String,
    line: usize,
    /// Of Python's indentation.
    depth: usize,
    owners: Vec<(RangeInclusive<usize>, Vec<usize>)>,
}

struct Writer<'a> {
    plan: &'a Plan,
    out: &'a mut Output,
}

impl Writer<'_> {
    fn push(&mut self, text: &str) {
        self.out.code += text;
        self.out.line += text.matches('\n').count();
    }

    /// `text` at the start of a new line.
    fn line(&mut self, text: &str) {
        self.push(&format!("\n{}{text}", " ".repeat(self.out.depth)));
    }

    fn is_python(&self) -> bool {
        self.out.dialect == Dialect::Python
    }

    /// How each language spells a name of the runtime.
    fn runtime(&self, name: &str) -> String {
        match self.out.dialect {
            Dialect::Python => format!("_gj_{name}"),
            Dialect::Java => format!("GridjudgeProbe.{name}"),
            Dialect::C => format!("gj_{name}"),
        }
    }

    fn call(&mut self, name: &str, arguments: &str) {
        self.line(&format!(
            "{}({arguments}){}",
            self.runtime(name),
            self.out.dialect.pick("", ";")
        ));
    }

    fn is_on(&self, site: &Site) -> String {
        let [open, close] = if self.out.dialect == Dialect::C { ['(', ')'] } else { ['[', ']'] };
        format!("{}{open}{}{close}", self.runtime("on"), site.number)
    }

    /// Lines of their own, which are blamed on `pieces`.
    fn owned(&mut self, pieces: Vec<usize>, write: impl FnOnce(&mut Self)) {
        self.line("");
        let first = self.out.line;
        write(self);
        self.out.owners.push((first..=self.out.line, pieces));
        self.line("");
    }

    /// A statement with this head, such as `else`.
    fn compound(&mut self, head: &str, body: impl FnOnce(&mut Self)) {
        self.line(&format!("{head}{}", self.out.dialect.pick(":", " {")));
        self.out.depth += 1;
        body(self);
        self.out.depth -= 1;
        self.push(self.out.dialect.pick("", " }"));
    }

    fn when(&mut self, condition: &str, body: impl FnOnce(&mut Self)) {
        self.compound(&format!("if ({condition})"), body);
    }

    fn node(&mut self, node: Node) {
        for (piece, code) in self.plan.helpers.get(&node.id).into_iter().flatten() {
            self.owned(vec![*piece], |own| own.push(code));
        }
        match self.plan.replaced.get(&node.id) {
            _ if node.is_statement() && node.is_body() => {
                self.push("{");
                self.opening(node);
                self.statement(node);
                self.push("}");
            }
            _ if node.is_statement() => self.statement(node),
            Some(site) => self.chosen_value(node, site),
            None => self.inside(node),
        }
    }

    /// The node itself, with whatever is added within it.
    fn inside(&mut self, node: Node) {
        if node.is_block() && self.is_python() {
            return self.python_block(node);
        }
        if node.children().next().is_none() || node.is(&["string"]) {
            return self.token(node);
        }
        let (code, mut done) = (&node.tree.code, node.range().start);
        let [before, after] = self.java_frame(node);
        for child in node.children() {
            let is_decorated = child.role() == "definition";
            if self.is_python() && (child.is(CLAUSES) || is_decorated) {
                self.line("");
            } else if !(self.is_python() && child.is_block()) {
                self.push(&code[done..child.range().start]);
            }
            self.push(if child.is(&["}"]) { &after } else { "" });
            self.node(child);
            if child.is(&["{"]) && node.is_block() {
                self.push(&before);
                self.opening(node);
            }
            done = child.range().end;
        }
        self.push(&code[done..node.range().end]);
        self.java_first_value(node);
    }

    fn token(&mut self, node: Node) {
        let declaration = || node.ancestors().find(|it| it.is_declaration() || it.is_function());
        let has_sites =
            |it: Node| it.descendants().any(|inner| self.plan.replaced.contains_key(&inner.id));
        self.push(match node.kind() {
            // An edit may assign to it twice, or not at all.
            "final"
                if declaration()
                    .is_some_and(|it| it.is_declaration() && !it.text().contains('=')) =>
            {
                ""
            }
            "constexpr" if declaration().is_some_and(Node::is_function) => "inline",
            "constexpr" if declaration().is_some_and(has_sites) => "const",
            _ => node.text(),
        });
    }

    /// Java refuses a variable that may not have been assigned, which one deleted statement causes.
    fn java_first_value(&mut self, node: Node) {
        let Some(declaration) = node.parent().filter(|it| it.is(&["local_variable_declaration"]))
        else {
            return;
        };
        if node.is(&["variable_declarator"]) && node.field("value").is_none() {
            self.push(match declaration.field("type").map(Node::kind) {
                _ if node.field("dimensions").is_some() => " = null",
                Some("integral_type" | "floating_point_type") => " = 0",
                Some("boolean_type") => " = false",
                _ => " = null",
            });
        }
    }

    /// What goes just inside the braces of a method of Java. It refuses a method that may end
    /// without returning its value, but takes `if (true)` for a real choice.
    fn java_frame(&self, body: Node) -> [String; 2] {
        let Some(method) =
            body.parent().filter(|it| it.is(&["method_declaration"]) && body.is_block())
        else {
            return Default::default();
        };
        let is_main = method.function_name().is_some_and(|name| name.text() == "main")
            && has_modifier(method, "static");
        if method.field("type").is_some_and(|it| it.text() != "void") {
            [" if (true) {".into(), "} throw new Error(); ".into()]
        } else if is_main && self.plan.is_recorded {
            [" try {".into(), format!("}} finally {{ {}(); }} ", self.runtime("end"))]
        } else {
            Default::default()
        }
    }

    fn python_block(&mut self, block: Node) {
        let (is_inner, mut parts) = (block.parent().is_some(), block.parts().peekable());
        self.out.depth += usize::from(is_inner);
        // An edit may name a variable before the line that declares it global.
        let outer = block.parent().into_iter().flat_map(outer_statements);
        outer.for_each(|statement| self.line(statement.text()));
        if !is_inner {
            let is_head =
                |it: &Node| it.is(&["future_import_statement"]) || it.core().is(&["string"]);
            while let Some(head) = parts.next_if(is_head) {
                self.line(head.text());
            }
            self.line(PYTHON_START);
        }
        self.opening(block);
        for part in parts {
            if !part.is_statement() {
                self.line("");
            }
            self.node(part);
        }
        self.out.depth -= usize::from(is_inner);
    }

    /// What comes first in a body.
    fn opening(&mut self, body: Node) {
        let repeats = body.parent().is_some_and(|it| it.is_loop() || it.is_function());
        if repeats && body.role() == "body" && !body.is(&["constructor_body"]) {
            self.call("step", "");
        }
        if let Some(look) = self.plan.looks_inside.get(&body.id) {
            self.look(look);
        }
    }

    fn statement(&mut self, node: Node) {
        let plan = self.plan;
        let beside = |side| plan.inserted.get(&(node.id, side));
        let looks = plan.looks_after.get(&node.id);
        self.inserted(beside(Side::Before));
        if let Some(number) = plan.hits.get(&node.id) {
            self.call("hit", &number.to_string());
        }
        // Java refuses code that it can see is never reached.
        let is_followed = looks.is_some() || beside(Side::After).is_some();
        if is_followed && self.out.dialect == Dialect::Java && node.is_action() {
            self.when("true", |own| own.chosen_statement(node));
        } else {
            self.chosen_statement(node);
        }
        self.inserted(beside(Side::After));
        looks.into_iter().flatten().for_each(|look| self.look(look));
    }

    fn chosen_statement(&mut self, node: Node) {
        let unchanged = |own: &mut Self| {
            own.line("");
            if node.is(&["global_statement", "nonlocal_statement"]) {
                own.push("pass")
            } else {
                own.inside(node)
            }
        };
        let Some(site) = self.plan.replaced.get(&node.id) else { return unchanged(self) };
        self.inserted(Some(site));
        self.compound("else", unchanged);
    }

    fn inserted(&mut self, site: Option<&Site>) {
        if let Some(site) = site {
            self.when(&self.is_on(site), |own| own.statement_choices(&site.choices));
        }
    }

    /// They are told apart by halves, since a long chain would overflow a compiler's stack.
    fn statement_choices(&mut self, choices: &[(usize, String)]) {
        if let [(number, code)] = choices {
            return self.owned(vec![*number], |own| own.statements(code));
        }
        let (low, high) = choices.split_at(choices.len() / 2);
        self.when(&format!("{} < {}", self.runtime("edit"), high[0].0), |own| {
            own.statement_choices(low)
        });
        self.compound("else", |own| own.statement_choices(high));
    }

    /// An edit's statements. Their loops must count steps too.
    fn statements(&mut self, code: &str) {
        let wrapped = match self.out.dialect {
            _ if !["\n", "for", "while"].iter().any(|word| code.contains(word)) => {
                return self.push(code);
            }
            Dialect::Python => code.to_owned(),
            Dialect::Java => format!("class A {{ void f() {{ {code} }} }}"),
            Dialect::C => format!("void f() {{ {code} }}"),
        };
        let tree = Tree::parse(wrapped, self.out.dialect).ok();
        let Some(block) = tree.as_ref().and_then(|tree| tree.nodes().find(|it| it.is_block()))
        else {
            return self.push(code);
        };
        let mut plain = Writer { plan: &Plan::default(), out: self.out };
        block.statements().into_iter().for_each(|statement| plain.statement(statement));
    }

    fn chosen_value(&mut self, node: Node, site: &Site) {
        // The first and last parts of a `for` are run for their effect, and may differ in type.
        let is_effect = matches!(node.role(), "init" | "initializer" | "update");
        let (call, cast) = match self.out.dialect {
            Dialect::Java if is_effect => (self.runtime("ignore"), ""),
            Dialect::C if is_effect => (String::new(), "(void)"),
            _ => (String::new(), ""),
        };
        self.owned_in_brackets(
            &call,
            site.choices.iter().map(|&(number, _)| number).collect(),
            |own| {
                own.either(
                    &own.is_on(site),
                    |own| own.value_choices(&site.choices, cast),
                    |own| {
                        own.push(&format!("{cast}("));
                        own.inside(node);
                        own.push(")");
                    },
                );
            },
        );
    }

    /// Python allows a line break only inside brackets.
    fn owned_in_brackets(&mut self, call: &str, pieces: Vec<usize>, write: impl FnOnce(&mut Self)) {
        self.push(&format!("{call}("));
        self.owned(pieces, write);
        self.push(")");
    }

    fn value_choices(&mut self, choices: &[(usize, String)], cast: &str) {
        if let [(number, code)] = choices {
            return self.owned_in_brackets(cast, vec![*number], |own| own.push(code));
        }
        let (low, high) = choices.split_at(choices.len() / 2);
        let is_low = format!("{} < {}", self.runtime("edit"), high[0].0);
        self.either(
            &is_low,
            |own| own.value_choices(low, cast),
            |own| own.value_choices(high, cast),
        );
    }

    fn either(&mut self, condition: &str, yes: impl FnOnce(&mut Self), no: impl FnOnce(&mut Self)) {
        self.push(&self.out.dialect.pick("(".into(), format!("({condition} ? ")));
        yes(self);
        self.push(&self.out.dialect.pick(format!(" if {condition} else "), " : ".into()));
        no(self);
        self.push(")");
    }

    fn look(&mut self, Look { number, variables }: &Look) {
        if self.is_python() {
            return self.call("look", &number.to_string());
        }
        let values: String = variables.iter().map(|name| format!(", {name}")).collect();
        // An array that is passed alone would be taken for the whole list of arguments.
        let arguments = format!("\"{}\"{values}, 0", variables.join(" "));
        self.owned(vec![*number], |own| {
            own.when(&format!("{}({number})", own.runtime("due")), |own| {
                own.call("look", &arguments)
            });
        });
    }
}
