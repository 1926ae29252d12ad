//! The plain rules, each with one step as a wrong solution has it.

use super::super::case::{KINDS, Town};
use super::super::rules::{AsStated, DIAGONALS, Finding, Rules, outline};
use crate::base::{Outcome, Spot};

/// What the solution prints when no rectangle will do.
pub struct WithoutATour(pub i64);

impl Rules for WithoutATour {
    fn without_a_tour(&self) -> i64 {
        self.0
    }
}

/// A longer line than one step would eat its own desserts again on the way back.
pub struct LineIsATour;

impl Rules for LineIsATour {
    fn sides(&self, town: &Town, top: Spot) -> Vec<(i32, i32)> {
        let fits = town.kinds.at(Spot { row: top.row + 1, col: top.col + 1 }).is_some();
        AsStated.sides(town, top).into_iter().chain(fits.then_some((1, 0))).collect()
    }
}

pub struct SquaresOnly;

impl Rules for SquaresOnly {
    fn sides(&self, town: &Town, top: Spot) -> Vec<(i32, i32)> {
        AsStated.sides(town, top).into_iter().filter(|(right, left)| right == left).collect()
    }
}

/// The search goes straight before it turns, and the tour that it closes first blocks the rest.
pub struct FirstTourPerCorner;

impl Rules for FirstTourPerCorner {
    fn sides(&self, town: &Town, top: Spot) -> Vec<(i32, i32)> {
        let is_valid =
            |&(right, left): &(i32, i32)| self.is_valid(town, &outline(top, right, left));
        AsStated.sides(town, top).into_iter().rfind(is_valid).into_iter().collect()
    }
}

pub struct StartNotEaten;

impl Rules for StartNotEaten {
    fn is_valid(&self, town: &Town, cafes: &[Spot]) -> bool {
        AsStated.is_valid(town, &cafes[1..])
    }
}

/// The tour starts at the left corner, and the way back from the bottom one is never marked.
pub struct LastSideNotEaten;

impl Rules for LastSideNotEaten {
    fn is_valid(&self, town: &Town, cafes: &[Spot]) -> bool {
        let bottom = cafes.len() / 2;
        let right = cafes.windows(2).take_while(|pair| pair[1].col > pair[0].col).count();
        let marked = [&cafes[..=bottom], &cafes[bottom + right..]].concat();
        let is_new =
            |&cafe: &Spot| marked.iter().all(|&other| town.kinds.at(other) != town.kinds.at(cafe));
        AsStated.is_valid(town, &marked) && cafes[bottom + 1..bottom + right].iter().all(is_new)
    }
}

pub struct KindsSummed;

impl Rules for KindsSummed {
    fn score(&self, town: &Town, cafes: &[Spot]) -> i64 {
        cafes.iter().filter_map(|&cafe| town.kinds.at(cafe)).map(i64::from).sum()
    }
}

pub struct TableTooShort;

impl Rules for TableTooShort {
    fn best(&self, town: &Town, earlier: &[&Town]) -> Finding {
        match town.kinds.entries().find(|&(_, kind)| kind as usize == KINDS) {
            Some((cafe, _)) => Finding { outcome: Outcome::Crash, tour: vec![cafe] },
            None => AsStated.best(town, earlier),
        }
    }
}

pub struct BestNotReset;

impl Rules for BestNotReset {
    fn best(&self, town: &Town, earlier: &[&Town]) -> Finding {
        let own = AsStated.best(town, &[]);
        let before =
            earlier.iter().filter_map(|town| super::super::solve(town)).map(|tour| tour.cafes());
        match before.max().filter(|&cafes| cafes > own.tour.len()) {
            Some(cafes) => Finding { outcome: Outcome::Answer(cafes as i64), ..own },
            None => own,
        }
    }
}

pub struct AnyLoopIsATour;

impl Rules for AnyLoopIsATour {
    fn best(&self, town: &Town, _: &[&Town]) -> Finding {
        let mut search =
            Loops { town, path: Vec::new(), longest: Vec::new(), steps_left: Loops::MOST_STEPS };
        Spot::all(town.side(), town.side()).for_each(|start| search.visit(start, 0));
        let outcome = match search.longest.len() {
            _ if search.steps_left == 0 => Outcome::Endless,
            0 => Outcome::Answer(-1),
            cafes => Outcome::Answer(cafes as i64),
        };
        Finding { outcome, tour: search.longest }
    }
}

/// A search of all closed paths, each from its first cafe in reading order.
struct Loops<'a> {
    town: &'a Town,
    path: Vec<Spot>,
    longest: Vec<Spot>,
    steps_left: usize,
}

impl Loops<'_> {
    /// The search is exponential. One that takes more steps is taken to run out of time.
    const MOST_STEPS: usize = 1_000_000;

    fn visit(&mut self, cafe: Spot, eaten: u128) {
        let start = self.path.first().copied().unwrap_or(cafe);
        if cafe == start && self.path.len() >= 4 && self.path.len() > self.longest.len() {
            self.longest.clone_from(&self.path);
        }
        let Some(kind) = self.town.kinds.at(cafe) else { return };
        if cafe < start || eaten >> kind & 1 == 1 || self.steps_left == 0 {
            return;
        }
        self.steps_left -= 1;
        self.path.push(cafe);
        for (down, across) in DIAGONALS {
            self.visit(Spot { row: cafe.row + down, col: cafe.col + across }, eaten | 1 << kind);
        }
        self.path.pop();
    }
}
