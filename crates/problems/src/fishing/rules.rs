//! The statement, step by step: each second the angler catches, then sharks swim, then they eat.
//!
//! Each step is a method, so that a mistake can replace one and keep the rest.

use std::collections::HashMap;

use kit::puzzle::Watch;
use kit::{Heading, Outcome, Spot};

use super::case::Pond;

/// A living shark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swimmer {
    /// Its index in the input.
    pub id: usize,
    pub at: Spot,
    pub heading: Heading,
    pub speed: u32,
    pub size: u32,
}

/// The pond as it is now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Water {
    pub rows: usize,
    pub cols: usize,
    /// The angler's column.
    pub angler: i32,
    pub sharks: Vec<Swimmer>,
    /// The sizes caught so far, added up.
    pub total: i64,
    /// What each second with a catch has added to the total.
    pub catches: Vec<i64>,
}

impl Water {
    pub fn new(pond: &Pond) -> Self {
        let sharks = pond.sharks().enumerate().map(|(id, shark)| Swimmer {
            id,
            at: Spot::at(shark.row, shark.col),
            heading: shark.heading,
            speed: shark.speed,
            size: shark.size,
        });
        Self {
            rows: pond.rows(),
            cols: pond.cols(),
            angler: 0,
            sharks: sharks.collect(),
            total: 0,
            catches: Vec::new(),
        }
    }

    /// Adds a second's catch.
    pub fn land(&mut self, size: i64) {
        self.total += size;
        self.catches.extend((size != 0).then_some(size));
    }

    pub fn holds(&self, spot: Spot) -> bool {
        spot.index(self.rows, self.cols).is_some()
    }

    /// The number of cells along `heading`.
    pub fn length(&self, heading: Heading) -> usize {
        if heading.is_vertical() { self.rows } else { self.cols }
    }
}

/// The three parts of a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Catch,
    Swim,
    Eat,
}

#[derive(Clone, Copy)]
pub enum Event {
    Started,
    Took(Step),
    Ended,
}

pub trait Rules: Sync {
    /// The answer: the total caught once the angler has stood at every column.
    fn fish(&self, water: &mut Water, watch: Watch<Water, Step>) -> Outcome<i64> {
        for col in 0..water.cols {
            water.angler = col as i32;
            for step in self.order() {
                match step {
                    Step::Catch => self.catch(water),
                    Step::Swim => self.swim(water),
                    Step::Eat => self.eat(water),
                }
                watch(water, step);
            }
        }
        Outcome::Answer(water.total)
    }

    fn order(&self) -> [Step; 3] {
        [Step::Catch, Step::Swim, Step::Eat]
    }

    /// The angler takes the shark nearest the bank in the column.
    fn catch(&self, water: &mut Water) {
        let below =
            (0..water.sharks.len()).filter(|&index| water.sharks[index].at.col == water.angler);
        if let Some(nearest) = below.min_by_key(|&index| water.sharks[index].at.row) {
            let caught = water.sharks.remove(nearest);
            water.land(caught.size.into());
        }
    }

    /// All sharks move at once, so none meets another on the way.
    fn swim(&self, water: &mut Water) {
        water.sharks = water.sharks.iter().map(|&shark| self.moved(water, shark)).collect();
    }

    /// One shark after its second's swim.
    fn moved(&self, water: &Water, mut shark: Swimmer) -> Swimmer {
        for _ in 0..self.strokes(water, shark) {
            shark = self.stroke(water, shark);
        }
        shark
    }

    /// How many cells of its speed matter. After a trip to both ends and back, 2(n − 1) cells, a
    /// shark is where it was and heads the same way. Along a side of 1 it cannot move.
    fn strokes(&self, water: &Water, shark: Swimmer) -> u32 {
        let period = 2 * (water.length(shark.heading) as u32 - 1);
        shark.speed.checked_rem(period).unwrap_or(0)
    }

    /// One cell on. A shark that would leave the pond turns round first.
    fn stroke(&self, water: &Water, mut shark: Swimmer) -> Swimmer {
        if !water.holds(shark.at.step(shark.heading)) {
            shark.heading = shark.heading.reversed();
        }
        shark.at = shark.at.step(shark.heading);
        shark
    }

    /// One shark is left in each cell.
    fn eat(&self, water: &mut Water) {
        let mut winners: HashMap<Spot, Swimmer> = HashMap::new();
        for &shark in &water.sharks {
            let winner = winners.entry(shark.at).or_insert(shark);
            if self.eats(shark, *winner) {
                *winner = shark;
            }
        }
        water.sharks.retain(|shark| winners[&shark.at].id == shark.id);
    }

    /// Whether `later` eats `earlier`, which stands before it in the list.
    fn eats(&self, later: Swimmer, earlier: Swimmer) -> bool {
        later.size > earlier.size
    }
}
