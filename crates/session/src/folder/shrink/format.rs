//! What a problem's inputs agree on. In one input, a count may equal the width of a record by chance.

use std::collections::BTreeMap;

use super::axis::Axis;
use super::counts::Count;
use super::habits::Habits;
use super::ranges::{Leeway, Ranges};
use super::table::Table;
use super::{counts, habits};
use crate::folder::spacing::tidy;

/// Fewer inputs than this say no more than the one in hand, and more add nothing.
const LEAST_INPUTS: usize = 3;
const MOST_INPUTS: usize = 60;
/// In bytes. Reading a longer input is not worth the wait.
const LONGEST_INPUT: usize = 200_000;
/// The bytes of the shortest inputs that are all read for their values. What fails is mostly among them.
const SHORTEST_INPUTS: usize = 1_000_000;

/// Where a count stands, in a way that is the same from input to input: whether on the first line,
/// the width of its line unless that is its own list, and its place.
type Position = (bool, Option<usize>, usize);
/// How many axes of rows, of columns and of shares a reading has.
type Kinds = [usize; 3];

/// It is empty if there were too few inputs to tell.
#[derive(Default)]
pub struct Format {
    /// What each count usually announces.
    usual: Option<BTreeMap<Position, Kinds>>,
    habits: Vec<Habits>,
    ranges: Ranges,
}

impl Format {
    /// A validator knows what is legal, so only without one are habits and ranges learnt.
    pub fn of(inputs: &[&str], is_validated: bool) -> Self {
        let parse = |input: &&str| Table::parse(&tidy(input));
        let mut short: Vec<_> = inputs.iter().filter(|it| it.len() <= LONGEST_INPUT).collect();
        let step = short.len().div_ceil(MOST_INPUTS).max(1);
        let tables: Vec<_> = short.iter().copied().step_by(step).map(parse).collect();
        let has_enough = short.len() >= LEAST_INPUTS;
        let mut format = if has_enough { Self::of_counts(&tables) } else { Self::default() };
        if is_validated {
            return format;
        }
        short.sort_by_key(|input| input.len());
        let mut bytes = 0;
        short.retain(|input| {
            bytes += input.len();
            bytes <= SHORTEST_INPUTS
        });
        // Even one long input shows more than none.
        short.extend(inputs.iter().min_by_key(|it| it.len()).filter(|_| tables.is_empty()));
        for table in tables.into_iter().chain(short.into_iter().map(parse)) {
            format.ranges.learn(&table, &format.counts(&table, false));
            if has_enough {
                format.habits.push(format.habits_of(&table));
            }
        }
        format
    }

    fn of_counts(tables: &[Table]) -> Self {
        let mut votes = BTreeMap::<Position, Vec<Kinds>>::new();
        for table in tables {
            let counts = counts::find(table).into_iter().rev();
            let own: BTreeMap<_, _> = counts
                .filter_map(|count| Some((position(table, &count)?, kinds(&count.readings[0]))))
                .collect();
            own.into_iter()
                .for_each(|(position, kinds)| votes.entry(position).or_default().push(kinds));
        }
        votes.retain(|_, votes| 2 * votes.len() > tables.len());
        let commonest = |(position, votes): (Position, Vec<Kinds>)| {
            Some((
                position,
                *votes
                    .iter()
                    .max_by_key(|&one| votes.iter().filter(|&other| other == one).count())?,
            ))
        };
        Self { usual: Some(votes.into_iter().filter_map(commonest).collect()), ..Self::default() }
    }

    /// Whether `input` is like those that the format was learnt from.
    pub fn allows(&self, input: &str) -> bool {
        self.habits.is_empty() || self.habits_of(&Table::parse(&tidy(input))).keeps_to(&self.habits)
    }

    /// How far the numbers of `table` may be lowered. `counts` are those to cut it by.
    pub fn leeway(&self, table: &Table, counts: &[Count]) -> Leeway<'_> {
        self.ranges.leeway(table, counts)
    }

    fn habits_of(&self, table: &Table) -> Habits {
        let counts = self.sorted_counts(table).into_iter().filter(|(_, is_count)| *is_count);
        let counts: Vec<_> = counts.map(|(count, _)| count).collect();
        habits::of(table, &counts.iter().flat_map(|count| &count.readings[0]).collect::<Vec<_>>())
    }

    /// The counts in `table`, each with its usual reading first, and whether it is usually a count at all.
    fn sorted_counts(&self, table: &Table) -> Vec<(Count, bool)> {
        let sorted = |mut count: Count| {
            let usual = self.usual_kinds(table, &count);
            count.readings.sort_by_key(|reading| usual.flatten() != Some(kinds(reading)));
            (count, usual != Some(None))
        };
        counts::find(table).into_iter().map(sorted).collect()
    }

    /// `None` where that is not known, and `Some(None)` for what is usually no count.
    fn usual_kinds(&self, table: &Table, count: &Count) -> Option<Option<Kinds>> {
        Some(self.usual.as_ref()?.get(&position(table, count)?).copied())
    }

    /// The counts to cut by. Unless a validator will weed out the others, each has only its usual reading.
    pub fn counts(&self, table: &Table, is_validated: bool) -> Vec<Count> {
        let counts =
            self.sorted_counts(table).into_iter().filter(|(_, is_count)| is_validated || *is_count);
        let mut counts: Vec<_> = counts.map(|(count, _)| count).collect();
        for count in counts.iter_mut().filter(|_| !is_validated) {
            let usual = self.usual_kinds(table, count).flatten();
            count.readings.truncate(1);
            count.readings.retain(|reading| usual.is_none_or(|usual| usual == kinds(reading)));
        }
        counts
    }
}

fn position(table: &Table, count: &Count) -> Option<Position> {
    let (line, place) = count.at?;
    let is_own_list = matches!(count.readings[0][..], [Axis::Tokens(_, 1)]);
    Some((line == 0, (!is_own_list).then(|| table.width(line)), place))
}

fn kinds(reading: &[Axis]) -> Kinds {
    let mut kinds = Kinds::default();
    for axis in reading {
        kinds[match axis {
            Axis::Lines(_) => 0,
            Axis::Tokens(..) | Axis::Letters(_) => 1,
            Axis::Shares(_) => 2,
        }] += 1;
    }
    kinds
}
