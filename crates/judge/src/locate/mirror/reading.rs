//! The ways in which variables can hold a layer: as a grid, as a list of records, or as numbers.

use std::collections::{BTreeMap, BTreeSet};

use kit::scene::{Content, Timeline};
use kit::{Grid, Spot, are_partners};

use super::values::{Entries, Shape, number};
use crate::interface::{Snapshot, Value};

/// A record with more numbers than this is a row of a grid.
pub const MOST_FIELDS: usize = 8;
const AXES: [[&str; 2]; 7] =
    [["x", "y"], ["r", "c"], ["i", "j"], ["row", "col"], ["row", "column"], ["h", "w"], ["a", "b"]];
/// What people fill a cell with to say that something is there, or else that nothing is.
const TESTS: [Test; 8] = [
    Test::Above(0),
    Test::Above(-1),
    Test::Is(1),
    Test::Is(2),
    Test::Is(-1),
    Test::Is(9),
    Test::Below(0),
    Test::Is(3),
];
/// And what they say that a thing is out of the game or stunned with.
const FLAG_TESTS: [Test; 9] = [
    Test::Is(1),
    Test::Is(0),
    Test::Below(0),
    Test::Is(2),
    Test::Above(0),
    Test::Above(1),
    Test::Ahead(0),
    Test::Ahead(1),
    Test::Ahead(2),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Test {
    Above(i64),
    Below(i64),
    Is(i64),
    /// It is the number of a round, at least so far ahead of this one.
    Ahead(i64),
}

impl Test {
    fn holds(self, number: i64, round: usize) -> bool {
        match self {
            Self::Above(bound) => number > bound,
            Self::Below(bound) => number < bound,
            Self::Is(value) => number == value,
            Self::Ahead(rounds) => number >= round as i64 + rounds,
        }
    }
}

/// What turns a solution's number into the true one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Plus(i64),
    Negated,
}

impl Scale {
    pub const PLAIN: Self = Self::Plus(0);

    fn of(self, number: i64) -> i64 {
        match self {
            Self::Plus(step) => number.saturating_add(step),
            Self::Negated => number.saturating_neg(),
        }
    }
}

