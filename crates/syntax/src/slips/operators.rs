//! One operator for another, and one library function for its opposite.

use super::Slips;
use super::types::{is_number, receiver_type};
use crate::edit::Change;
use crate::kind::Kind;
use crate::scope::Scopes;
use crate::tree::Node;

/// What was written, what may have been meant, and the rarity. Each holds both ways round.
const OPERATORS: &[(&str, &str, f32)] = &[
    ("<", "<=", 1.0),
    (">", ">=", 1.0),
    ("<", ">", 2.0),
    ("<=", ">=", 2.0),
    ("==", "!=", 2.0),
    ("==", "<=", 2.5),
    ("==", ">=", 2.5),
    ("!=", ">", 2.5),
    ("!=", "<", 3.0),
    ("<", ">=", 3.5),
    (">", "<=", 3.5),
    ("==", "<", 4.0),
    ("==", ">", 4.0),
    ("!=", "<=", 4.5),
    ("!=", ">=", 4.5),
    ("in", "not in", 2.5),
    ("is", "is not", 2.5),
    ("and", "or", 2.5),
    ("&&", "||", 2.5),
    ("+", "-", 2.0),
    ("+", "*", 3.5),
    ("/", "%", 3.0),
    ("//", "%", 3.0),
    ("*", "/", 4.0),
    ("*", "//", 4.0),
    ("/", "//", 2.0),
    ("<<", ">>", 3.5),
    ("&", "|", 3.5),
    ("^", "|", 4.0),
    ("^", "&", 4.0),
    ("+=", "-=", 2.0),
    ("=", "+=", 2.5),
    ("=", "-=", 4.0),
    ("=", "|=", 4.0),
    ("++", "--", 2.0),
];

pub fn propose(slips: &mut Slips, scopes: &Scopes) {
    for node in slips.tree.nodes() {
        if node.is_operator() {
            let both_ways =
                OPERATORS.iter().flat_map(|&(a, b, rarity)| [(a, b, rarity), (b, a, rarity)]);
            for (_, meant, rarity) in both_ways.filter(|&(written, ..)| written == node.name()) {
                if is_allowed(node, meant, scopes) {
                    slips.replace(rarity, node, meant);
                }
            }
            equality_for_assignment(slips, node);
            identity_for_equality(slips, node, scopes);
        } else if let Some(sorted) =
            node.grammar().library.sorted.filter(|_| is_collection_gone_through(node))
        {
            slips.replace(4.0, node, format!("{sorted}({})", node.text()));
        } else if let Some((name, arguments)) = node.call() {
            let own_type = receiver_type(node, scopes).unwrap_or_default();
            let library = &node.grammar().library;
            let known = library.confusable.iter().filter(|[.., kind]| own_type.contains(kind));
            let both_ways = known.flat_map(|&[a, b, _]| [(a, b), (b, a)]);
            for (_, meant) in both_ways.filter(|&(written, _)| written == name.text()) {
                slips.replace(2.5, name, meant);
            }
            if let ([], Some(list)) = (&arguments[..], node.field("arguments"))
                && library.pop_at == Some(name.text())
            {
                slips.replace(2.5, list, "(0)");
            }
        } else if let Some([_, field]) = node.member() {
            let ends = [("MIN_VALUE", "MAX_VALUE"), ("MAX_VALUE", "MIN_VALUE")];
            for (_, meant) in ends.into_iter().filter(|&(written, _)| written == field.text()) {
                slips.replace(2.5, field, meant);
            }
        }
    }
}

fn is_collection_gone_through(node: Node) -> bool {
    let is_named = node.call().map_or(node.is_plain_name(), |(_, arguments)| arguments.is_empty());
    is_named && node.role() == "right" && node.parent_is(&[Kind::For])
}

