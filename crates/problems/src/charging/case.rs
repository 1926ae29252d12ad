//! A legal walk, and how it is read and written.

use kit::input::{Error, ErrorKind, Format, Reader, write_line};
use kit::puzzle::{Layout, Part, Word};
use kit::{Heading, Spot, Text};

use super::declared::{CHARGERS, MOVE, POWER, RANGE, SECONDS, X, Y, say};

pub(super) const SIDE: usize = 10;
pub(super) const STARTS: [Spot; 2] = [Spot::at(0, 0), Spot::at(SIDE - 1, SIDE - 1)];
pub(super) const WALKERS: [char; 2] = ['A', 'B'];
/// By their numbers in the input.
pub(super) const MOVES: [Option<Heading>; 5] =
    [None, Some(Heading::Up), Some(Heading::Right), Some(Heading::Down), Some(Heading::Left)];

/// A charger. The input gives its column first, and counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Charger {
    /// From 0 to 9.
    pub row: usize,
    /// From 0 to 9.
    pub col: usize,
    /// How many steps away it still covers a walker, from 0 to 18.
    pub range: usize,
    /// What it gives in one moment, from 1 to 1,000,000.
    pub power: u32,
}

/// The moves of two walkers, who start in opposite corners of a 10 × 10 map and stay on it, and the
/// chargers on the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    /// Each walker's moves, as indices into [`MOVES`].
    pub(super) codes: [Vec<i8>; 2],
    pub(super) chargers: Vec<Charger>,
}

impl Walk {
    pub(super) fn seconds(&self) -> usize {
        self.codes[0].len()
    }

    /// The moves of A and of B in one second, counted from 0.
    pub(super) fn moves_in(&self, second: usize) -> [Option<Heading>; 2] {
        self.codes.each_ref().map(|codes| MOVES[codes[second] as usize])
    }
}

pub(super) fn code(step: Option<Heading>) -> i8 {
    MOVES.iter().take_while(|&&other| other != step).count() as i8
}

/// The index of the first of a walker's moves that leaves the map.
pub(super) fn first_stray(walker: usize, codes: &[i8]) -> Option<usize> {
    let Spot { mut row, mut col } = STARTS[walker];
    // By table, since a branch on a random move is mispredicted.
    codes.iter().position(|&code| {
        row += [0, -1, 0, 1, 0][code as usize];
        col += [0, 0, 1, 0, -1][code as usize];
        (row as u32).max(col as u32) >= SIDE as u32
    })
}

pub(super) fn leaves_map(walker: usize, index: usize) -> Error {
    let (name, second) = (WALKERS[walker], index + 1);
    let message = say::off_the_map(second, name);
    Error::new(ErrorKind::Inconsistent, message).with_hint(say::off_the_map_hint())
}

fn shared_square(x: i64, y: i64) -> Text {
    say::shared_square(x, y)
}

pub(super) const LAYOUT: Layout = Layout {
    board: Some(["10", "10"]),
    parts: &[
        Part::Line(&[Word::Number("seconds", SECONDS), Word::Number("chargers", CHARGERS)]),
        Part::List { count: "seconds", is_one_line: true, words: &[Word::Number("a", MOVE)] },
        Part::List { count: "seconds", is_one_line: true, words: &[Word::Number("b", MOVE)] },
        Part::List {
            count: "chargers",
            is_one_line: false,
            words: &[
                Word::Column(1),
                Word::Row(Text::new("charger", "충전기"), 1),
                Word::Number("range", RANGE),
                Word::Number("power", POWER),
            ],
        },
    ],
};

impl Format for Walk {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [seconds, count] = reader.line(&[SECONDS, CHARGERS], say::header)?;
        let mut walk = Walk { codes: Default::default(), chargers: Vec::new() };
        for (walker, (codes, name)) in walk.codes.iter_mut().zip(WALKERS).enumerate() {
            reader.row(seconds as usize, &MOVE, codes, || say::moves_line(name))?;
            if let Some(index) = first_stray(walker, codes) {
                return Err(reader.reject(index, leaves_map(walker, index)));
            }
        }
        for number in 1..=count {
            let what = || say::charger_line(number, count);
            let [x, y, range, power] = reader.line(&[X, Y, RANGE, POWER], what)?;
            let (row, col) = (y as usize - 1, x as usize - 1);
            if walk.chargers.iter().any(|other| (other.row, other.col) == (row, col)) {
                reader.breach(0, || shared_square(x, y));
            }
            if power % 2 == 1 {
                reader.breach(3, || say::odd_power(power));
            }
            walk.chargers.push(Charger { row, col, range: range as usize, power: power as u32 });
        }
        Ok(walk)
    }

    fn write(&self, out: &mut String) {
        write_line(out, [self.seconds() as i64, self.chargers.len() as i64]);
        self.codes.iter().for_each(|codes| write_line(out, codes.iter().copied()));
        for &Charger { row, col, range, power } in &self.chargers {
            write_line(out, [col as i64 + 1, row as i64 + 1, range as i64, power.into()]);
        }
    }
}
