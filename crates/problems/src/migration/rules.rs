//! The statement, step by step: each day, borders open and every union shares out its people.

use kit::{Grid, Spot};

use super::case::{Land, MOST_DAYS};

/// Two or more countries that open borders join.
pub type Union = Vec<Spot>;

/// The rules with no step replaced.
pub struct AsStated;

impl Rules for AsStated {}

pub trait Rules: Sync {
    /// The answer, or `None` if it goes on for far longer than is promised. `watch` sees each day's
    /// unions, with the populations before and after.
    fn play(&self, land: &Land, watch: &mut dyn FnMut(&Land, &[Union], &Land)) -> Option<usize> {
        let (mut land, mut count) = (land.clone(), 0);
        for _ in 0..2 * MOST_DAYS {
            let unions = self.unions(&land)?;
            if unions.is_empty() {
                return Some(count);
            }
            let after = shared_out(&land, &unions);
            watch(&land, &unions, &after);
            count += self.counts_as(&unions);
            land = after;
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
    land.people
        .at(beside)
        .is_some_and(|other| land.opening.contains(&land.people[at].abs_diff(other)))
}

/// Each country of a union gets its average, rounded down.
pub fn shared_out(land: &Land, unions: &[Union]) -> Land {
    let mut after = land.clone();
    for union in unions {
        let average = total(land, union) / union.len();
        union.iter().for_each(|&at| after.people[at] = average as u8);
    }
    after
}

pub fn total(land: &Land, union: &Union) -> usize {
    union.iter().map(|&at| usize::from(land.people[at])).sum()
}
