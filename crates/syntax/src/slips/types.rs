//! A rough idea of an expression's type. An edit that does not compile can cost a second
//! compilation, so where there is a compiler, what is unknown is taken to be no number.

use crate::grammar::Library;
use crate::kind::Kind;
use crate::scope::{Scopes, makes_collection};
use crate::tree::Node;

/// Whether an expression is a number. Where no types are declared, whether it may be one.
pub fn is_number(node: Node, scopes: &Scopes) -> bool {
    let node = node.unbracketed();
    if let Some([left, _, right]) = node.binary() {
        let is_arithmetic = !node.is_comparison() && node.connective().is_none();
        return is_arithmetic && is_number(left, scopes) && is_number(right, scopes);
    }
    let (array, indices) = node.indexing();
    let variable = scopes.meaning(array).or_else(|| {
        let [_, field] = array.member()?;
        scopes.variables.iter().find(|it| it.name() == field.text() && !it.is_local())
    });
    if let Some(variable) =
        variable.filter(|it| node.is_typed() || array.member().is_none() && it.base.is_empty())
    {
        let base = &variable.base;
        let holds_numbers = base.contains("int>")
            && !base.contains("pair")
            && base.matches('<').count() + variable.depth == indices.len();
        return holds_numbers
            || (node.grammar().library.number_types.contains(&&**base)
                || matches!(&**base, "" | "auto"))
                && variable.depth <= indices.len();
    }
    match (array.member(), array.call()) {
        (Some([object, field]), _) => !node.is_typed() || is_library_field(object, field, scopes),
        (_, Some((name, _))) if !node.is_typed() => {
            !makes_collection(node) && node.grammar().library.range != Some(name.text())
        }
        (_, Some((name, _))) => !indices.is_empty() || returns_number(node, name, scopes),
        _ => {
            node.integer().is_some()
                || node.is(&[Kind::Conditional, Kind::Cast])
                || node.is(&[Kind::Unary, Kind::Update]) && node.negated().is_none()
        }
    }
}

fn is_library_field(object: Node, field: Node, scopes: &Scopes) -> bool {
    let has_only_numbers = |text: &str| {
        let text: String = text.split_whitespace().collect();
        text.matches("pair<").count() == text.matches("pair<int,int>").count()
    };
    match field.text() {
        "first" | "second" => {
            let own = scopes
                .meaning(object.indexing().0)
                .map(|it| &it.base)
                .filter(|base| base.contains("pair<"));
            has_only_numbers(own.unwrap_or(&object.tree.code))
        }
        name => matches!(name, "length" | "x" | "y" | "MAX_VALUE" | "MIN_VALUE"),
    }
}

fn returns_number(call: Node, name: Node, scopes: &Scopes) -> bool {
    let Library { number_types, number_functions, getters, .. } = call.grammar().library;
    let is_named =
        |function: &Node| function.function_name().is_some_and(|own| own.text() == name.text());
    if let Some(own) = call.tree.nodes().filter(|it| it.is_function()).find(is_named) {
        return own.field("type").is_some_and(|returned| number_types.contains(&returned.text()));
    }
    let holds_numbers = |base: &str| base.ends_with("<int>") || base.ends_with("<Integer>");
    number_functions.contains(&name.text())
        || getters.contains(&name.text()) && receiver_type(call, scopes).is_some_and(holds_numbers)
}

/// The declared type of the object that a method is called on.
pub fn receiver_type<'a>(call: Node, scopes: &'a Scopes) -> Option<&'a str> {
    let object = call.field("object").or_else(|| Some(call.field("function")?.member()?[0]))?;
    Some(&scopes.meaning(object.indexing().0)?.base)
}
