//! The true state of a problem that has no rules here, taken from its correct solution.
//!
//! The rounds are those of its largest loop, and the phases are the larger statements in that. The
//! layers are the variables that it has before the first round, and that change.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use kit::scene::{Content, Layer, Moment, Round, Timeline};
use kit::{Grid, Spot, Text, text};

use super::reading::MOST_FIELDS;
use super::values::{Shape, entries, number};
use crate::interface::{LookRole, Probed, Recording, Result, Snapshot, Value, Watch};
use crate::locate::context::Context;
use crate::trial::{Input, map_all};
use crate::tuning::{
    MOST_ROUNDS, MOST_STEPS, REFERENCE_ITEMS, REFERENCE_LAYERS, REFERENCE_PHASES, WATCHED_ROUNDS,
};

/// A statement of fewer lines, with all that it calls, is part of a phase.
const LEAST_PHASE: usize = 6;

pub struct Reference<'a> {
    context: &'a Context<'a>,
    probed: Box<dyn Probed + 'a>,
    /// The look that sees the rounds, and then one after each phase.
    looks: Vec<usize>,
    layers: Vec<(String, Form)>,
}

/// `first` is the first row and column, or the first entry, that is in use.
#[derive(Clone, Copy)]
enum Form {
    Board {
        first: usize,
    },
    /// The cells of a board that has only ever changed to this value.
    Marks {
        first: usize,
        value: i64,
    },
    Numbers {
        first: usize,
        field: usize,
    },
    Number {
        field: usize,
    },
}

impl<'a> Reference<'a> {
    /// `None` if the correct solution plays no rounds on these `inputs`.
    pub fn learn(
        context: &'a Context<'a>,
        probed: Box<dyn Probed + 'a>,
        inputs: &[&Input],
    ) -> Result<Option<Self>> {
        let host = context.tester.host;
        let mut own = Self { context, probed, looks: Vec::new(), layers: Vec::new() };
        let counts = map_all(host, inputs, |input| own.counts(input))?;
        let mut looks: Vec<_> = own.probed.looks().iter().enumerate().collect();
        looks.sort_by_key(|(_, look)| Reverse(look.size));
        // The loop over cases has one round.
        let repeats = |look| {
            4 * counts.iter().filter(|it| it.get(look).is_some_and(|&it| it > 2)).count()
                > counts.len()
        };
        let Some(&(rounds, _)) =
            looks.iter().find(|(number, it)| it.role == LookRole::Rounds && repeats(number))
        else {
            return Ok(None);
        };
        let ends_phase = LookRole::After { rounds_of: Some(rounds) };
        looks.retain(|(_, look)| look.role == ends_phase && look.size >= LEAST_PHASE);
        let phases: Vec<_> =
            looks.iter().take(REFERENCE_PHASES).map(|&(number, _)| number).collect();

        own.looks = vec![rounds];
        let games = map_all(host, inputs, |input| own.snapshots(input, 4 * WATCHED_ROUNDS))?;
        own.looks.extend(phases);
        let names: BTreeSet<_> =
            games.iter().filter_map(|game| game.first()).flat_map(|it| it.values.keys()).collect();
        for name in names {
            let history = |game: &'_ Vec<Snapshot>| {
                game.iter().map_while(|it| it.values.get(name).cloned()).collect::<Vec<_>>()
            };
            let histories: Vec<_> = games.iter().map(history).collect();
            let changes =
                histories.iter().flat_map(|own| own.windows(2).map(|pair| [&*pair[0], &*pair[1]]));
            own.layers.extend(
                forms(&changes.collect::<Vec<_>>()).into_iter().map(|form| (name.clone(), form)),
            );
        }
        own.layers.sort_by_key(|(_, form)| {
            (matches!(form, Form::Number { .. }), matches!(form, Form::Numbers { .. }))
        });
        own.layers.truncate(REFERENCE_LAYERS);
        Ok(Some(own).filter(|own| !own.layers.is_empty()))
    }

    fn record(&self, input: &Input, looks: &[usize]) -> Result<Recording> {
        let [length, width] = REFERENCE_ITEMS;
        let watch =
            Watch { steps: MOST_STEPS, looks: looks.into(), length, width, with_prints: false };
        self.probed.record(&input.text, &watch, self.context.caps(MOST_STEPS))
    }

    fn counts(&self, input: &Input) -> Result<HashMap<usize, usize>> {
        Ok(self.record(input, &[])?.looks)
    }

    /// None if the game has more rounds than the `most`.
    fn snapshots(&self, input: &Input, most: usize) -> Result<Vec<Snapshot>> {
        if self.counts(input)?.get(&self.looks[0]).is_none_or(|&count| count > most + 1) {
            return Ok(Vec::new());
        }
        let recording = self.record(input, &self.looks)?;
        Ok(if recording.run.succeeded() { recording.snapshots } else { Vec::new() })
    }

    pub fn timeline(&self, input: &Input) -> Result<Option<Timeline>> {
        let snapshots = self.snapshots(input, MOST_ROUNDS)?;
        let values = |name: &str| {
            snapshots
                .iter()
                .map(|it| it.values.get(name).map(|it| &**it))
                .collect::<Option<Vec<_>>>()
        };
        let Some(histories) =
            self.layers.iter().map(|(name, _)| values(name)).collect::<Option<Vec<_>>>()
        else {
            return Ok(None);
        };
        // An array may be larger than the board, so only the part is used in which anything happens.
        let (mut size, mut origin, mut counts) = ([1, 1], None, Vec::new());
        for (&(_, form), history) in self.layers.iter().zip(&histories) {
            let changed: Vec<_> =
                history.windows(2).flat_map(|pair| changed([pair[0], pair[1]])).collect();
            let end = |axis: usize, first: usize| {
                changed
                    .iter()
                    .map(|(at, _)| (at[axis] + 1).saturating_sub(first))
                    .max()
                    .unwrap_or(0)
            };
            if let Form::Board { first } | Form::Marks { first, .. } = form {
                size = [0, 1].map(|axis| size[axis].max(end(axis, first)));
                origin.get_or_insert(first);
            }
            counts.push(if let Form::Numbers { first, .. } = form { end(0, first) } else { 0 });
        }
        let layers = |index: usize| {
            let each = self.layers.iter().zip(&histories).zip(&counts);
            let layer =
                |(((name, form), history), &count): ((&(String, Form), &Vec<&Value>), &usize)| {
                    Layer {
                        name: Text::each(|_| format!("`{name}`")),
                        each: text!("item", "항목"),
                        content: form.content(history[index], size, count),
                    }
                };
            each.map(layer).collect()
        };
        if snapshots.is_empty() {
            return Ok(None);
        }
        let (mut timeline, mut round) = (Timeline::new(size, Round::Loop, layers(0)), 1);
        timeline.stage.first = Spot::at(origin.unwrap_or(0), origin.unwrap_or(0));
        for (index, snapshot) in snapshots.iter().enumerate().skip(1) {
            let (ends_round, line) = (
                snapshot.look == self.looks[0],
                self.probed.looks().get(snapshot.look).map_or(0, |it| it.line),
            );
            let phase = match ends_round {
                true => Text::default(),
                false => text!(
                    "after line {line} of the correct solution",
                    "정답 코드의 {line}번째 줄을 실행한 뒤"
                ),
            };
            timeline.moments.push(Moment {
                round,
                phase,
                layers: layers(index),
                reasons: Vec::new(),
            });
            round += usize::from(ends_round);
        }
        Ok(Some(timeline))
    }
}

