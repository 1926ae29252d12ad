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
        places.retain(|&(_, rarity)| rarity <= COMMON);
        let context = |node: Node<'_>| node.parent().map(|parent| parent.text().to_owned());
        places.sort_by_cached_key(|&(node, _)| context(node));
        for alike in places.chunk_by(|one, other| context(one.0) == context(other.0)) {
            join(alike, 2.0);
        }
    }
}
