//! A solution's 2-D arrays as they change, whatever they mean.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use kit::{Grid, Spot, listed, text};

use super::step_over;
use crate::interface::{Look, LookRole, Snapshot, Value, Watch};
use crate::locate::survey::Sample;
use crate::report::Step;
use crate::tuning::{STEPPED_ARRAYS, STEPPED_SIDE, STEPPED_SNAPSHOTS};

/// Each new value of one array, after the index of the snapshot that has it.
type History = Vec<(usize, Arc<Grid<String>>)>;

pub struct Arrays {
    pub names: Vec<String>,
    histories: Vec<History>,
}

impl Arrays {
    /// At most `side` rows and columns of each are shown.
    pub fn of(snapshots: &[Snapshot], side: usize) -> Self {
        let mut all: BTreeMap<&str, Vec<(usize, &Arc<Value>)>> = BTreeMap::new();
        for (index, snapshot) in snapshots.iter().enumerate() {
            for (name, value) in snapshot.values.iter().filter(|(_, value)| is_array(value)) {
                let values = all.entry(name).or_default();
                if values.last().is_none_or(|(_, last)| !Arc::ptr_eq(last, value)) {
                    values.push((index, value));
                }
            }
        }
        let mut all = Vec::from_iter(all);
        all.sort_by_key(|(_, values)| Reverse(values.len()));
        all.truncate(STEPPED_ARRAYS);
        let (names, histories) =
            all.iter().map(|(name, values)| ((*name).to_owned(), history(values, side))).unzip();
        Self { names, histories }
    }

    /// Each as it was last seen in so many snapshots.
    pub fn after(&self, count: usize) -> Vec<Option<Arc<Grid<String>>>> {
        let last = |history: &History| {
            let known = history.partition_point(|&(index, _)| index < count);
            history[..known].last().map(|(_, grid)| grid.clone())
        };
        self.histories.iter().map(last).collect()
    }
}

/// The looks that are reached least often: those between phases, and not those inside one.
pub fn watch(sample: &Sample) -> Watch {
    let mut looks = Vec::from_iter(
        sample.looks.iter().chain(&sample.print_looks).map(|(&look, &count)| (count, look)),
    );
    looks.sort_unstable();
    let fitting = looks.into_iter().scan(STEPPED_SNAPSHOTS, |room, (count, look)| {
        *room = room.checked_sub(count)?;
        Some(look)
    });
    Watch {
        steps: sample.steps + u32::from(sample.has_ended),
        looks: fitting.collect(),
        length: STEPPED_SIDE,
        width: STEPPED_SIDE,
        with_prints: false,
    }
}

/// The arrays' names, a step for each snapshot at which one has changed or something was printed,
/// and how many snapshots those steps cover.
pub fn steps(snapshots: &[Snapshot], looks: &[Look]) -> (Vec<String>, Vec<Step>, usize) {
    let arrays = Arrays::of(snapshots, STEPPED_SIDE);
    let (mut steps, mut seen) = (Vec::new(), 0);
    for (index, snapshot) in snapshots.iter().enumerate() {
        let is_new = arrays.histories.iter().flatten().any(|&(at, _)| at == index);
        let Some(&Look { line, role, .. }) = looks.get(snapshot.look) else { continue };
        if is_new || !snapshot.prints.is_empty() {
            let when = match role {
                LookRole::Rounds => text!("At the loop on line {line}", "{line}번째 줄의 반복문"),
                LookRole::After { .. } | LookRole::AfterPrint => {
                    text!("After line {line}", "{line}번째 줄을 실행한 뒤")
                }
                LookRole::BeforeCrash => text!("Before line {line}", "{line}번째 줄을 실행하기 전"),
            };
            steps.push(Step {
                arrays: arrays.after(index + 1),
                ..step_over(when, &snapshots[seen..=index])
            });
            seen = index + 1;
        }
    }
    (arrays.names, steps, seen)
}

fn items(value: &Value) -> &[Value] {
    if let Value::List(items) = value { items } else { &[] }
}

fn is_array(value: &Value) -> bool {
    let mut cells = items(value).iter().flat_map(items);
    items(value).iter().any(|row| items(row).len() > 1) && cells.any(|cell| *cell != Value::Other)
}

/// A cell may hold a list, or an object.
fn written(cell: &Value) -> String {
    match cell {
        Value::Number(number) => number.to_string(),
        _ => listed(items(cell).iter().map(written), ","),
    }
}

fn history(values: &[(usize, &Arc<Value>)], side: usize) -> History {
    let (mut whole, mut used) = ([0, 0], [1, 1]);
    for (row, cells) in
        values.iter().flat_map(|(_, value)| items(value).iter().take(side).enumerate())
    {
        for (col, cell) in items(cells).iter().take(side).enumerate() {
            let grown = |size: [usize; 2]| [size[0].max(row + 1), size[1].max(col + 1)];
            whole = grown(whole);
            if !matches!(cell, Value::Number(0) | Value::Other)
                && written(cell).contains(|it| !"0,".contains(it))
            {
                used = grown(used);
            }
        }
    }
    // An array of a fixed size is far larger than the board, and the rest of it stays 0.
    let [rows, cols] = [0, 1].map(|axis| if whole[axis] < side { whole[axis] } else { used[axis] });
    let grid = |value: &Value| {
        let cell =
            |at: Spot| items(items(value).get(at.row as usize)?).get(at.col as usize).map(written);
        Arc::new(Grid::from_fn(rows, cols, |at| cell(at).unwrap_or_default()))
    };
    values.iter().map(|&(index, value)| (index, grid(value))).collect()
}