/// The entries that differ between two values, and where in each, with the new number.
fn changed([before, after]: [&Value; 2]) -> Vec<([usize; 2], i64)> {
    let (before, mut found) = (rows(before), Vec::new());
    for (row, cells) in rows(after).into_iter().enumerate() {
        let new = cells
            .into_iter()
            .enumerate()
            .filter(|&(col, own)| before.get(row).and_then(|it| it.get(col)) != Some(&own));
        found.extend(new.map(|(col, own)| ([row, col], own)));
    }
    found
}

/// The numbers of each entry. Where the entries are rows, a cell has one.
fn rows(value: &Value) -> Vec<Vec<i64>> {
    let cells = |row: &Value| match row {
        Value::List(cells) => cells.iter().map(|cell| number(cell, 0).unwrap_or(0)).collect(),
        other => Vec::from_iter(number(other, 0)),
    };
    if let Value::List(all) = value { all.iter().map(cells).collect() } else { entries(value) }
}

/// The layers that a variable holds, by its values before and after each of many rounds.
fn forms(rounds: &[[&Value; 2]]) -> Vec<Form> {
    let mut shape = Shape::default();
    rounds.iter().for_each(|[_, after]| shape.widen(after));
    if shape.whole <= 2 {
        // A loop's counter says nothing.
        let varies = |&field: &usize| {
            let step = |[before, after]: &[&Value; 2]| {
                number(after, field)?.checked_sub(number(before, field)?)
            };
            let steps: Vec<_> = rounds.iter().filter_map(step).collect();
            steps.iter().any(|&it| it > 0) && steps.iter().any(|it| !(0..=1).contains(it))
        };
        return (0..shape.whole).filter(varies).map(|field| Form::Number { field }).collect();
    }
    let changes: Vec<_> = rounds.iter().flat_map(|&pair| changed(pair)).collect();
    let lengths: BTreeSet<_> = rounds
        .iter()
        .flat_map(|[_, after]| rows(after))
        .map(|row| row.len())
        .filter(|&it| it > 0)
        .collect();
    let first = |axis: usize| usize::from(changes.iter().all(|(at, _)| at[axis] > 0));
    if lengths.len() == 1 && lengths.iter().all(|&length| length <= MOST_FIELDS) {
        let fields: BTreeSet<_> = changes.iter().map(|(at, _)| at[1]).collect();
        return fields.into_iter().map(|field| Form::Numbers { first: first(0), field }).collect();
    }
    let (first, values) =
        (first(0).min(first(1)), BTreeSet::from_iter(changes.iter().map(|it| it.1)));
    match Vec::from_iter(values)[..] {
        [] => Vec::new(),
        [value] => vec![Form::Marks { first, value }],
        _ => vec![Form::Board { first }],
    }
}

impl Form {
    fn content(self, value: &Value, [height, width]: [usize; 2], count: usize) -> Content {
        let rows = rows(value);
        let at = |row: usize, col: usize| rows.get(row)?.get(col).copied();
        let board = |first: usize| {
            Grid::from_fn(height, width, |it| at(it.row as usize + first, it.col as usize + first))
        };
        // Solutions differ in what they put for a thing that is gone.
        let settled = |number: Option<i64>| number.filter(|&it| it >= 0);
        match self {
            Self::Board { first } => Content::Board(board(first).map(settled)),
            Self::Marks { first, value } => {
                Content::Cells(board(first).find(|&it| it == Some(value)).into_iter().collect())
            }
            Self::Numbers { first, field } => Content::Numbers(
                (first..first + count).map(|row| settled(at(row, field))).collect(),
            ),
            Self::Number { field } => Content::Number(number(value, field).unwrap_or(0)),
        }
    }
}
