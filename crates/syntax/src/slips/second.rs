//! The edits that could follow another.

use kit::changed_part;

use crate::edit::{Change, Edit};
use crate::tree::Tree;

/// What is taken from the rarity of the same slip in another place, and of a slip close by.
const SAME_SLIP: f32 = 4.0;
const CLOSE_BY: f32 = 1.0;
/// In lines.
const NEAR: usize = 2;

/// The edits of `after`, which is `before` with `first` made.
pub fn second_edits(before: &Tree, first: &Edit, after: &Tree) -> Vec<Edit> {
    let changed = changed_part(after.code.as_bytes(), before.code.as_bytes());
    // To change what has just been changed is to guess until something fits.
    let reworks = |change: &Change| {
        let node = change.node(after);
        let (range, is_condition) =
            (node.range(), node.is_comparison() || node.connective().is_some());
        matches!(change, Change::Replace(..))
            && range.start <= changed.start
            && changed.end <= range.end
            && !is_condition
    };
    let mut edits = super::edits(after);
    edits.retain(|edit| !edit.changes.iter().any(reworks));
    for edit in &mut edits {
        if edit.substitution(after).is_some_and(|own| Some(own) == first.substitution(before)) {
            edit.rarity -= SAME_SLIP;
        }
        if edit.line(after).abs_diff(first.line(before)) <= NEAR {
            edit.rarity -= CLOSE_BY;
        }
    }
    edits
}
