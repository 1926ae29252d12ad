//! From an edit of our copy of a source to a diff of the user's own file.

use similar::{ChangeTag, TextDiff};

use crate::judge::{Patch, PatchLine};

/// The lines of context that `patch` is given, as usual.
const CONTEXT: usize = 3;

/// The user's file, `saved`, with the lines changed that differ between `before` and `after`.
///
/// `before` is our copy, which has the same lines but may spell some differently, and may have more
/// at its end. New lines end as the file's own do.
pub fn carried_over(saved: &str, before: &str, after: &str) -> String {
    let (mark, saved) = saved.split_at(if saved.starts_with('\u{feff}') { 3 } else { 0 });
    let line_break =
        ["\r\n", "\n", "\r"].into_iter().find(|end| saved.contains(end)).unwrap_or("\n");
    let own: Vec<_> = similar::DiffableStr::tokenize_lines(saved);
    // With its line break, a last line is the same line when another comes after it.
    let ended = |code: &str| format!("{}\n", code.strip_suffix('\n').unwrap_or(code));
    let (before, after, mut lines) = (ended(before), ended(after), String::new());
    for change in TextDiff::from_lines(&before, &after).iter_all_changes() {
        let line = match (change.tag(), change.old_index()) {
            (ChangeTag::Equal, Some(index)) => own.get(index).copied().unwrap_or_default().into(),
            (ChangeTag::Insert, _) => change.value().replace('\n', line_break),
            _ => String::new(),
        };
        if !line.is_empty() && !lines.is_empty() && !lines.ends_with(['\n', '\r']) {
            lines += line_break;
        }
        lines += &line;
    }
    let is_ended = saved.ends_with(['\n', '\r']);
    mark.to_owned() + if is_ended { &lines } else { lines.trim_end_matches(['\n', '\r']) }
}

/// What turns `saved` into `edited`, said to be at `line`.
pub fn patch(saved: &str, edited: &str, line: usize) -> Patch {
    let (diff, mut lines) = (TextDiff::from_lines(saved, edited), Vec::new());
    for group in diff.grouped_ops(1) {
        // A line that is replaced shows where it is. One that is added or moved needs its neighbour.
        let is_in_place = group.iter().all(|op| op.old_range().len() == op.new_range().len());
        let mut changes: Vec<_> = group.iter().flat_map(|op| diff.iter_changes(op)).collect();
        changes.pop_if(|last| last.tag() == ChangeTag::Equal);
        changes.retain(|change| {
            change.tag() != ChangeTag::Equal || !is_in_place && !change.value().trim().is_empty()
        });
        lines.extend(changes.into_iter().map(|change| PatchLine {
            number: change.old_index().map(|index| index + 1),
            sign: change.tag().to_string().chars().next().unwrap_or(' '),
            text: change.value().trim_start_matches('\u{feff}').trim_end().into(),
        }));
    }
    Patch { line, hunks: diff.unified_diff().context_radius(CONTEXT).to_string(), lines }
}
