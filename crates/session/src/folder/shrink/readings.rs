//! What one number of a header may announce among the lines after it.

use std::ops::Range;

use super::axis::Axis;
use super::table::{Place, Table, WIDEST_HEADER};

/// The blocks after a header that are looked at, and the ways to read one count.
const MOST_BLOCKS: usize = 8;
const MOST_READINGS: usize = 8;
/// A lone number of this few digits is no row of a board.
const SHORT_NUMBER: usize = 3;

pub struct Header<'a> {
    pub table: &'a Table,
    pub at: Place,
    pub value: usize,
    /// The line after the last of its case.
    pub end: usize,
    /// The lines that earlier counts explain.
    pub data: &'a [Range<usize>],
}

impl Header<'_> {
    /// The likeliest first.
    pub fn readings(&self) -> Vec<Vec<Axis>> {
        let mut blocks = self.table.blocks(self.at.0 + 1..self.end);
        blocks.truncate(MOST_BLOCKS);
        let columns: Vec<_> = blocks.iter().filter_map(|block| self.columns(block)).collect();
        let [whole, other] = self.rows(&blocks);
        let rows =
            if whole.is_empty() { other.iter().take(1).cloned().collect() } else { whole.clone() };
        let together =
            if columns.is_empty() { rows.clone() } else { [&columns[..], &whole].concat() };

        let (line, place) = self.at;
        let has_twin = |mut places: Range<usize>| {
            places.any(|other| self.table.count((line, other)) == Some(self.value))
        };
        let mut readings = self.with_shares(&columns);
        // In `3 3` above a square, the first is taken for its rows and the second for its columns.
        readings.extend(match (has_twin(0..place), has_twin(place + 1..self.table.width(line))) {
            (false, true) => [rows, columns.clone(), together],
            (true, _) => [columns.clone(), rows, together],
            (false, false) => [together, columns.clone(), rows],
        });
        readings.extend([columns, whole, other].concat().into_iter().map(|axis| vec![axis]));
        let mut distinct = Vec::new();
        for reading in readings {
            if !reading.is_empty() && !distinct.contains(&reading) && distinct.len() < MOST_READINGS
            {
                distinct.push(reading);
            }
        }
        distinct
    }

    fn columns(&self, block: &Range<usize>) -> Option<Axis> {
        let (table, value) = (self.table, Some(self.value).filter(|&value| value > 1)?);
        let has_letters = table.lines[block.clone()]
            .iter()
            .all(|line| matches!(&line[..], [word] if word.chars().count() == value));
        let is_number =
            block.len() == 1 && value <= SHORT_NUMBER && table.number((block.start, 0)).is_some();
        if has_letters && !is_number {
            return Some(Axis::Letters(block.clone()));
        }
        (table.width(block.start) == value).then(|| Axis::Tokens(block.clone(), 0))
    }

    /// As many lines as it says that end where their block does, and then less likely ones.
    fn rows(&self, blocks: &[Range<usize>]) -> [Vec<Axis>; 2] {
        let Self { table, value, end, data, .. } = *self;
        let first = self.at.0 + 1;
        // They start where a block does, or where those of an earlier count end.
        let mut starts: Vec<_> = blocks
            .iter()
            .map(|block| block.start)
            .chain(data.iter().map(|data| data.end))
            .collect();
        starts.retain(|start| (first..end).contains(start));
        starts.sort_by_key(|start| (data.iter().any(|data| data.contains(start)), *start));
        starts.dedup();
        let spans = |length: usize| {
            starts
                .iter()
                .map(move |&start| start..start.saturating_add(length))
                .filter(|span| !span.is_empty() && span.end <= end)
        };
        let is_even = |span: &Range<usize>| {
            span.clone().all(|line| table.width(line) == table.width(span.start))
        };
        let is_whole = |span: &Range<usize>| {
            is_even(span) && (span.end == end || table.width(span.end) != table.width(span.start))
        };
        let edges_of_tree =
            spans(value - 1).filter(|span| is_whole(span) && table.width(span.start) > 1);
        let loose = spans(value).filter(|span| is_even(span) || span.start == first);
        [
            spans(value).filter(is_whole).map(Axis::of_rows).collect(),
            edges_of_tree.chain(loose).map(Axis::of_rows).collect(),
        ]
    }

    /// For a list with a last line that shares out its length, such as how many of each operator there are.
    fn with_shares(&self, columns: &[Axis]) -> Vec<Vec<Axis>> {
        let (table, last) = (self.table, self.end - 1);
        let places = table.places(last..self.end).take(WIDEST_HEADER + 1);
        let shares: Option<Vec<_>> =
            places.map(|place| table.count(place).filter(|&it| it <= self.value)).collect();
        let adds_up = shares.is_some_and(|shares| {
            shares.len() <= WIDEST_HEADER
                && (self.value - 1..=self.value).contains(&shares.iter().sum())
        });
        let lists = columns.iter().filter_map(|axis| match axis {
            Axis::Tokens(lines, _) if adds_up && lines.start < last => {
                Some(Axis::Tokens(lines.start..lines.end.min(last), 0))
            }
            _ => None,
        });
        match &lists.collect::<Vec<_>>()[..] {
            [] => Vec::new(),
            lists => table
                .places(last..self.end)
                .map(|place| [lists, &[Axis::Shares(place)]].concat())
                .collect(),
        }
    }
}
