//! The runs of a source's lines that a snippet may be meant to replace.

use std::ops::Range;

use similar::{Algorithm, capture_diff_slices, get_diff_ratio};

use crate::lexicon::Lexicon;
use crate::revision::tokens::{likeness, tokens};

/// A snippet is compared with runs that are up to this many lines shorter or longer.
const MOST_GROWTH: usize = 6;
/// Longer code is no snippet, and would be slow to place.
const MOST_LINES: usize = 80;
/// The share of their tokens that both must have. A line that the reply names needs none.
const LEAST_LIKENESS: f32 = 0.4;
/// What speaks for a run, beside its likeness: that the snippet repeats its lines, that both begin
/// with the same word, and that it has the line which the reply names.
const REPEATED_WEIGHT: f32 = 0.5;
const FIRST_WORD_WEIGHT: f32 = 0.3;
const NAMED_WEIGHT: f32 = 0.6;

type Line<'a> = (usize, Vec<&'a str>);

/// The likeliest first, as lines from 0. `near` is a line from 1.
pub fn likest(
    code: &str,
    snippet: &str,
    near: Option<usize>,
    lexicon: &Lexicon,
) -> Vec<Range<usize>> {
    let (own, wanted) = (by_line(code, lexicon), by_line(snippet, lexicon));
    if !(1..=MOST_LINES).contains(&wanted.len()) {
        return Vec::new();
    }
    let new = words(&wanted);
    let score = |run: &[Line]| {
        let [(first, head), (last, tail)] = [run.first()?, run.last()?];
        let is_named = near.is_some_and(|near| (first + 1..=last + 1).contains(&near));
        let ends = likeness(head, &wanted[0].1).max(likeness(tail, &wanted[wanted.len() - 1].1));
        let old = (is_named || ends >= LEAST_LIKENESS).then(|| words(run))?;
        if depth(&old) != depth(&new) || !is_named && likeness(&old, &new) < LEAST_LIKENESS {
            return None;
        }
        let kept = capture_diff_slices(Algorithm::Myers, &old, &new);
        let repeated = run.iter().filter(|(_, line)| wanted.iter().any(|(_, other)| line == other));
        let repeated =
            repeated.map(|(_, line)| line.len()).sum::<usize>() as f32 / old.len() as f32;
        let score = get_diff_ratio(&kept, old.len(), new.len())
            + REPEATED_WEIGHT * repeated
            + FIRST_WORD_WEIGHT * f32::from(old[0] == new[0])
            + NAMED_WEIGHT * f32::from(is_named)
            - near.map_or(0.0, |near| near.abs_diff(first + 1) as f32 / 10_000.0);
        Some((old == new, score, *first..last + 1))
    };
    let lengths = wanted.len().saturating_sub(MOST_GROWTH).max(1)..=wanted.len() + MOST_GROWTH;
    let mut runs: Vec<_> =
        lengths.flat_map(|length| own.windows(length)).filter_map(score).collect();
    runs.sort_by(|one, other| other.0.cmp(&one.0).then(other.1.total_cmp(&one.1)));
    runs.into_iter().map(|(.., run)| run).collect()
}

fn words<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    lines.iter().flat_map(|(_, words)| words).copied().collect()
}

/// How many more braces are opened than closed. A replacement must keep that.
fn depth(words: &[&str]) -> isize {
    words.iter().map(|&word| isize::from(word == "{") - isize::from(word == "}")).sum()
}

/// The lines that have tokens, each with those.
fn by_line<'a>(code: &'a str, lexicon: &Lexicon) -> Vec<Line<'a>> {
    let (mut lines, mut line, mut counted) = (Vec::<Line>::new(), 0, 0);
    for token in tokens(code, lexicon) {
        line += code[counted..token.range.start].matches('\n').count();
        counted = token.range.start;
        match lines.last_mut().filter(|(last, _)| *last == line) {
            Some((_, words)) => words.push(&code[token.range]),
            None => lines.push((line, vec![&code[token.range]])),
        }
    }
    lines
}
