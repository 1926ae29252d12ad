//! Finding the cases in a file of several.
//!
//! A case is taken to be a header, lines that some of its numbers count, and a few more. It is
//! strong evidence when cases of one such form end exactly where the file does.

use std::ops::Range;

use super::table::{Place, Table, WIDEST_HEADER};

/// The most lines in a case that nothing counts, its header among them.
const SPARE_LINES: usize = 5;

/// How long a case is.
#[derive(Clone, Copy)]
struct Form {
    /// A bit for each number of the header that counts lines.
    counted: usize,
    /// How many lines each of those stands for.
    times: usize,
    /// With none, the counted lines are one fewer than their count, as a tree's edges are.
    spare: usize,
}

/// The count of the cases, unless a last line of zeros ends them, and their bounds.
pub fn find(table: &Table) -> Option<(Option<Place>, Vec<usize>)> {
    let (height, last) = (table.lines.len(), table.lines.len().checked_sub(1)?);
    let count = table.count((0, 0)).filter(|_| table.width(0) == 1);
    let announced = count.and_then(|count| bounds(table, 1..height, |cases| cases == count));
    let is_end_mark = |place| matches!(table.number(place), Some(-1 | 0));
    match announced {
        Some(bounds) => Some((Some((0, 0)), bounds)),
        None if table.places(last..height).all(is_end_mark) => {
            Some((None, bounds(table, 0..last, |cases| cases > 1)?))
        }
        None => None,
    }
}

/// By the first form in which `lines` hold a number of cases that `fits`.
fn bounds(table: &Table, lines: Range<usize>, fits: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
    let width = table.lines.get(lines.start)?.len();
    let mut forms = (0..1 << width.min(WIDEST_HEADER)).rev().flat_map(|counted| {
        (0..=SPARE_LINES).flat_map(move |spare| [1, 2].map(|times| Form { counted, times, spare }))
    });
    forms.find_map(|form| {
        let mut bounds = vec![lines.start];
        while let Some(&line) = bounds.last().filter(|&&line| line < lines.end) {
            bounds.push(line + form.length(table, line).filter(|_| table.width(line) == width)?);
        }
        (bounds.last() == Some(&lines.end) && fits(bounds.len() - 1)).then_some(bounds)
    })
}

impl Form {
    /// Of the case whose header is `line`. One of a single line is only a record in a list.
    fn length(self, table: &Table, line: usize) -> Option<usize> {
        let places = (0..WIDEST_HEADER).filter(|place| self.counted >> place & 1 == 1);
        let counts =
            places.map(|place| table.count((line, place)).filter(|&it| it <= table.lines.len()));
        Some(self.times * counts.sum::<Option<usize>>()? + self.spare).filter(|&length| length > 1)
    }
}
