//! All cells of one vitality keep step, so they can spread as one wave, 64 squares at a time.
//!
//! A cell of vitality X has its children X + 1 hours after its birth, and the first cells are all
//! born at hour 0. So every such cell is born at a multiple of X + 1, and only the latest
//! generation has yet to spread:
//!
//! ```text
//! hour    1  2  3  4  5  6
//! X = 3            *             a wave moves at each *, the highest X first,
//! X = 2         *        *       which settles every tie
//! X = 1      *     *     *
//! ```
//!
//! The queue by time is thus one set of bits for each vitality, and a word of them spreads with a
//! few shifts. Nothing ages: whether a generation lives to hour K is known at its birth.
//!
//! The fastest wave soon cuts off the others, and from then on nothing stands in its way. So it is
//! only followed inside a pen, an empty rectangle drawn round all the cells. A shortest way to a
//! square outside leaves by the nearest square of the pen, so the rest is counted, not grown:
//!
//! ```text
//!   4 3 | 2 2 2        each square of a side starts a ray: one cell in each later generation
//!   3 2 | 1 1 1
//!   ----+-------       each corner starts a fan: 0, 1, 2, ... cells
//!   2 1 | 0 0 0
//! ```

mod plane;
#[cfg(test)]
mod tests;

use kit::Vectors;
use plane::{Pen, Plane, Wave};

use super::declared::Dish;

pub(super) fn survivors(dish: &Dish, vectors: Vectors) -> u64 {
    vectors.run(
        #[inline(always)]
        || grow(dish),
    )
}

#[inline(always)]
fn grow(dish: &Dish) -> u64 {
    let mut words = Vec::new();
    let (mut plane, mut waves) = Plane::sow(dish, &mut words);
    let Some(shortest_period) = waves.last().map(|wave| wave.vitality + 1) else { return 0 };
    let mut alive = 0;
    for hour in 0..=dish.hours {
        // One square wider than the colony can be, so its sides are empty.
        let pen = plane.pen(hour / shortest_period + 1);
        let mut index = 0;
        while let Some(wave) = waves.get_mut(index) {
            let is_due = hour % (wave.vitality + 1) == 0;
            if is_due && hour > 0 && !plane.spread(wave, &pen) {
                waves.remove(index);
                continue;
            }
            if is_due && survives(dish, wave.vitality, hour) {
                alive += plane.count(wave, &pen);
            }
            index += 1;
        }
        if let [wave] = &mut waves[..] {
            return alive + survivors_of_last_wave(dish, &mut plane, wave, &pen, hour);
        }
    }
    alive
}

/// Those born after `now`, when only `wave` still moves.
#[inline(always)]
fn survivors_of_last_wave<'a>(
    dish: &Dish,
    plane: &mut Plane<'a>,
    wave: &mut Wave<'a>,
    pen: &Pen,
    now: usize,
) -> u64 {
    let period = wave.vitality + 1;
    let (mut alive, mut in_fans, mut is_in_pen) = (0, 0, true);
    for hour in ((now + 1).next_multiple_of(period)..=dish.hours).step_by(period) {
        let outside = survives(dish, wave.vitality, hour).then(|| plane.taken_sides(pen) + in_fans);
        in_fans += plane.taken_corners(pen);
        is_in_pen = is_in_pen && plane.spread(wave, pen);
        alive += outside.map_or(0, |outside| outside + plane.count(wave, pen));
    }
    alive
}

fn survives(dish: &Dish, vitality: usize, born: usize) -> bool {
    born + 2 * vitality > dish.hours
}
