//! Guessing which numbers announce how many lines, tokens or letters.

use std::ops::Range;

use super::table::{Place, Table};

/// A line of more tokens than this is data, and no header.
const WIDEST_HEADER: usize = 6;
/// Enough for a few cases in one file. Shrinking gets there once it has dropped the others.
const MOST_COUNTS: usize = 24;
/// The blocks after a header that are looked at, and the ways to read one count.
const MOST_BLOCKS: usize = 8;
const MOST_READINGS: usize = 8;
/// The most lines in a case besides its header and those that the header counts.
const SPARE_LINES: usize = 4;

/// Things of one kind that are dropped by their index.
#[derive(Clone, Debug, PartialEq)]
pub enum Axis {
    /// Each is the lines from one of these bounds to the next.
    Lines(Vec<usize>),
    /// Each is a token in every one of these lines, after skipping so many.
    Tokens(Range<usize>, usize),
    /// Each is a letter in the last token of every one of these lines.
    Letters(Range<usize>),
    /// The numbers on this line add up to their count, and the one at this place gives way first.
    Shares(Place),
}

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
    let cases = cases(table);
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

/// The bounds of the cases in a file of several, and the count before them if there is one.
///
/// A case is taken to be a header, lines that some of its numbers count, and a few more. It is
/// strong evidence when cases of one such form end exactly where the file does.
fn cases(table: &Table) -> Option<(Option<Place>, Vec<usize>)> {
    let height = table.lines.len();
    let announced = table.count((0, 0)).filter(|_| table.width(0) == 1);
    let last = height.checked_sub(1)?;
    let has_end_mark =
        table.places(last..height).all(|place| matches!(table.number(place), Some(-1 | 0)));
    let framings =
        [announced.map(|count| (Some(count), 1, height)), has_end_mark.then_some((None, 0, last))];
    framings.into_iter().flatten().find_map(|(count, start, end)| {
        let width = table.lines.get(start)?.len();
        let forms = (0..1_usize << width.min(WIDEST_HEADER)).rev().flat_map(|counted| {
            (0..=SPARE_LINES + 1).flat_map(move |spare| [(counted, 1, spare), (counted, 2, spare)])
        });
        let bounds = |(counted, times, spare): (usize, usize, usize)| {
            let mut bounds = vec![start];
            while let Some(&line) = bounds.last().filter(|&&line| line < end) {
                let places =
                    (0..width.min(WIDEST_HEADER)).filter(|place| counted >> place & 1 == 1);
                let lines: usize = places
                    .map(|place| table.count((line, place)).filter(|&it| it <= height))
                    .sum::<Option<_>>()?;
                // The header is one of the spare lines, so with none a tree's edges are one fewer.
                let length = times * lines + spare;
                bounds.push(line + (table.width(line) == width && length > 1).then_some(length)?);
            }
            let cases = bounds.len() - 1;
            (bounds[cases] == end && count.map_or(cases > 1, |count| count == cases))
                .then_some(bounds)
        };
        Some((count.map(|_| (0, 0)), { forms }.find_map(bounds)?))
    })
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
            let twins = |places: Range<usize>| {
                places.filter(|&other| table.count((line, other)) == Some(value)).count()
            };
            let readings = readings(
                table,
                value,
                line..lines.end,
                (twins(0..place), twins(place + 1..width)),
                &data,
            );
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

/// The ways to read a count of `value` on the first of `lines`. It has so many `twins` before and after it.
fn readings(
    table: &Table,
    value: usize,
    lines: Range<usize>,
    twins: (usize, usize),
    data: &[Range<usize>],
) -> Vec<Vec<Axis>> {
    let (first, end) = (lines.start + 1, lines.end);
    let mut blocks = table.blocks(first..end);
    blocks.truncate(MOST_BLOCKS);
    let has_letters = |line: usize| {
        value > 1 && table.lines[line].last().is_some_and(|word| word.chars().count() == value)
    };
    let columns: Vec<_> = blocks
        .iter()
        .filter_map(|block| match table.width(block.start) {
            1 if block.clone().all(has_letters)
                && (block.len() > 1 || value > 3 || table.number((block.start, 0)).is_none()) =>
            {
                Some(Axis::Letters(block.clone()))
            }
            width => (width == value && value > 1).then(|| Axis::Tokens(block.clone(), 0)),
        })
        .collect();

    // Lines start where a block does, or where those of an earlier count end.
    let mut starts: Vec<_> =
        blocks.iter().map(|block| block.start).chain(data.iter().map(|data| data.end)).collect();
    starts.retain(|start| (first..end).contains(start));
    starts.sort_by_key(|start| (data.iter().any(|data| data.contains(start)), *start));
    starts.dedup();
    let is_bound =
        |line: usize| line == end || (line < end && table.width(line - 1) != table.width(line));
    let is_even = |span: &Range<usize>| {
        span.end <= end && span.clone().all(|line| table.width(line) == table.width(span.start))
    };
    let spans = |length: usize| {
        starts
            .iter()
            .map(move |&start| start..start.saturating_add(length))
            .filter(|span| !span.is_empty())
    };
    // Edges of a tree are one fewer than its count.
    let exact = [value, value - 1]
        .into_iter()
        .flat_map(spans)
        .filter(|span| is_even(span) && is_bound(span.end));
    let loose =
        spans(value).filter(|span| span.end <= end && (is_even(span) || span.start == first));
    let mut spans: Vec<_> = exact.collect();
    let exact = spans.len();
    spans.extend(loose.filter(|span| columns.is_empty() || span.len() > 1));
    let rows: Vec<_> =
        spans.into_iter().map(|span| Axis::Lines((span.start..=span.end).collect())).collect();

    let all_rows: Vec<_> =
        rows[..exact].iter().filter(|axis| axis.lines().len() == value).cloned().collect();
    let first_rows =
        if all_rows.is_empty() { rows.iter().take(1).cloned().collect() } else { all_rows };
    let sure_rows = if exact > 0 || columns.is_empty() { &first_rows[..] } else { &[] };
    let together = [&columns[..], sure_rows].concat();
    // In `3 3` above a square, the first is taken for its rows and the second for its columns.
    let mut readings = match twins {
        (0, 1..) if !first_rows.is_empty() => vec![first_rows, columns.clone(), together],
        (1.., _) if !columns.is_empty() => vec![columns.clone(), first_rows, together],
        _ => vec![together, columns.clone(), first_rows],
    };
    readings.extend(columns.iter().chain(&rows).map(|axis| vec![axis.clone()]));
    if !columns.is_empty() {
        let shares = blocks
            .iter()
            .filter(|block| block.len() == 1)
            .map(|block| block.start)
            .chain([end - 1]);
        let sum = |line: usize| {
            table
                .places(line..line + 1)
                .map(|place| table.count(place).filter(|&it| it <= value))
                .sum::<Option<usize>>()
        };
        if let Some(line) = { shares }
            .filter(|&line| line > first && table.width(line) <= WIDEST_HEADER)
            .find(|&line| sum(line).is_some_and(|sum| sum == value || sum + 1 == value))
        {
            let lists = columns.iter().filter_map(|axis| match axis {
                Axis::Tokens(lines, 0) if lines.start < line => {
                    Some(Axis::Tokens(lines.start..lines.end.min(line), 0))
                }
                _ => None,
            });
            let lists: Vec<_> = lists.collect();
            let with_shares = table
                .places(line..line + 1)
                .map(|place| [&lists[..], &[Axis::Shares(place)]].concat());
            readings.splice(0..0, with_shares.filter(|_| !lists.is_empty()));
        }
    }
    let mut distinct: Vec<Vec<Axis>> = Vec::new();
    for reading in readings {
        if !reading.is_empty() && !distinct.contains(&reading) && distinct.len() < MOST_READINGS {
            distinct.push(reading);
        }
    }
    distinct
}

impl Axis {
    /// The lines that its things are on.
    pub fn lines(&self) -> Range<usize> {
        match self {
            Self::Lines(bounds) => bounds[0]..bounds[bounds.len() - 1],
            Self::Tokens(lines, _) | Self::Letters(lines) => lines.clone(),
            Self::Shares((line, _)) => *line..line + 1,
        }
    }
}
