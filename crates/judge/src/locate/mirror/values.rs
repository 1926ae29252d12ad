//! The numbers in a recorded value.

use crate::interface::Value;

/// The numbers in `value`, in order.
fn numbers(value: &Value, found: &mut Vec<i64>) {
    match value {
        Value::Number(number) => found.push(*number),
        Value::List(items) => items.iter().for_each(|item| numbers(item, found)),
        Value::Map(_) | Value::Other => {}
    }
}

/// The one with this index among them.
pub fn number(value: &Value, mut index: usize) -> Option<i64> {
    fn find(value: &Value, index: &mut usize) -> Option<i64> {
        match value {
            Value::Number(number) => {
                std::mem::replace(index, index.wrapping_sub(1)).eq(&0).then_some(*number)
            }
            Value::List(items) => items.iter().find_map(|item| find(item, index)),
            Value::Map(_) | Value::Other => None,
        }
    }
    find(value, &mut index)
}

/// The numbers of each entry of a list, or of a map; for a map from numbers, in the place of the key.
pub fn entries(value: &Value) -> Vec<Vec<i64>> {
    let flat = |parts: &[&Value]| {
        let mut found = Vec::new();
        parts.iter().for_each(|part| numbers(part, &mut found));
        found
    };
    match value {
        Value::List(items) => items.iter().map(|item| flat(&[item])).collect(),
        Value::Map(pairs) => {
            let mut found = Vec::new();
            for (key, item) in pairs {
                match *key {
                    Value::Number(key @ 0..=1000) => {
                        found.resize(found.len().max(key as usize + 1), Vec::new());
                        found[key as usize] = flat(&[item]);
                    }
                    _ => found.push(flat(&[key, item])),
                }
            }
            found
        }
        _ => Vec::new(),
    }
}

/// What a variable has been seen to hold: the most numbers in it, in an entry, and in a cell.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub whole: usize,
    pub entry: usize,
    pub cell: usize,
}

impl Shape {
    pub fn widen(&mut self, value: &Value) {
        let count = |value: &Value| {
            let mut found = Vec::new();
            numbers(value, &mut found);
            found.len()
        };
        self.whole = self.whole.max(count(value));
        self.entry = entries(value).iter().map(Vec::len).fold(self.entry, usize::max);
        if let Value::List(rows) = value {
            for row in rows {
                if let Value::List(cells) = row {
                    self.cell = cells.iter().map(count).fold(self.cell, usize::max);
                }
            }
        }
    }
}

/// [`entries`], without the work of listing those of a list.
pub enum Entries<'a> {
    List(&'a [Value]),
    Listed(Vec<Vec<i64>>),
}

impl<'a> Entries<'a> {
    pub fn of(value: &'a Value) -> Self {
        match value {
            Value::List(items) => Self::List(items),
            _ => Self::Listed(entries(value)),
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::List(items) => items.len(),
            Self::Listed(all) => all.len(),
        }
    }

    pub fn number(&self, entry: usize, index: usize) -> Option<i64> {
        match self {
            Self::List(items) => number(items.get(entry)?, index),
            Self::Listed(all) => all.get(entry)?.get(index).copied(),
        }
    }
}
