//! Lowering numbers towards 0, and making letters plain.

use std::collections::BTreeMap;
use std::iter::successors;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Rewrite;
use super::axis::Axis;
use super::counts::Count;
use super::ranges::Leeway;
use super::table::{Place, Table, runs};

/// In a wider block, a column is no field of a record.
const WIDEST_RECORD: usize = 8;
/// The lowest numbers that are tried as gaps to close.
const MOST_GAPS: usize = 16;

/// Numbers that mean the same kind of thing, and so are lowered together.
struct Field {
    numbers: Vec<(Place, i128)>,
    /// What they are set to. Without a validator it is a value that they are likely to allow.
    floors: Vec<i128>,
    range: RangeInclusive<i128>,
}

pub fn all(
    table: &Arc<Table>,
    counts: &[Count],
    leeway: &Leeway,
    is_validated: bool,
) -> impl Iterator<Item = Rewrite> + use<> {
    let axes: Vec<_> = counts.iter().filter_map(|count| count.readings.first()).flatten().collect();
    let is_lettered = |line: usize| {
        axes.iter().any(|axis| matches!(axis, Axis::Letters(lines) if lines.contains(&line)))
    };
    let is_share = |line: usize| {
        axes.iter().any(|axis| matches!(axis, Axis::Shares((own, _)) if *own == line))
    };
    let is_count = |place: Place| counts.iter().any(|count| count.at == Some(place));
    let is_grid = |line: usize| {
        axes.iter().any(|axis| matches!(axis, Axis::Tokens(lines, _) if lines.contains(&line)))
    };

    // By the width of their line, their column if the line is a record, and their range.
    let mut fields: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let mut letters = Vec::new();
    for place @ (line, column) in table.places(0..table.lines.len()) {
        let width = table.width(line);
        match table.number(place).filter(|_| !is_lettered(line)) {
            // With a validator, a number that only looked like a count gets its chance too.
            Some(_) if !is_validated && (is_count(place) || is_share(line)) => {}
            Some(number) => {
                let column = (width <= WIDEST_RECORD && !is_grid(line)).then_some(column);
                let Some(range) = leeway.at(place) else { continue };
                let key = ((line == 0, width, column), range.into_inner());
                fields.entry(key).or_default().push((place, number));
            }
            None if is_validated || is_lettered(line) => letters.push(place),
            None => {}
        }
    }
    let field = |(least, most), numbers: Vec<(Place, i128)>| {
        let has_zero = least == 0 || numbers.iter().any(|&(_, number)| number == 0);
        let floor = i128::from(!has_zero).clamp(least, most);
        let floors = if is_validated { vec![0, 1] } else { vec![floor] };
        Arc::new(Field { numbers, floors, range: least..=most })
    };
    let fields: Vec<_> =
        fields.into_iter().map(|((_, range), numbers)| field(range, numbers)).collect();
    let gaps = if is_validated { without_gaps(table, &fields, is_count) } else { Vec::new() };
    let [for_runs, for_each] = [(); 2].map(|()| (Arc::clone(table), fields.clone().into_iter()));
    let together = for_runs.1.flat_map(move |field| in_runs(&for_runs.0, field));
    let alone = for_each.1.flat_map(move |field| one_by_one(&for_each.0, field));
    together.chain(plainer_letters(table, letters)).chain(gaps).chain(alone)
}

fn is_lower(new: i128, old: i128) -> bool {
    (new.unsigned_abs(), new < 0) < (old.unsigned_abs(), old < 0)
}

