//! Guessing which numbers announce how many lines, tokens or letters.

use std::ops::Range;

use super::axis::Axis;
use super::cases;
use super::readings::Header;
use super::table::{Place, Table, WIDEST_HEADER};

/// Enough for a few cases in one file. Shrinking gets there once it has dropped the others.
const MOST_COUNTS: usize = 24;

#[derive(Clone, Debug)]
pub struct Count {
    /// `None` for cases that a last line ends, which nothing announces.
    pub at: Option<Place>,
    pub value: usize,
    /// What it may stand for, the likeliest first. The axes of one reading are cut together.
    pub readings: Vec<Vec<Axis>>,
}

pub fn find(table: &Table) -> Vec<Count> {
    let (mut counts, height) = (Vec::new(), table.lines.len());
    let cases = cases::find(table);
    if let Some((at, bounds)) = &cases {
        counts.push(Count {
            at: *at,
            value: bounds.len() - 1,
            readings: vec![vec![Axis::Lines(bounds.clone())]],
        });
        for case in bounds.windows(2) {
            within(table, case[0]..case[1], &mut counts);
        }
    }
    // What looks like one case may be a count and its list all the same.
    if cases.is_none_or(|(_, bounds)| bounds.len() == 2) {
        within(table, 0..height, &mut counts);
    }
    counts
}

/// Adds the counts among `lines`, which hold one case.
fn within(table: &Table, lines: Range<usize>, counts: &mut Vec<Count>) {
    // The lines that a count's likeliest reading explains are data.
    let mut data: Vec<Range<usize>> = Vec::new();
    for line in lines.clone() {
        if counts.len() >= MOST_COUNTS {
            return;
        }
        let width = table.width(line);
        let is_data = data.iter().any(|data| data.contains(&line));
        if width > 2
            && table.count((line, 0)) == Some(width - 1)
            && has_lists(table, line, &lines, is_data)
        {
            counts.push(Count {
                at: Some((line, 0)),
                value: width - 1,
                readings: vec![vec![Axis::Tokens(line..line + 1, 1)]],
            });
        }
        if is_data || width > WIDEST_HEADER {
            continue;
        }
        for place in 0..width {
            let Some(value) = table.count((line, place)).filter(|&value| value > 0) else {
                continue;
            };
            let readings =
                Header { table, at: (line, place), value, end: lines.end, data: &data }.readings();
            let Some(likeliest) = readings.first() else { continue };
            data.extend(likeliest.iter().map(Axis::lines));
            counts.push(Count { at: Some((line, place)), value, readings });
        }
    }
}

/// Whether `line` starts with the length of its own list by design. In a block of records that may be chance.
fn has_lists(table: &Table, line: usize, lines: &Range<usize>, is_data: bool) -> bool {
    let near = line.saturating_sub(2).max(lines.start)..lines.end.min(line + 3);
    let is_list = |other: usize| table.count((other, 0)) == Some(table.width(other) - 1);
    !is_data || near.filter(|&other| is_list(other)).count() >= 2
}
