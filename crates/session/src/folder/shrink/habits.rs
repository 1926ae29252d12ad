//! What holds in every input of a problem. Where there is no validator, a simpler input must keep to it.

use std::collections::BTreeMap;

use super::axis::Axis;
use super::table::{Table, WIDEST_HEADER};

/// A column of the records of some width, or `None` for all the items of lists.
type Field = Option<(usize, usize)>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Habit {
    /// As an index, a field is never above the number at this place of the first line.
    AtMost(Field, usize),
    /// As a place away from the edge, it never reaches that number either.
    Below(Field, usize),
    /// The numbers at these places of the first line are in order, and with `true` never the same.
    Ordered(usize, usize, bool),
    /// As the ends of a range, a field is never above the next.
    InOrder(Field),
    /// As the ends of an edge, a field is never the same as the next.
    Apart(Field),
}

/// Those of one input.
pub struct Habits {
    /// Whether each that it could show holds.
    holding: BTreeMap<Habit, bool>,
    /// The lines that no count announces.
    spare_lines: usize,
}

impl Habits {
    /// Whether it does all that each of the `others` does.
    pub fn keeps_to(&self, others: &[Self]) -> bool {
        let is_kept_by_all = |habit| {
            let mut holding = others.iter().filter_map(|other| other.holding.get(habit)).peekable();
            holding.peek().is_some() && holding.all(|&holds| holds)
        };
        others.iter().any(|other| other.spare_lines >= self.spare_lines)
            && self.holding.iter().all(|(habit, &holds)| holds || !is_kept_by_all(habit))
    }
}

/// `axes` are what the counts of `table` announce.
pub fn of(table: &Table, axes: &[&Axis]) -> Habits {
    let (mut habits, mut spare) = (BTreeMap::new(), 0);
    let mut note = |habit, holds: bool| *habits.entry(habit).or_insert(true) &= holds;
    let header: Vec<_> = (0..WIDEST_HEADER).map_while(|place| table.number((0, place))).collect();
    // A first line that is itself a list has no such places.
    if axes.iter().all(|axis| !axis.lines().contains(&0)) {
        for (place, one) in header.iter().enumerate() {
            for (other_place, other) in header.iter().enumerate() {
                note(Habit::Ordered(place, other_place, false), one <= other);
                note(Habit::Ordered(place, other_place, true), one < other);
            }
        }
    }
    for line in 0..table.lines.len() {
        let own: Vec<_> = axes.iter().filter(|axis| axis.lines().contains(&line)).collect();
        spare += usize::from(own.is_empty());
        let width = table.width(line);
        let is_record =
            width <= WIDEST_HEADER && own.iter().all(|axis| matches!(axis, Axis::Lines(_)));
        for column in (0..width).filter(|_| !own.is_empty()) {
            let Some(number) = table.number((line, column)) else { continue };
            let field = is_record.then_some((width, column));
            for (place, &most) in header.iter().enumerate() {
                note(Habit::AtMost(field, place), number <= most);
                note(Habit::Below(field, place), number < most);
            }
            if let Some(next) = table.number((line, column + 1)) {
                note(Habit::InOrder(field), number <= next);
                note(Habit::Apart(field), number != next);
            }
        }
    }
    Habits { holding: habits, spare_lines: spare }
}