/// A field halved, and runs of it set to a floor.
fn in_runs(table: &Arc<Table>, field: Arc<Field>) -> impl Iterator<Item = Rewrite> + use<> {
    let (table, count, least) = (Arc::clone(table), field.numbers.len(), field.floors[0]);
    let floors = field.floors.clone();
    let floored = runs(count).flat_map(move |run| {
        floors.clone().into_iter().map(move |floor| (run.clone(), Some(floor)))
    });
    let mut changes = floored.filter(|(run, _)| run.len() > 1);
    let whole: Vec<_> = changes
        .by_ref()
        .take(field.floors.len())
        .chain((count > 1).then_some((0..count, None)))
        .collect();
    whole.into_iter().chain(changes).filter_map(move |(run, floor)| {
        let range = field.range.clone();
        let new = move |old: i128| {
            Some(floor.unwrap_or(old - old / 2))
                .filter(|&new| is_lower(new, old) && (new != 0 || least == 0))
                .filter(|new| range.contains(new))
        };
        field.numbers[run.clone()].iter().find_map(|&(_, old)| new(old))?;
        let field = Arc::clone(&field);
        Some(table.rewrite(move |table| {
            for &(place, old) in &field.numbers[run] {
                new(old).into_iter().for_each(|new| table.set(place, new));
            }
        }))
    })
}

/// Each number at a floor, and then less and less far below itself.
fn one_by_one(table: &Arc<Table>, field: Arc<Field>) -> impl Iterator<Item = Rewrite> + use<> {
    let table = Arc::clone(table);
    (0..field.numbers.len()).flat_map(move |index| {
        let ((place, old), table) = (field.numbers[index], Arc::clone(&table));
        let steps = successors(Some(old / 2), |step| Some(step / 2)).take_while(|&step| step != 0);
        let mut lower: Vec<_> =
            field.floors.iter().copied().chain(steps.map(|step| old - step)).collect();
        lower.dedup();
        lower.retain(|&new| is_lower(new, old) && field.range.contains(&new));
        lower.into_iter().map(move |new| table.rewrite(move |table| table.set(place, new)))
    })
}

/// Every number above one that is unused, less by one. That keeps what refers to what, as in a graph.
fn without_gaps(
    table: &Arc<Table>,
    fields: &[Arc<Field>],
    is_count: impl Fn(Place) -> bool,
) -> Vec<Rewrite> {
    let numbers: Arc<[_]> = fields
        .iter()
        .flat_map(|field| &field.numbers)
        .copied()
        .filter(|&(place, _)| !is_count(place))
        .collect();
    let is_gap = |&gap: &i128| {
        numbers.iter().all(|&(_, number)| number != gap)
            && numbers.iter().filter(|&&(_, number)| number > gap).count() > 1
    };
    let closed = |gap| {
        let numbers = Arc::clone(&numbers);
        table.rewrite(move |table| {
            numbers
                .iter()
                .filter(|&&(_, number)| number > gap)
                .for_each(|&(place, number)| table.set(place, number - 1));
        })
    };
    (1..=MOST_GAPS as i128).filter(is_gap).map(closed).collect()
}

/// Runs of the letters of `words`, each made the plainest letter that those have.
fn plainer_letters(table: &Arc<Table>, words: Vec<Place>) -> impl Iterator<Item = Rewrite> + use<> {
    let table = Arc::clone(table);
    let letters: Arc<[char]> =
        words.iter().flat_map(|&(line, place)| table.lines[line][place].chars()).collect();
    let plainest = letters
        .iter()
        .copied()
        .min_by_key(|&letter| (letter != '.', !letter.is_alphanumeric(), letter));
    let words: Arc<[Place]> = words.into();
    runs(letters.len()).filter_map(move |run| {
        let plainest = plainest
            .filter(|plainest| letters[run.clone()].iter().any(|letter| letter != plainest))?;
        let words = Arc::clone(&words);
        Some(table.rewrite(move |table| {
            let mut indices = 0..;
            for &(line, place) in words.iter() {
                let word = &mut table.lines[line][place];
                *word = word
                    .chars()
                    .zip(&mut indices)
                    .map(|(old, index)| if run.contains(&index) { plainest } else { old })
                    .collect();
            }
        }))
    })
}
