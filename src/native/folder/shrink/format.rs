//! What a problem's inputs agree on. In one input, a count may equal the width of a record by chance.

use std::collections::BTreeMap;

use super::axis::Axis;
use super::counts::{self, Count};
use super::table::Table;

/// Fewer inputs than this say no more than the one in hand, and more add nothing.
const LEAST_INPUTS: usize = 3;
const MOST_INPUTS: usize = 60;
/// In bytes. Reading a longer input is not worth the wait.
const LONGEST_INPUT: usize = 200_000;

/// Where a count stands, in a way that is the same from input to input: whether on the first line,
/// the width of its line unless that is its own list, and its place.
type Position = (bool, Option<usize>, usize);
/// Whether a reading has rows, columns and shares.
type Kinds = [bool; 3];

/// What each count usually announces. `None` if there were too few inputs to tell.
#[derive(Default)]
pub struct Format(Option<BTreeMap<Position, Kinds>>);

impl Format {
    pub fn of(inputs: &[&str]) -> Self {
        let inputs: Vec<_> = inputs.iter().filter(|input| input.len() <= LONGEST_INPUT).collect();
        let (mut votes, mut voters) = (BTreeMap::<Position, Vec<Kinds>>::new(), 0);
        for input in inputs.iter().step_by(inputs.len().div_ceil(MOST_INPUTS).max(1)) {
            let table = Table::parse(input);
            let counts = counts::find(&table).into_iter().rev();
            let own: BTreeMap<_, _> = counts
                .filter_map(|count| Some((position(&table, &count)?, kinds(&count.readings[0]))))
                .collect();
            own.into_iter()
                .for_each(|(position, kinds)| votes.entry(position).or_default().push(kinds));
            voters += 1;
        }
        let usual = votes.into_iter().filter(|(_, votes)| 2 * votes.len() > voters).filter_map(
            |(position, votes)| {
                let commonest = votes
                    .iter()
                    .max_by_key(|&one| votes.iter().filter(|&other| other == one).count());
                Some((position, *commonest?))
            },
        );
        Self((voters >= LEAST_INPUTS).then(|| usual.collect()))
    }

    /// The counts in `table`, each with its usual reading first. Unless a validator will weed out
    /// the others, that is the only one.
    pub fn counts(&self, table: &Table, is_validated: bool) -> Vec<Count> {
        let mut counts = counts::find(table);
        counts.retain_mut(|count| {
            if let Some((usual, position)) = self.0.as_ref().zip(position(table, count)) {
                let is_usual = |reading: &Vec<Axis>| usual.get(&position) == Some(&kinds(reading));
                count.readings.sort_by_key(|reading| !is_usual(reading));
                count.readings.retain(|reading| is_validated || is_usual(reading));
                if !is_validated && !usual.contains_key(&position) {
                    return false;
                }
            }
            count.readings.truncate(if is_validated { usize::MAX } else { 1 });
            true
        });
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
        }] = true;
    }
    kinds
}
