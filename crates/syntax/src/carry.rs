//! From an edit of our copy of a source to the same edit of the user's own file.
//!
//! The copy has the same lines, but may spell parts of them differently: `scanf` for `scanf_s`, or
//! our input's name for theirs. None of that may come along with the edit.

use similar::{Algorithm, ChangeTag, DiffOp, DiffTag, DiffableStr, TextDiff, capture_diff_slices};

/// A new line that has this share in common with one that is removed is taken for a change of it.
const LEAST_LIKENESS: f32 = 0.5;

/// The user's file, `saved`, with the changes that turn our copy `before` into `after`.
///
/// The copy may have more lines at its end. New lines end as the file's own do.
pub fn carried_over(saved: &str, before: &str, after: &str) -> String {
    let (mark, saved) = saved.split_at(if saved.starts_with('\u{feff}') { 3 } else { 0 });
    let line_break =
        ["\r\n", "\n", "\r"].into_iter().find(|end| saved.contains(end)).unwrap_or("\n");
    let own = saved.tokenize_lines();
    // With its line break, a last line is the same line when another comes after it.
    let ended = |code: &str| format!("{}\n", code.strip_suffix('\n').unwrap_or(code));
    let (before, after, mut lines) = (ended(before), ended(after), String::new());
    let diff = TextDiff::from_lines(&before, &after);
    let removed = diff.iter_all_changes().filter(|change| change.tag() == ChangeTag::Delete);
    let removed: Vec<_> =
        removed.filter_map(|it| Some((it.value(), *own.get(it.old_index()?)?))).collect();
    for change in diff.iter_all_changes() {
        let line = match (change.tag(), change.old_index()) {
            (ChangeTag::Equal, Some(index)) => own.get(index).copied().unwrap_or_default().into(),
            (ChangeTag::Insert, _) => respelled(change.value(), &removed) + line_break,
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

/// `new` without its line break, and in the user's spelling where it keeps a part of a `removed` line.
/// Those are given as the copy has them, and as the file has them.
fn respelled(new: &str, removed: &[(&str, &str)]) -> String {
    let new = tokens(new);
    let candidates = removed.iter().map(|&(copy, own)| {
        let copy = tokens(copy);
        let kept = changes(&copy, &new);
        (similar::get_diff_ratio(&kept, copy.len(), new.len()), kept, copy, tokens(own))
    });
    let likest = candidates.max_by(|one, other| one.0.total_cmp(&other.0));
    let Some((_, kept, copy, own)) = likest.filter(|it| it.0 >= LEAST_LIKENESS) else {
        return new.concat();
    };
    let mut line = new;
    // From the end, so that the places of the others stay as they are.
    for spelling in changes(&copy, &own).iter().rev().filter(|it| it.tag() != DiffTag::Equal) {
        let part = spelling.old_range();
        let holds_it = |run: &&DiffOp| {
            let run_part = run.old_range();
            run.tag() == DiffTag::Equal && run_part.start <= part.start && part.end <= run_part.end
        };
        if let Some(run) = kept.iter().find(holds_it) {
            let start = run.new_range().start + part.start - run.old_range().start;
            line.splice(start..start + part.len(), own[spelling.new_range()].iter().copied());
        }
    }
    line.concat()
}

fn changes(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    capture_diff_slices(Algorithm::Myers, old, new)
}

/// Words, and each other character by itself.
fn tokens(line: &str) -> Vec<&str> {
    let is_sign = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let parts = line.trim_end_matches(['\n', '\r']).split_inclusive(is_sign);
    let words_and_signs = parts.flat_map(|part| {
        let (word, sign) = part.split_at(part.trim_end_matches(is_sign).len());
        [word, sign]
    });
    words_and_signs.filter(|token| !token.is_empty()).collect()
}
