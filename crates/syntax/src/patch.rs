//! An edit of the user's file as a diff: one for people, and one for `patch`.

use judge::{Patch, PatchLine};
use similar::udiff::UnifiedHunkHeader;
use similar::{
    Algorithm, ChangeTag, DiffOp, DiffTag, TextDiff, capture_diff_slices, group_diff_ops,
};

/// The lines of context that `patch` is given, as usual.
const CONTEXT: usize = 3;

/// What turns `saved` into `edited`, said to be at `line`. `saved` is the text of the file `bytes`.
pub fn patch(bytes: &[u8], saved: &str, edited: &str, line: usize) -> Patch {
    let (diff, mut lines) = (TextDiff::from_lines(saved, edited), Vec::new());
    let changed = diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal).map(DiffOp::old_range);
    let others = changed.filter(|old| !(old.start..=old.end + 1).contains(&line));
    let places =
        [line].into_iter().chain(others.map(|old| (old.start + old.len().min(1)).max(1))).collect();
    for group in diff.grouped_ops(1) {
        // A line that is replaced shows where it is. One that is added or moved needs its neighbour.
        let is_in_place = group.iter().all(|op| op.old_range().len() == op.new_range().len());
        let mut changes: Vec<_> = group.iter().flat_map(|op| diff.iter_changes(op)).collect();
        let has_one_above =
            changes[0].tag() == ChangeTag::Equal && !changes[0].value().trim().is_empty();
        let is_only_added = changes.iter().all(|change| change.tag() != ChangeTag::Delete);
        changes.pop_if(|last| last.tag() == ChangeTag::Equal && (has_one_above || !is_only_added));
        changes.retain(|change| {
            let is_needed = !change.value().trim().is_empty() || is_only_added && !has_one_above;
            change.tag() != ChangeTag::Equal || !is_in_place && is_needed
        });
        lines.extend(changes.into_iter().map(|change| PatchLine {
            number: change.old_index().map(|index| index + 1),
            sign: change.tag().to_string().chars().next().unwrap_or(' '),
            text: change.value().trim_start_matches('\u{feff}').trim_end().into(),
        }));
    }
    let plain = |text: &str| text.replace("\r\n", "\n").replace('\r', "\n");
    let (old, new) = (plain(saved), plain(edited));
    let hunks = TextDiff::from_lines(&old, &new).unified_diff().context_radius(CONTEXT).to_string();
    let exact_hunks = (0..=CONTEXT).rev().find_map(|context| exact(bytes, saved, edited, context));
    Patch { line, places, hunks, exact_hunks, lines }
}

/// Hunks as `patch` reads them: it compares bytes, and only `\n` ends a line. `None` if they would
/// not fit the file, as Hangul in UTF-8 does not fit a file in CP949.
fn exact(bytes: &[u8], saved: &str, edited: &str, context: usize) -> Option<String> {
    let on_disk: Vec<_> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
    let [old, new] = [saved, edited].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let mut hunks = String::new();
    for group in group_diff_ops(capture_diff_slices(Algorithm::Myers, &old, &new), context) {
        hunks += &format!("{}\n", UnifiedHunkHeader::new(&group));
        for change in group.iter().flat_map(|op| op.iter_changes(&old, &new)) {
            let line = change.value();
            let fits = match change.old_index() {
                Some(index) => on_disk.get(index) == Some(&line.as_bytes()),
                None => bytes == saved.as_bytes() || (line.is_ascii() && !bytes.contains(&0)),
            };
            if !fits {
                return None;
            }
            let end = if line.ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" };
            hunks += &format!("{}{line}{end}", change.tag());
        }
    }
    Some(hunks)
}
