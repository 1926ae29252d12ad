//! A row and a column that go together, and one such pair where another was meant.

use std::collections::BTreeSet;

use kit::{are_partners, changed_part};

use super::missing::is_readable;
use super::types::is_number;
use super::{Slips, pairs};
use crate::edit::Change;
use crate::scope::{Scopes, Variable};
use crate::tree::{Node, Tree};

const AXES: &[[&str; 2]] =
    &[["x", "y"], ["r", "c"], ["i", "j"], ["row", "col"], ["first", "second"], ["[0]", "[1]"]];

pub fn are_axes(one: &str, other: &str) -> bool {
    are_partners(one, other, AXES)
}

/// Those of `variables` that go together, in the order of their declarations.
pub fn among<'a, 'b>(variables: &[&'b Variable<'a>]) -> Vec<[&'b Variable<'a>; 2]> {
    let mut all = variables.to_vec();
    all.sort_by_key(|it| it.declared.id);
    let fits = |(a, b): &(&Variable, &Variable)| a.is_like(b) && are_axes(a.name(), b.name());
    pairs(&all).filter(fits).map(<[_; 2]>::from).collect()
}

/// `new`, turned so that its `x` takes the place of the `x` of `old`.
pub fn lined_up<'a>(old: [&str; 2], [one, other]: [&'a str; 2]) -> [&'a str; 2] {
    let axis = |own: &str, partner: &str| {
        own.as_bytes()[changed_part(own.as_bytes(), partner.as_bytes())].to_ascii_lowercase()
    };
    if axis(old[0], old[1]) == axis(other, one) { [other, one] } else { [one, other] }
}

/// Such pairs as `at.x` and `at.y`, or `dx[d]` and `dy[d]`, wherever the file has them.
pub fn compound<'a>(tree: &'a Tree, scopes: &Scopes) -> Vec<[Node<'a>; 2]> {
    let all = regions(tree, scopes).into_iter().flat_map(|terms| side_by_side(&terms));
    all.filter(|[one, _]| !one.is_plain_name()).collect()
}

/// The terms of each statement, and of each two in a row.
fn regions<'a>(tree: &'a Tree, scopes: &Scopes) -> Vec<Vec<Node<'a>>> {
    let mut regions = Vec::new();
    for statement in tree.nodes().filter(|it| it.is_statement() && !it.is_function()) {
        let own = terms(scopes, statement);
        // `nx = x + dx[d]` has its other half on the next line.
        let next = statement.siblings().into_iter().find(|it| it.id > statement.id);
        let next = next.filter(|it| it.bodies().is_empty() && statement.bodies().is_empty());
        let both = next.map(|next| [own.clone(), terms(scopes, next)].concat());
        regions.extend([Some(own), both].into_iter().flatten());
    }
    regions
}

fn side_by_side<'a>(terms: &[Node<'a>]) -> Vec<[Node<'a>; 2]> {
    let with_partner = |(index, &one): (usize, &Node<'a>)| {
        Some([one, *terms[index..].iter().find(|it| are_axes(one.text(), it.text()))?])
    };
    terms.iter().enumerate().filter_map(with_partner).collect()
}

pub fn propose(slips: &mut Slips, scopes: &Scopes) {
    let compound = compound(slips.tree, scopes);
    for terms in &regions(slips.tree, scopes) {
        for [one, other] in side_by_side(terms) {
            let old = [one.text(), other.text()];
            for (rarity, new) in rivals(scopes, &compound, one) {
                let new = lined_up(old, new);
                let each = |term: &Node| {
                    Some(Change::replace(*term, new[old.iter().position(|it| *it == term.text())?]))
                };
                slips.add(rarity, [one, other].iter().filter_map(each));
                slips.add(rarity, terms.iter().filter_map(each));
            }
        }
    }
}

/// The names, fields and entries that a statement itself reads.
fn terms<'a>(scopes: &Scopes, statement: Node<'a>) -> Vec<Node<'a>> {
    let is_term = |it: &Node| {
        let is_read = scopes.meaning(*it).is_some_and(|own| own.declared != *it);
        (is_read || it.member().is_some() || it.subscript().is_some()) && !it.is_target()
    };
    statement.descendants().filter(|it| it.statement() == Some(statement)).filter(is_term).collect()
}

/// The pairs that could stand where the one that begins with `term` does.
fn rivals<'a>(
    scopes: &Scopes<'a>,
    compound: &[[Node<'a>; 2]],
    term: Node,
) -> Vec<(f32, [&'a str; 2])> {
    let is_indexed = term.with_indices() != term;
    let variables = among(&scopes.visible(term)).into_iter().filter(|[one, _]| {
        scopes
            .meaning(term)
            .map_or(one.is_number() && is_number(term, scopes), |own| own.is_like(one))
    });
    let rarity = |one: &Variable| if one.is_used_in(term.function()) { 2.5 } else { 3.5 };
    let near = compound.iter().filter(|[one, _]| {
        is_number(term, scopes)
            && is_number(*one, scopes)
            && !is_indexed
            && one.function() == term.function()
            && is_readable(scopes, *one, term)
    });
    let near: BTreeSet<_> = near.map(|pair| pair.map(Node::text)).collect();
    let variables = variables.map(|pair| (rarity(pair[0]), pair.map(Variable::name)));
    variables.chain(near.into_iter().map(|pair| (3.5, pair))).collect()
}
