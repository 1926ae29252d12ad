//! The values that a problem's inputs have in each place. Where there is no validator, a simpler
//! input stays within them: a column that is never 1 may well be forbidden to be.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::axis::Axis;
use super::counts::Count;
use super::table::{Place, Table, WIDEST_HEADER};

/// Lines beyond this many are taken to be more of the same.
const MOST_TOLD_APART: usize = 8;

/// What a line is for, in a way that is the same from input to input.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Role {
    is_in_case: bool,
    /// How many lines that no count announces there are, up to this one.
    headings: usize,
    /// The place of the count that announces it, and which of that count's axes it is on.
    owner: Option<(usize, usize)>,
    layout: Layout,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Layout {
    /// Each of this many columns means something else.
    Record(usize),
    /// The list with this index among those that share a length.
    List(usize),
    /// A length, and then its list.
    OwnList,
    Row,
}

#[derive(Default)]
pub struct Ranges(HashMap<(Role, usize), RangeInclusive<i128>>);

/// The [`Ranges`] of one input's numbers.
pub struct Leeway<'a> {
    ranges: Option<&'a Ranges>,
    roles: Vec<Role>,
}

impl Ranges {
    pub fn learn(&mut self, table: &Table, counts: &[Count]) {
        let roles = roles(table, counts);
        for place in table.places(0..table.lines.len()) {
            let Some(number) = table.number(place) else { continue };
            let range = self.0.entry(field(&roles, place)).or_insert(number..=number);
            *range = number.min(*range.start())..=number.max(*range.end());
        }
    }

    /// Where no input has been learnt from, anything goes.
    pub fn leeway(&self, table: &Table, counts: &[Count]) -> Leeway<'_> {
        let ranges = Some(self).filter(|_| !self.0.is_empty());
        Leeway { ranges, roles: ranges.map(|_| roles(table, counts)).unwrap_or_default() }
    }
}

impl Leeway<'_> {
    /// `None` where no input has had such a number, which then stays as it is.
    pub fn at(&self, place: Place) -> Option<RangeInclusive<i128>> {
        match self.ranges {
            Some(ranges) => ranges.0.get(&field(&self.roles, place)).cloned(),
            None => Some(i128::MIN..=i128::MAX),
        }
    }
}

fn field(roles: &[Role], (line, column): Place) -> (Role, usize) {
    let column = match roles[line].layout {
        Layout::Record(_) => column,
        Layout::OwnList => column.min(1),
        Layout::List(_) | Layout::Row => 0,
    };
    (roles[line], column)
}

fn roles(table: &Table, counts: &[Count]) -> Vec<Role> {
    let (mut cases, mut axes) = (&[][..], Vec::new());
    for (number, count) in counts.iter().enumerate() {
        // A count of one case may be read as that of a list too.
        let is_repeated = counts[..number].iter().any(|earlier| earlier.at == count.at);
        let reading = count.readings.first().filter(|_| !is_repeated);
        for (index, axis) in reading.into_iter().flatten().enumerate() {
            match axis {
                Axis::Lines(bounds) if axis.lines().len() >= bounds.len() => cases = bounds,
                _ => axes.push(((count.at.map_or(0, |(_, place)| place), index), axis)),
            }
        }
    }
    let mut headings = 0;
    let role = |line: usize| {
        if cases.binary_search(&line).is_ok() {
            headings = 0;
        }
        let own: Vec<_> = axes.iter().filter(|(_, axis)| axis.lines().contains(&line)).collect();
        let width = table.width(line);
        let rows = own.iter().filter(|(_, axis)| matches!(axis, Axis::Lines(_))).count();
        let layout = match own[..] {
            _ if own.iter().any(|(_, axis)| matches!(axis, Axis::Tokens(_, 1))) => Layout::OwnList,
            [(_, Axis::Tokens(lines, _)), ..] if rows == 0 => {
                Layout::List((line - lines.start).min(MOST_TOLD_APART))
            }
            [(_, Axis::Shares(_))] => Layout::Record(width),
            _ if rows == own.len() && width <= WIDEST_HEADER => Layout::Record(width),
            _ => Layout::Row,
        };
        headings = (headings + usize::from(own.is_empty())).min(MOST_TOLD_APART);
        let is_in_case = cases.first().is_some_and(|&first| first <= line);
        Role { is_in_case, headings, owner: own.first().map(|(owner, _)| *owner), layout }
    };
    (0..table.lines.len()).map(role).collect()
}
