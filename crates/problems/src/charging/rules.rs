//! The statement, step by step: at each moment, try every pair of chargers that the walkers can use.

use std::rc::Rc;

use kit::{Heading, Spot};

use super::case::{Charger, STARTS, Walk};

/// The charger that each walker uses, by its index.
pub type Choice = [Option<usize>; 2];

/// Who uses which charger, and what each gets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Charge {
    pub choice: Choice,
    pub amounts: [i64; 2],
}

impl Charge {
    pub fn sum(&self) -> i64 {
        self.amounts[0] + self.amounts[1]
    }
}

/// The walkers after some number of moves.
#[derive(Clone, Debug)]
pub struct Moment {
    pub spots: [Spot; 2],
    /// The chargers that cover each walker.
    pub options: [Vec<usize>; 2],
    /// `None` where a mistake crashes.
    pub charge: Option<Charge>,
}

/// The moments of a walk, added up as far as one second.
#[derive(Clone)]
pub struct Tally {
    pub moments: Rc<[Moment]>,
    pub second: usize,
    pub total: i64,
}

#[derive(Clone, Copy)]
pub enum Event {
    Second,
    Ended,
}

pub trait Rules: Sync {
    /// One moment before any move, and one after each.
    fn moments(&self, walk: &Walk) -> Vec<Moment> {
        let mut spots = STARTS;
        let mut moments = vec![self.moment(walk, spots)];
        for second in 0..walk.seconds() {
            let [a, b] = walk.moves_in(second);
            spots = [self.step(spots[0], a), self.step(spots[1], b)];
            moments.push(self.moment(walk, spots));
        }
        moments
    }

    fn step(&self, from: Spot, heading: Option<Heading>) -> Spot {
        heading.map_or(from, |heading| from.step(heading))
    }

    fn moment(&self, walk: &Walk, spots: [Spot; 2]) -> Moment {
        let all = 0..walk.chargers.len();
        let options = spots.map(|spot| {
            all.clone().filter(|&index| self.covers(&walk.chargers[index], spot)).collect()
        });
        Moment { charge: self.charge(&walk.chargers, spots, &options), spots, options }
    }

    fn place(&self, charger: &Charger) -> Spot {
        Spot::at(charger.row, charger.col)
    }

    fn covers(&self, charger: &Charger, spot: Spot) -> bool {
        let place = self.place(charger);
        self.reaches(
            place.row.abs_diff(spot.row),
            place.col.abs_diff(spot.col),
            charger.range as u32,
        )
    }

    /// Whether a charger reaches a square that is so many `rows` and `cols` away.
    fn reaches(&self, rows: u32, cols: u32, range: u32) -> bool {
        rows + cols <= range
    }

    /// The best of the choices; of equals, the first.
    fn charge(
        &self,
        chargers: &[Charger],
        spots: [Spot; 2],
        options: &[Vec<usize>; 2],
    ) -> Option<Charge> {
        let charges = self.choices(chargers, options).into_iter().map(|choice| {
            let [a, b] =
                choice.map(|index| index.map_or(0, |index| i64::from(chargers[index].power)));
            // Past the exam's limits a power can be odd, and the halves must still make it up.
            let amounts =
                if self.is_shared(chargers, spots, choice) { [a / 2, a - a / 2] } else { [a, b] };
            Charge { choice, amounts }
        });
        Some(charges.rev().max_by_key(Charge::sum).unwrap_or_default())
    }

    /// Each walker uses any one charger that covers it, or none if none does.
    fn choices(&self, _chargers: &[Charger], options: &[Vec<usize>; 2]) -> Vec<Choice> {
        let [a, b] = options.each_ref().map(|own| match own.is_empty() {
            true => vec![None],
            false => own.iter().copied().map(Some).collect(),
        });
        a.iter().flat_map(|&a| b.iter().map(move |&b| [a, b])).collect()
    }

    fn is_shared(&self, _chargers: &[Charger], _spots: [Spot; 2], [a, b]: Choice) -> bool {
        a == b
    }
}
