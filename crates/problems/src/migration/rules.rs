//! The statement, step by step: each day, borders open and every union shares out its people.

use kit::puzzle::Watch;
use kit::{Grid, Spot};

use super::declared::{Land, POPULATION};

pub const MOST_PEOPLE: u8 = *POPULATION.sizes().end() as u8;
/// The statement promises that no input takes longer.
pub const MOST_DAYS: usize = 2000;

/// Two or more countries that open borders join.
pub type Union = Vec<Spot>;

/// The state of the game.
#[derive(Clone)]
pub struct Day {
    pub land: Land,
    pub unions: Vec<Union>,
    /// From 1.
    pub number: usize,
    /// The answer so far.
    pub count: usize,
}

#[derive(Clone, Copy)]
pub enum Event {
    Started,
    Opened,
    Shared,
    Ended,
}

pub trait Rules: Sync {
    /// The answer, or `None` if it goes on for far longer than is promised.
    fn play(&self, land: &Land, watch: Watch<Day, Event>) -> Option<usize> {
        let mut day = Day { land: land.clone(), unions: Vec::new(), number: 0, count: 0 };
        watch(&day, Event::Started);
        while day.number < 2 * MOST_DAYS {
            day.unions = self.unions(&day.land)?;
            if day.unions.is_empty() {
                watch(&day, Event::Ended);
                return Some(day.count);
            }
            day.number += 1;
            watch(&day, Event::Opened);
            share_out(&mut day.land, &day.unions);
            day.count += self.counts_as(&day.unions);
            watch(&day, Event::Shared);
        }
        None
    }

    /// All are found from the populations at the start of the day.
    fn unions(&self, land: &Land) -> Option<Vec<Union>> {
        let (mut is_taken, mut unions) = (land.people.map(|_| false), Vec::new());
        for start in land.people.spots() {
            if !is_taken[start] {
                unions.extend(
                    Some(self.gather(land, start, &mut is_taken)?).filter(|union| union.len() > 1),
                );
            }
        }
        Some(unions)
    }

    /// The countries that open borders join to `start`, itself included.
    fn gather(&self, land: &Land, start: Spot, is_taken: &mut Grid<bool>) -> Option<Union> {
        is_taken[start] = true;
        let (mut union, mut done) = (vec![start], 0);
        while let Some(&at) = union.get(done) {
            for to in at.neighbours() {
                if is_open(land, at, to) && !is_taken[to] {
                    is_taken[to] = true;
                    union.push(to);
                }
            }
            done += 1;
        }
        Some(union)
    }

    /// A day counts once, however many unions it has.
    fn counts_as(&self, _unions: &[Union]) -> usize {
        1
    }
}

/// Whether there is an open border between a country and the cell beside it.
pub fn is_open(land: &Land, at: Spot, beside: Spot) -> bool {
    let difference = land.people.at(beside).map(|other| land.people[at].abs_diff(other));
    difference.is_some_and(|difference| (land.least..=land.most).contains(&difference))
}

/// Each country of a union gets its average, rounded down.
pub fn share_out(land: &mut Land, unions: &[Union]) {
    // A mistake can put a country in two unions, so all averages are taken first.
    let averages: Vec<_> = unions.iter().map(|union| total(land, union) / union.len()).collect();
    for (union, average) in unions.iter().zip(averages) {
        union.iter().for_each(|&at| land.people[at] = average as u8);
    }
}

pub fn total(land: &Land, union: &Union) -> usize {
    union.iter().map(|&at| usize::from(land.people[at])).sum()
}
