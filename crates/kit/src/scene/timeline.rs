//! The true state of a game after each phase, as a few named layers. The judge looks for variables
//! of a solution that mirror them.

use std::collections::BTreeSet;

use super::stage::Stage;
use crate::base::{Grid, Spot, Text, text};

/// Part of the state, in a form that solutions tend to keep.
#[derive(Clone, Debug)]
pub struct Layer {
    /// What it holds, as a noun: "the dust".
    pub name: Text,
    /// What its things are called before their numbers, if they have any: "Santa".
    pub each: Text,
    /// Its values.
    pub content: Content,
}

/// `None` stands for a value in which right solutions differ, such as the place of one who has left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A number in each cell, 0 for nothing.
    Board(Grid<Option<i64>>),
    /// The cells that hold something.
    Cells(BTreeSet<Spot>),
    /// Where each thing is, by its number from 1.
    Places(Vec<Option<Spot>>),
    /// A figure for each thing, by its number from 1.
    Numbers(Vec<Option<i64>>),
    /// Whether each thing, by its number from 1, is among those that the layer names.
    Flags(Vec<Option<bool>>),
    /// Where one thing is.
    Place(Spot),
    /// One figure.
    Number(i64),
}

impl Content {
    /// How many cells or things it has.
    pub(crate) fn size(&self) -> usize {
        match self {
            Self::Board(numbers) => numbers.cells().len(),
            Self::Cells(cells) => cells.len(),
            Self::Places(places) => places.len(),
            Self::Numbers(numbers) => numbers.len(),
            Self::Flags(flags) => flags.len(),
            Self::Place(_) | Self::Number(_) => 1,
        }
    }
}

impl Layer {
    fn new(name: Text, content: Content) -> Self {
        Self { name, each: Text::default(), content }
    }

    /// See [`Content::Board`]. Nothing is said of the `unsettled` cells.
    pub fn board<T: Clone + Into<i64>>(
        name: Text,
        board: &Grid<T>,
        unsettled: impl IntoIterator<Item = Spot>,
    ) -> Self {
        Self::new(name, Content::Board(board.map(|cell| Some(cell.into())).with(unsettled, None)))
    }

    /// See [`Content::Cells`].
    pub fn cells(name: Text, cells: impl IntoIterator<Item = Spot>) -> Self {
        Self::new(name, Content::Cells(cells.into_iter().collect()))
    }

    /// See [`Content::Places`].
    pub fn places(name: Text, each: Text, places: impl IntoIterator<Item = Option<Spot>>) -> Self {
        Self { name, each, content: Content::Places(places.into_iter().collect()) }
    }

    /// See [`Content::Numbers`].
    pub fn numbers(
        name: Text,
        each: Text,
        numbers: impl IntoIterator<Item = Option<usize>>,
    ) -> Self {
        let numbers = numbers.into_iter().map(|number| Some(number? as i64));
        Self { name, each, content: Content::Numbers(numbers.collect()) }
    }

    /// See [`Content::Flags`].
    pub fn flags(
        name: Text,
        each: Text,
        flags: impl IntoIterator<Item: Into<Option<bool>>>,
    ) -> Self {
        Self { name, each, content: Content::Flags(flags.into_iter().map(Into::into).collect()) }
    }

    /// See [`Content::Place`].
    pub fn place(name: Text, at: Spot) -> Self {
        Self::new(name, Content::Place(at))
    }

    /// See [`Content::Number`].
    pub fn number(name: Text, number: impl TryInto<i64>) -> Self {
        Self::new(name, Content::Number(number.try_into().unwrap_or(i64::MAX)))
    }
}

/// What a game's rounds are counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the words themselves")]
pub enum Round {
    Second,
    Hour,
    Day,
    Year,
    Turn,
    Order,
    Meal,
    Collision,
    /// The statement calls them rounds too.
    Named,
    /// Those of a loop, in a game whose rules are not known.
    Loop,
    /// Only the end of the game is stated.
    Whole,
}

/// The state at the end of one phase of one round.
#[derive(Clone, Debug)]
pub struct Moment {
    /// From 1; 0 for the start.
    pub round: usize,
    /// It is worded to follow the round: "after the wind". Empty where a round has only one.
    pub phase: Text,
    /// The same layers, in the same order, at every moment.
    pub layers: Vec<Layer>,
    /// Why the choices since the moment before fell as they did, a sentence for each tie.
    pub reasons: Vec<Text>,
}

/// The moments of one game.
#[derive(Clone, Debug)]
pub struct Timeline {
    /// The board.
    pub stage: Stage,
    /// The cell of the board that a solution counts from, if that is not the top left one.
    pub origin: Spot,
    /// The first is the start.
    pub moments: Vec<Moment>,
    round: Round,
}

impl Timeline {
    /// For a game on a board of this size, whose state at the `start` is given.
    pub fn new([rows, cols]: [usize; 2], round: Round, start: Vec<Layer>) -> Self {
        let moments =
            vec![Moment { round: 0, phase: Text::default(), layers: start, reasons: Vec::new() }];
        Self {
            stage: Stage::new(rows, cols, Text::default()),
            origin: Spot::at(0, 0),
            moments,
            round,
        }
    }

    /// Adds the state after the next round's `phase`.
    pub fn note(&mut self, phase: Text, layers: Vec<Layer>) {
        let last = self.moments[1..].iter().rfind(|moment| moment.phase == phase);
        let round = last.map_or(1, |last| last.round + 1);
        self.moments.push(Moment { round, phase, layers, reasons: Vec::new() });
    }

    /// The number of rounds.
    pub fn rounds(&self) -> usize {
        self.moments.iter().map(|moment| moment.round).max().unwrap_or(0)
    }

    /// A moment in words: "Second 3, after the wind".
    pub fn when(&self, Moment { round: number, phase, .. }: &Moment) -> Text {
        let round = match self.round {
            _ if *number == 0 => text!("At the start", "처음"),
            Round::Second => text!("Second {number}", "{number}초"),
            Round::Hour => text!("Hour {number}", "{number}시간째"),
            Round::Day => text!("Day {number}", "{number}일째"),
            Round::Year => text!("Year {number}", "{number}년째"),
            Round::Turn => text!("Turn {number}", "{number}번째 턴"),
            Round::Order => text!("Order {number}", "{number}번째 명령"),
            Round::Meal => text!("Meal {number}", "{number}번째 먹이"),
            Round::Collision => text!("Collision {number}", "{number}번째 충돌"),
            Round::Named => text!("Round {number}", "{number}라운드"),
            Round::Loop => text!("Round {number}", "{number}번째 반복"),
            Round::Whole => text!("At the end", "끝난 뒤"),
        };
        if *phase == Text::default() {
            round
        } else {
            text!("{round}, {phase}", "{round}, {phase}"; round, phase)
        }
    }
}