/// The n-th number in a variable, or in each of its entries.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field<'a> {
    pub variable: &'a str,
    index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form<'a> {
    /// `board[row][col]`. With a test it holds cells, not numbers.
    Grid(Field<'a>, Option<Test>),
    /// Entries that each have a row and a column.
    Entries {
        row: Field<'a>,
        col: Field<'a>,
        rest: Rest,
    },
    /// A number in each entry, from this entry on.
    Numbers(Field<'a>, usize),
    /// The same, put to a test.
    Flags(Field<'a>, usize, Test),
    Place(Field<'a>, Field<'a>),
    Number(Field<'a>),
}

/// What else is taken from entries, by the index of a field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rest {
    /// They are in order of number, from this entry on.
    Order(usize),
    Value(usize),
    /// Only those count that pass the test.
    Presence(Option<(usize, Test)>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading<'a> {
    pub form: Form<'a>,
    /// What the solution calls the first row and column.
    first: i64,
    pub scale: Scale,
}

/// Whether two names are those of a row and a column, such as `headX` and `headY`. Among all pairs
/// of variables, some would agree with a place by chance.
fn are_axes(one: &str, other: &str) -> bool {
    are_partners(one, other, &AXES)
}

impl<'a> Reading<'a> {
    /// Every way in which variables of these `shapes` could hold a layer of the same kind as `like`.
    pub fn all(like: &Content, shapes: &BTreeMap<&'a str, Shape>) -> Vec<Self> {
        let fields = |count: fn(&Shape) -> usize, most: usize| {
            let fitting = shapes.iter().filter(move |(_, shape)| count(shape) <= most);
            fitting.flat_map(move |(&variable, shape)| {
                (0..count(shape)).map(move |index| Field { variable, index })
            })
        };
        let of_cells = || fields(|shape| shape.cell.min(MOST_FIELDS), MOST_FIELDS);
        let of_entries = || fields(|shape| shape.entry, MOST_FIELDS);
        let of_whole = || fields(|shape| shape.whole, MOST_FIELDS);
        let grids = |tests: &'static [Test]| {
            of_cells()
                .flat_map(move |field| tests.iter().map(move |&test| Form::Grid(field, Some(test))))
        };
        // A row and a column stand side by side in a record, or are each a variable of their own.
        let pairs = |fields: Vec<Field<'a>>, count: fn(&Shape) -> usize| {
            let all = fields.iter().flat_map(|&row| fields.iter().map(move |&col| (row, col)));
            let go_together = |(row, col): &(Field, Field)| match row.variable == col.variable {
                true => row.index.abs_diff(col.index) == 1,
                false => {
                    [row, col].iter().all(|it| count(&shapes[it.variable]) == 1)
                        && are_axes(row.variable, col.variable)
                }
            };
            all.filter(go_together).collect::<Vec<_>>()
        };
        let records = |rests: fn(usize) -> Vec<Rest>| {
            let with_rests = |(row, col): (Field<'a>, Field<'a>)| {
                let count =
                    if row.variable == col.variable { shapes[row.variable].entry } else { 0 };
                rests(count).into_iter().map(move |rest| Form::Entries { row, col, rest })
            };
            pairs(of_entries().collect(), |shape| shape.entry)
                .into_iter()
                .flat_map(with_rests)
                .collect::<Vec<_>>()
        };
        let forms: Vec<_> = match like {
            Content::Board(_) => {
                let listed = records(|count| (0..count).map(Rest::Value).collect());
                of_cells().map(|field| Form::Grid(field, None)).chain(listed).collect()
            }
            Content::Cells(_) => {
                let listed = records(|count| {
                    let tests = (0..count).flat_map(|index| {
                        [Test::Above(0), Test::Is(0)].map(|test| Some((index, test)))
                    });
                    [None].into_iter().chain(tests).map(Rest::Presence).collect()
                });
                grids(&TESTS).chain(listed).collect()
            }
            Content::Places(_) => records(|_| vec![Rest::Order(0), Rest::Order(1)]),
            Content::Numbers(_) => of_entries()
                .flat_map(|field| [0, 1].map(|from| Form::Numbers(field, from)))
                .collect(),
            Content::Flags(_) => {
                let tested = |field| {
                    [0, 1]
                        .into_iter()
                        .flat_map(move |from| FLAG_TESTS.map(|test| Form::Flags(field, from, test)))
                };
                of_entries().flat_map(tested).collect()
            }
            Content::Place(_) => pairs(of_whole().collect(), |shape| shape.whole)
                .into_iter()
                .map(|(row, col)| Form::Place(row, col))
                .collect(),
            Content::Number(_) => of_whole().map(Form::Number).collect(),
        };
        let firsts: &[i64] =
            if matches!(like, Content::Numbers(_) | Content::Flags(_) | Content::Number(_)) {
                &[0]
            } else {
                &[0, 1]
            };
        let scales = |form: Form| -> &[Scale] {
            match form {
                Form::Grid(_, None) => &[Scale::PLAIN, Scale::Plus(1), Scale::Negated],
                Form::Entries { rest: Rest::Value(_), .. } => &[Scale::PLAIN, Scale::Plus(1)],
                Form::Numbers(..) | Form::Number(_) => {
                    &[Scale::PLAIN, Scale::Plus(1), Scale::Plus(-1)]
                }
                _ => &[Scale::PLAIN],
            }
        };
        let placed =
            forms.into_iter().flat_map(|form| firsts.iter().map(move |&first| (form, first)));
        placed
            .flat_map(|(form, first)| {
                scales(form).iter().map(move |&scale| Self { form, first, scale })
            })
            .collect()
    }

    /// Whether it takes every record for a piece on the board.
    pub fn counts_all(&self) -> bool {
        matches!(self.form, Form::Entries { rest: Rest::Presence(None), .. })
    }

    /// Whether what it holds depends on the round.
    pub fn is_timed(&self) -> bool {
        matches!(self.form, Form::Flags(.., Test::Ahead(_)))
    }

    /// The source's own names for it.
    pub fn variables(&self) -> Vec<&'a str> {
        let mut names = match self.form {
            Form::Grid(field, _)
            | Form::Numbers(field, _)
            | Form::Flags(field, ..)
            | Form::Number(field) => vec![field.variable],
            Form::Entries { row, col, .. } | Form::Place(row, col) => {
                vec![row.variable, col.variable]
            }
        };
        names.dedup();
        names
    }

    /// What the solution calls the first row and column, if it holds any.
    pub fn first(&self) -> Option<i64> {
        matches!(self.form, Form::Grid(..) | Form::Entries { .. } | Form::Place(..))
            .then_some(self.first)
    }

    /// What it holds in `snapshot`, in the form of the layer `like`. `None` if it is not there.
    pub fn read(
        &self,
        snapshot: &Snapshot,
        timeline: &Timeline,
        (like, round): (&Content, usize),
    ) -> Option<Content> {
        let scaled = |number: Option<i64>| number.map(|it| self.scale.of(it));
        let value = |field: Field| snapshot.values.get(field.variable).map(|value| &**value);
        let (stage, origin) = (&timeline.stage, timeline.origin);
        let spot = |row: i64, col: i64| {
            let line =
                |own: i64, origin: i32| (own.clamp(-9999, 9999) - self.first) as i32 + origin;
            Spot { row: line(row, origin.row), col: line(col, origin.col) }
        };
        let count = match like {
            Content::Places(things) => things.len(),
            Content::Numbers(things) => things.len(),
            Content::Flags(things) => things.len(),
            _ => 0,
        };
        Some(match self.form {
            Form::Grid(field, test) => {
                let Value::List(rows) = value(field)? else { return None };
                let cell = |at: Spot| {
                    let index = |line: i32, origin: i32| {
                        usize::try_from(i64::from(line - origin) + self.first).ok()
                    };
                    let Value::List(row) = rows.get(index(at.row, origin.row)?)? else {
                        return None;
                    };
                    Some(number(row.get(index(at.col, origin.col)?)?, field.index))
                };
                // Nearly every reading that is wrong is so in its size.
                cell(Spot::at(stage.rows - 1, stage.cols - 1))?;
                let grid = Grid::from_fn(stage.rows, stage.cols, |at| cell(at).flatten());
                match test {
                    Some(test) => Content::Cells(
                        grid.find(|cell| cell.is_some_and(|it| test.holds(it, round)))
                            .into_iter()
                            .collect(),
                    ),
                    None => Content::Board(grid.map(|cell| scaled(cell).or(Some(0)))),
                }
            }
            Form::Entries { row, col, rest } => {
                let (rows, cols) = (Entries::of(value(row)?), Entries::of(value(col)?));
                let place = |entry: usize| {
                    Some(spot(rows.number(entry, row.index)?, cols.number(entry, col.index)?))
                };
                let on_board = (0..rows.count()).filter_map(|entry| Some((place(entry)?, entry)));
                let on_board =
                    on_board.filter(|(at, _)| at.index(stage.rows, stage.cols).is_some());
                match rest {
                    Rest::Order(from) => Content::Places((from..from + count).map(place).collect()),
                    Rest::Value(index) => {
                        let mut board = Grid::filled(stage.rows, stage.cols, Some(0));
                        on_board.for_each(|(at, own)| {
                            board[at] = board[at].max(scaled(rows.number(own, index)))
                        });
                        Content::Board(board)
                    }
                    Rest::Presence(test) => {
                        let counts = |own: usize| {
                            test.is_none_or(|(index, test)| {
                                rows.number(own, index).is_some_and(|it| test.holds(it, round))
                            })
                        };
                        Content::Cells(
                            on_board
                                .filter(|&(_, own)| counts(own))
                                .map(|(at, _)| at)
                                .collect::<BTreeSet<_>>(),
                        )
                    }
                }
            }
            Form::Numbers(field, from) => {
                let all = Entries::of(value(field)?);
                Content::Numbers(
                    (from..from + count)
                        .map(|entry| scaled(all.number(entry, field.index)))
                        .collect(),
                )
            }
            Form::Flags(field, from, test) => {
                let all = Entries::of(value(field)?);
                let flags = (from..from + count)
                    .map(|entry| Some(Some(test.holds(all.number(entry, field.index)?, round))));
                Content::Flags(flags.collect::<Option<_>>()?)
            }
            Form::Place(row, col) => Content::Place(spot(
                number(value(row)?, row.index)?,
                number(value(col)?, col.index)?,
            )),
            Form::Number(field) => Content::Number(scaled(number(value(field)?, field.index))?),
        })
    }
}

