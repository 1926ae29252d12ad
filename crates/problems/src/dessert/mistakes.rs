//! Known mistakes: each is the rules with a step misread.

use kit::puzzle::Mistake;
use kit::{Direction, Outcome, Rng, Spot, Vectors};

use super::case::KINDS;
use super::declared::{AsStated, Town, lessons};
use super::rules::{CLOCKWISE, Finding, Rules, outline};
use super::shapes::{drawn_from, varied};
use super::solve::longest_tour;

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::ZERO_WITHOUT_A_TOUR.made_by(&WithoutATour(0)),
    lessons::BACK_BEFORE_FIRST_STEP.made_by(&WithoutATour(1)),
    lessons::LINE_COUNTS_AS_TOUR.made_by(&LineIsATour),
    lessons::ANY_LOOP_COUNTS_AS_TOUR.made_by(&AnyLoopIsATour),
    lessons::SQUARES_ONLY.made_by(&SquaresOnly),
    lessons::FIRST_TOUR_PER_CORNER.made_by(&FirstTourPerCorner),
    lessons::START_DESSERT_NOT_MARKED.made_by(&StartNotEaten),
    lessons::LAST_SIDE_NOT_MARKED.made_by(&LastSideNotEaten),
    lessons::KINDS_SUMMED.made_by(&KindsSummed),
    lessons::TABLE_TOO_SHORT_FOR_100.made_by(&TableTooShort),
    lessons::BEST_NOT_RESET.made_by(&BestNotReset),
];

/// What the solution prints when no rectangle will do.
struct WithoutATour(i64);

impl Rules for WithoutATour {
    fn without_a_tour(&self) -> i64 {
        self.0
    }
}

/// A longer line than one step would eat its own desserts again on the way back.
struct LineIsATour;

impl Rules for LineIsATour {
    fn sides(&self, town: &Town, top: Spot) -> Vec<(i32, i32)> {
        let fits = town.kinds.contains(top.step(Direction::DownRight));
        AsStated.sides(town, top).into_iter().chain(fits.then_some((1, 0))).collect()
    }
}

struct AnyLoopIsATour;

impl Rules for AnyLoopIsATour {
    fn best(&self, town: &Town, _: &[&Town]) -> Finding {
        let mut search =
            Loops { town, path: Vec::new(), longest: Vec::new(), steps_left: Loops::MOST_STEPS };
        town.kinds.spots().for_each(|start| search.visit(start, 0));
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
        for direction in CLOCKWISE {
            self.visit(cafe.step(direction), eaten | 1 << kind);
        }
        self.path.pop();
    }
}

struct SquaresOnly;

impl Rules for SquaresOnly {
    fn sides(&self, town: &Town, top: Spot) -> Vec<(i32, i32)> {
        AsStated.sides(town, top).into_iter().filter(|(right, left)| right == left).collect()
    }
}

/// The search goes straight before it turns, and the tour that it closes first blocks the rest.
struct FirstTourPerCorner;

impl Rules for FirstTourPerCorner {
    fn sides(&self, town: &Town, top: Spot) -> Vec<(i32, i32)> {
        let is_valid =
            |&(right, left): &(i32, i32)| self.is_valid(town, &outline(top, right, left));
        AsStated.sides(town, top).into_iter().rfind(is_valid).into_iter().collect()
    }
}

struct StartNotEaten;

impl Rules for StartNotEaten {
    fn is_valid(&self, town: &Town, cafes: &[Spot]) -> bool {
        AsStated.is_valid(town, &cafes[1..])
    }
}

/// The tour starts at the left corner, and the way back from the bottom one is never marked.
struct LastSideNotEaten;

impl Rules for LastSideNotEaten {
    fn is_valid(&self, town: &Town, cafes: &[Spot]) -> bool {
        let bottom = cafes.len() / 2;
        let right = cafes.windows(2).take_while(|pair| pair[1].col > pair[0].col).count();
        let marked = [&cafes[..=bottom], &cafes[bottom + right..]].concat();
        let is_new =
            |&cafe: &Spot| marked.iter().all(|&other| town.kinds[other] != town.kinds[cafe]);
        AsStated.is_valid(town, &marked) && cafes[bottom + 1..bottom + right].iter().all(is_new)
    }
}

struct KindsSummed;

impl Rules for KindsSummed {
    fn score(&self, town: &Town, cafes: &[Spot]) -> i64 {
        cafes.iter().map(|&cafe| i64::from(town.kinds[cafe])).sum()
    }
}

struct TableTooShort;

impl Rules for TableTooShort {
    fn best(&self, town: &Town, earlier: &[&Town]) -> Finding {
        match town.kinds.entries().find(|&(_, kind)| kind as usize == KINDS) {
            Some((cafe, _)) => Finding { outcome: Outcome::Crash, tour: vec![cafe] },
            None => AsStated.best(town, earlier),
        }
    }
}

struct BestNotReset;

impl Rules for BestNotReset {
    fn best(&self, town: &Town, earlier: &[&Town]) -> Finding {
        let own = AsStated.best(town, &[]);
        let before = earlier
            .iter()
            .filter_map(|town| longest_tour(town, Vectors::detect()))
            .map(|tour| tour.cafes());
        match before.max().filter(|&cafes| cafes > own.tour.len()) {
            Some(cafes) => Finding { outcome: Outcome::Answer(cafes as i64), ..own },
            None => own,
        }
    }
}

pub fn turns_in_any_order(rng: &mut Rng) -> [Town; 2] {
    [drawn_from(rng, 10, 4), varied(rng, 10)]
}
