//! The same slip in several places, as copying and pasting leaves it.

use std::collections::BTreeMap;

use super::Slips;
use crate::edit::Change;
use crate::tree::Node;

/// Rarer slips are repeated only where the code round them is the same too.
const COMMON: f32 = 3.0;
/// In lines.
const NEAR: usize = 2;

/// Joins the edits so far that replace the same text by the same text.
pub fn propose(slips: &mut Slips) {
    let tree = slips.tree;
    let mut groups: BTreeMap<(&str, String), Vec<(Node, f32)>> = BTreeMap::new();
    for edit in slips.edits.iter().filter(|edit| !edit.needs_own_build) {
        if let [Change::Replace(id, new)] = &edit.changes[..] {
            let node = tree.node(*id);
            groups.entry((node.text(), new.clone())).or_default().push((node, edit.rarity));
        }
    }
    for ((_, new), mut places) in groups {
        places.sort_by_key(|(node, _)| node.id);
        places.dedup_by_key(|(node, _)| node.id);
        let mut join = |places: &[(Node, f32)], more: f32| {
            let rarity = places.iter().map(|&(_, rarity)| rarity).fold(0.0, f32::max);
            if places.len() > 1 {
                slips.add(
                    rarity + more,
                    places.iter().map(|&(node, _)| Change::replace(node, &new)),
                );
            }
        };
        for pair in places.windows(2) {
            let [(one, rarity), (other, _)] = [pair[0], pair[1]];
            let is_large =
                one.subscript().is_some() || one.integer().is_some_and(|value| value >= 10);
            let is_near = other.line() - one.line() <= NEAR;
            if is_large && (is_near || rarity <= COMMON) {
                join(pair, 0.5);
            } else if is_near && rarity <= COMMON {
                join(pair, 2.0);
            }
        }
        for inside in places.chunk_by(|one, other| one.0.statement() == other.0.statement()) {
            if inside.iter().all(|&(_, rarity)| rarity <= COMMON + 1.0) {
                join(inside, 0.5);
            }
        }
        // A number that stands for something is changed wherever it does.
        let is_code = |node: Node| node.integer().is_some_and(|value| !(0..=1).contains(&value));
        if places.iter().all(|&(node, _)| is_code(node)) {
            join(&places, 0.5);
        }
        places.retain(|&(_, rarity)| rarity <= COMMON);
        for context in [surroundings, shape] {
            let mut keyed: Vec<_> = places.iter().map(|&place| (context(place.0), place)).collect();
            keyed.sort_by(|one, other| one.0.cmp(&other.0));
            for alike in keyed.chunk_by(|one, other| one.0 == other.0) {
                join(&alike.iter().map(|&(_, place)| place).collect::<Vec<_>>(), 2.0);
            }
        }
    }
}

fn surroundings(node: Node) -> String {
    node.parent().map_or("", Node::text).into()
}

/// What twin lines have in common: the kinds of their tokens, and where `node` stands among them.
fn shape(node: Node) -> String {
    let statement = node.statement().unwrap_or(node);
    let own = statement.descendants().filter(|it| it.line() == node.line());
    own.map(|it| if it == node { "@" } else { it.name() }).collect()
}