/// Whether a number stands for the true one. Solutions let 0 sink below itself, or drop the thing.
pub fn is_number_right(truth: Option<i64>, seen: Option<i64>) -> bool {
    truth.is_none_or(|truth| seen.unwrap_or(0).max(0) == truth)
}

/// Whether nothing is left in it. Any empty variable agrees with that.
pub fn is_blank(truth: &Content) -> bool {
    match truth {
        Content::Board(board) => board.cells().iter().all(|cell| cell.unwrap_or(0) == 0),
        Content::Numbers(numbers) => numbers.iter().all(|number| number.unwrap_or(0) == 0),
        Content::Cells(cells) => cells.is_empty(),
        Content::Places(places) => places.iter().all(Option::is_none),
        _ => false,
    }
}

pub fn agrees(truth: &Content, seen: &Content) -> bool {
    let all_right = |truth: &[Option<i64>], seen: &[Option<i64>]| {
        truth.iter().zip(seen).all(|(&a, &b)| is_number_right(a, b))
    };
    match (truth, seen) {
        (Content::Board(truth), Content::Board(seen)) => all_right(truth.cells(), seen.cells()),
        (Content::Numbers(truth), Content::Numbers(seen)) => all_right(truth, seen),
        (Content::Places(truth), Content::Places(seen)) => {
            truth.iter().zip(seen).all(|(a, b)| a.is_none() || a == b)
        }
        (Content::Flags(truth), Content::Flags(seen)) => {
            truth.iter().zip(seen).all(|(a, b)| a.is_none() || a == b)
        }
        _ => truth == seen,
    }
}

#[cfg(test)]
mod tests {
    use super::are_axes;

    #[test]
    fn only_the_names_of_two_axes_make_a_place() {
        assert!(are_axes("y", "x") && are_axes("exitRow", "exitCol") && are_axes("sr", "sc"));
        assert!(!are_axes("d", "y") && !are_axes("nx", "y"));
    }
}
