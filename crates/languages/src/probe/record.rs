//! Reading what a runtime has recorded. The solution could have written anything there.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;
use std::sync::Arc;

use judge::{Recording, Run, Snapshot, Value};
use serde_json::Value as Json;

use super::LOOK_MARK;

/// The steps that a run took, if it got to say so.
pub fn steps(record: &str) -> Option<u32> {
    record.lines().next_back()?.strip_prefix("steps ")?.parse().ok()
}

/// `statements` has the lines of each.
pub fn read(run: Run, record: &str, statements: &[RangeInclusive<usize>]) -> Recording {
    let (mut lines, mut ran) = (BTreeSet::new(), Vec::new());
    let (mut snapshots, mut looks) = (Vec::<Snapshot>::new(), HashMap::new());
    // Most values are the same from one look to the next.
    let mut values: HashMap<&str, Arc<Value>> = HashMap::new();
    for (word, rest) in record.lines().filter_map(|line| line.split_once(' ')) {
        let mut numbers = rest.split(' ').map_while(|number| number.parse::<usize>().ok());
        match (word, word.strip_prefix('='), snapshots.last_mut()) {
            ("ran", ..) => {
                ran = numbers
                    .filter_map(|number| statements.get(number))
                    .cloned()
                    .flatten()
                    .collect();
                lines.extend(&ran);
            }
            ("look", ..) => snapshots.extend(numbers.next().map(|look| Snapshot {
                look,
                lines: std::mem::take(&mut ran),
                ..Snapshot::default()
            })),
            ("count", ..) => looks.extend(numbers.next().zip(numbers.next())),
            (_, Some(name), Some(snapshot)) => {
                let parse = || {
                    Arc::new(serde_json::from_str(rest).map_or(Value::Other, |json| value(&json)))
                };
                snapshot
                    .values
                    .insert(name.into(), values.entry(rest).or_insert_with(parse).clone());
            }
            _ => {}
        }
    }
    let rest = Snapshot { lines: ran, ..Snapshot::default() };
    Recording { run, steps: steps(record), lines, looks, snapshots, rest }
}

/// Gives each snapshot what was printed before its look's mark.
pub fn share_out_prints(Recording { run, snapshots, rest, .. }: &mut Recording) {
    for stream in [&run.errors, &run.output] {
        for (index, part) in stream.split(LOOK_MARK).enumerate() {
            snapshots.get_mut(index).unwrap_or(rest).prints += part;
        }
    }
}

fn value(json: &Json) -> Value {
    match json {
        Json::Number(number) => number.as_i64().map_or(Value::Other, Value::Number),
        Json::Array(items) => Value::List(items.iter().map(value).collect()),
        Json::Object(_) => {
            let pairs = json["pairs"].as_array().into_iter().flatten();
            Value::Map(pairs.map(|pair| (value(&pair[0]), value(&pair[1]))).collect())
        }
        _ => Value::Other,
    }
}