/// Leaves out what nobody could have meant, and what could not compile.
fn is_allowed(operator: Node, meant: &str, scopes: &Scopes) -> bool {
    let Some(parent) = operator.parent() else { return false };
    if meant == "//" && !operator.grammar().spelling.has_floor_division {
        return false;
    }
    if let Some([target, _, value]) = parent.assignment() {
        let is_single =
            !target.is(&[Kind::TuplePattern, Kind::ListPattern]) && value.assignment().is_none();
        let is_first = scopes.meaning(target).is_some_and(|variable| variable.declared == target);
        return operator.name() != "="
            || is_single && !is_first && is_number(target, scopes) && is_number(value, scopes);
    }
    if parent.connective().is_some() {
        return !is_bounds_test(parent);
    }
    let is_about_order = !matches!(meant, "==" | "!=" | "in" | "not in" | "is" | "is not");
    let is_stream = matches!(meant, "<<" | ">>")
        && parent.statement().is_some_and(|it| it.is_print() || it.reads_input());
    // Whatever the two sides are, they have an order if they are compared by one already.
    let has_order = [operator.name(), meant].iter().all(|it| ["<", "<=", ">", ">="].contains(it));
    !is_stream && (!is_about_order || has_order || parent.parts().all(|it| is_number(it, scopes)))
}

/// Whether `joint` is part of `0 <= r && r < n` or `r < 0 || r >= n`. With the other connective
/// those hold nearly always or never, which passes many inputs and is not what anyone meant.
fn is_bounds_test(joint: Node) -> bool {
    let whole =
        joint.ancestors().take_while(|it| it.connective().is_some()).last().unwrap_or(joint);
    let (tests, is_and) = (
        whole.tests(),
        joint.connective().is_some_and(|[_, sign, _]| sign.is_token(&["and", "&&"])),
    );
    let mut signs = whole
        .descendants()
        .filter_map(Node::connective)
        .map(|[_, sign, _]| sign.is_token(&["and", "&&"]));
    // Whether it says that something is above a lower bound, if it compares with one.
    let is_above = |test: &Node| {
        let [left, sign, right] = test.children().take(3).collect::<Vec<_>>().try_into().ok()?;
        let is_bound = |side: Node| side.integer().is_some_and(|value| value.abs() <= 1);
        let is_less = sign.is_token(&["<", "<="]);
        (is_less || sign.is_token(&[">", ">="])).then_some(())?;
        (is_bound(left) != is_bound(right)).then_some(is_bound(left) == is_less)
    };
    signs.all(|own| own == is_and)
        && tests.iter().all(|test| test.is_comparison() && !test.text().contains("=="))
        && tests.iter().filter_map(is_above).any(|is_above| is_above == is_and)
}

/// `a == b` as a statement, and `if (a = b)`.
fn equality_for_assignment(slips: &mut Slips, operator: Node) {
    let Some(parent) = operator.parent() else { return };
    let is_statement = parent.parent_is(&[Kind::ExpressionStatement]);
    let is_tested = parent
        .parent()
        .is_some_and(|outer| outer.is(&[Kind::ConditionClause]) || outer.connective().is_some());
    // Without declarations, an assignment makes the name local even where it never runs.
    let makes_local = !parent.is_typed()
        && parent.function().is_function()
        && parent.binary().is_some_and(|[left, ..]| left.is_plain_name());
    match operator.name() {
        "==" if is_statement && makes_local => {
            slips.add_with_own_build(1.0, vec![Change::replace(operator, "=")])
        }
        "==" if is_statement => slips.replace(1.0, operator, "="),
        "=" if is_tested => slips.replace(1.0, operator, "=="),
        _ => {}
    }
}

/// `==` on strings, and on the boxed numbers that collections hold.
fn identity_for_equality(slips: &mut Slips, operator: Node, scopes: &Scopes) {
    let Some(equals) = operator.grammar().library.equals else { return };
    let Some(test) = operator.parent().filter(|_| operator.is_token(&["==", "!="])) else { return };
    let Some([left, _, right]) = test.binary() else { return };
    let is_string = |side: Node| {
        side.is(&[Kind::String])
            || scopes.meaning(side.indexing().0).is_some_and(|it| it.base == "String")
    };
    let is_boxed = |side: Node| side.call().is_some_and(|(name, _)| name.text() == "get");
    let are_objects = is_string(left) || is_string(right) || is_boxed(left) && is_boxed(right);
    if are_objects && !left.is(&[Kind::Null]) && !right.is(&[Kind::Null]) {
        // A literal is never null.
        let (one, other) = if right.is(&[Kind::String]) { (right, left) } else { (left, right) };
        let not = if operator.is_token(&["!="]) { "!" } else { "" };
        slips.replace(1.0, test, format!("{not}{}.{equals}({})", one.text(), other.text()));
    }
}
