//! Writing a source out with what a plan adds. Every statement gets a line of its own.

use std::ops::RangeInclusive;

use super::Instrumented;
use super::plan::{Look, Plan, Site};
use crate::edit::Side;
use crate::grammar::{Blocks, Grammar, Probing};
use crate::kind::Kind;
use crate::scope::{has_modifier, outer_statements};
use crate::tree::{Node, Tree};

/// What begins a line of an indented block without being a statement.
const CLAUSES: &[Kind] = &[Kind::ElseIf, Kind::Else, Kind::Clause];

pub fn write(tree: &Tree, plan: &Plan) -> Instrumented {
    let mut out = Output {
        grammar: tree.grammar,
        code: String::new(),
        line: 1,
        depth: 0,
        owners: Vec::new(),
    };
    let mut writer = Writer { plan, out: &mut out };
    // An indented source has it after its docstring.
    if let Some(import) = tree.grammar.probing.import.filter(|_| !writer.is_indented()) {
        writer.push(import);
    }
    writer.inside(tree.root());
    Instrumented { code: out.code + "\n", owners: out.owners }
}

struct Output {
    grammar: &'static Grammar,
    code: String,
    line: usize,
    /// Of the indentation.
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

    fn is_indented(&self) -> bool {
        self.out.grammar.rules.blocks == Blocks::Indented
    }

    fn probing(&self) -> &'static Probing {
        &self.out.grammar.probing
    }

    /// One of the runtime's names.
    fn runtime(&self, name: &str) -> String {
        format!("{}{name}", self.probing().prefix)
    }

    fn call(&mut self, name: &str, arguments: &str) {
        let end = self.out.grammar.spelling.terminator;
        self.line(&format!("{}({arguments}){end}", self.runtime(name)));
    }

    fn is_on(&self, site: &Site) -> String {
        let [open, close] = self.probing().site_brackets;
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
        let (open, close) = match self.out.grammar.rules.blocks {
            Blocks::Indented => (":", ""),
            Blocks::Braced => (" {", " }"),
        };
        self.line(&format!("{head}{open}"));
        self.out.depth += 1;
        body(self);
        self.out.depth -= 1;
        self.push(close);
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
        if node.is_block() && self.is_indented() {
            return self.indented_block(node);
        }
        if node.children().next().is_none() || node.is(&[Kind::String]) {
            return self.token(node);
        }
        let (code, mut done) = (&node.tree.code, node.range().start);
        let [before, after] = self.frame(node).unwrap_or_default();
        for child in node.children() {
            let is_decorated = child.role() == "definition";
            if self.is_indented() && (child.is(CLAUSES) || is_decorated) {
                self.line("");
            } else if !(self.is_indented() && child.is_block()) {
                self.push(&code[done..child.range().start]);
            }
            self.push(if child.is_token(&["}"]) { after } else { "" });
            self.node(child);
            if child.is_token(&["{"]) && node.is_block() {
                self.push(before);
                self.opening(node);
            }
            done = child.range().end;
        }
        self.push(&code[done..node.range().end]);
        self.first_value(node);
    }

    fn token(&mut self, node: Node) {
        let declaration = || node.ancestors().find(|it| it.is_declaration() || it.is_function());
        let has_sites =
            |it: Node| it.descendants().any(|inner| self.plan.replaced.contains_key(&inner.id));
        let Probing { assigned_once, compile_time, .. } = *self.probing();
        let compile_time = compile_time.filter(|it| it.modifier == node.name());
        let has_no_value = |it: Node| it.is_declaration() && !it.text().contains('=');
        self.push(match compile_time {
            Some(it) if declaration().is_some_and(Node::is_function) => it.on_function,
            Some(it) if declaration().is_some_and(has_sites) => it.on_variable,
            // An edit may assign to it twice, or not at all.
            _ if assigned_once == Some(node.name()) && declaration().is_some_and(has_no_value) => {
                ""
            }
            _ => node.text(),
        });
    }

    /// One deleted statement may leave a variable unassigned, which some compilers refuse.
    fn first_value(&mut self, node: Node) {
        if let Some(first_value) = self.probing().first_value
            && let Some(declaration) = node.parent().filter(|it| it.is(&[Kind::Declaration]))
            && node.is(&[Kind::Declarator])
            && node.field("value").is_none()
        {
            let of_type = declaration.field("type").filter(|_| node.field("dimensions").is_none());
            self.push(&format!(" = {}", first_value(of_type.map(Node::name))));
        }
    }

    /// What goes just inside the braces of `body`, if it is a function's.
    fn frame(&self, body: Node) -> Option<[&'static str; 2]> {
        let function = body.parent().filter(|it| it.is(&[Kind::Function]) && body.is_block())?;
        let is_main = function.function_name().is_some_and(|name| name.text() == "main")
            && has_modifier(function, "static");
        if function.field("type").is_some_and(|it| it.text() != "void") {
            self.probing().returning_frame
        } else {
            self.probing().main_frame.filter(|_| is_main && self.plan.is_recorded)
        }
    }

    fn indented_block(&mut self, block: Node) {
        let (is_inner, mut parts) = (block.parent().is_some(), block.parts().peekable());
        self.out.depth += usize::from(is_inner);
        // An edit may name a variable before the line that declares it global.
        let outer = block.parent().into_iter().flat_map(outer_statements);
        outer.for_each(|statement| self.line(statement.text()));
        if !is_inner {
            let is_head = |it: &Node| it.is(&[Kind::Pinned]) || it.core().is(&[Kind::String]);
            while let Some(head) = parts.next_if(is_head) {
                self.line(head.text());
            }
            if let Some(import) = self.probing().import {
                self.line(import);
            }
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
        if repeats && body.role() == "body" && !body.is(&[Kind::ConstructorBody]) {
            match self.plan.hits_inside.get(&body.id) {
                Some(number) => self.call("hit", &number.to_string()),
                None => self.call("step", ""),
            }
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
        plan.looks_before.get(&node.id).into_iter().for_each(|look| self.look(look));
        if let Some(number) = plan.hits.get(&node.id) {
            self.call("hit", &number.to_string());
        }
        // A compiler that refuses code which is never reached takes `if (true)` for a real choice.
        let is_followed = looks.is_some() || beside(Side::After).is_some();
        if is_followed && self.out.grammar.rules.checks_flow && node.is_action() {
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
            if node.is(&[Kind::Global, Kind::Nonlocal]) {
                own.push(node.grammar().spelling.empty_statement)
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
        if !["\n", "for", "while"].iter().any(|word| code.contains(word)) {
            return self.push(code);
        }
        let tree = Tree::parse((self.probing().as_source)(code), self.out.grammar).ok();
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
        let [call, cast] = if is_effect { self.probing().discard } else { [""; 2] };
        self.owned_in_brackets(
            call,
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

    /// Where a line break ends a statement, it does not inside brackets.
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
        let [before, between, after] = (self.out.grammar.spelling.conditional)(condition);
        self.push(&format!("({before}"));
        yes(self);
        self.push(&between);
        no(self);
        self.push(&format!("{after})"));
    }

    fn look(&mut self, Look { number, variables }: &Look) {
        if self.probing().finds_variables {
            let names = (!variables.is_empty()).then(|| format!(", \"{}\"", variables.join(" ")));
            return self.call("look", &format!("{number}{}", names.unwrap_or_default()));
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
