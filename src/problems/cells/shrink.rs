//! Smaller legal dishes: fewer hours, a smaller window, fewer cells, lower vitalities.

use super::case::{Dish, MOST_VITALITY};
use crate::puzzle::shrink::lower;

pub(super) fn simpler(dish: &Dish) -> impl Iterator<Item = Dish> + '_ {
    let Dish { window, hours } = dish;
    // A fault that shows only in some phase of a cell's life comes back a whole generation earlier.
    let generations = (2..=MOST_VITALITY + 1).filter_map(|period| hours.checked_sub(period));
    let mut earlier: Vec<_> =
        lower(*hours, 1).chain(generations).filter(|&hours| hours > 0).collect();
    earlier.sort_unstable();
    earlier.dedup();
    let sooner = earlier.into_iter().map(|hours| Dish { window: window.clone(), hours });
    let smaller = window.cuts(1, 1).map(|cut| window.without(&cut)).chain(window.blanked(0));
    let present =
        (2..=MOST_VITALITY).rev().filter(|&vitality| window.cells().contains(&(vitality as i8)));
    let weaker = present.flat_map(move |from| {
        lower(from, 1).flat_map(move |to| {
            let window =
                window.map(|vitality| if vitality == from as i8 { to as i8 } else { vitality });
            // A weaker cell is at the same point of its life sooner.
            let mut times =
                vec![(hours * (to + 1)).div_ceil(from + 1), (hours * to).div_ceil(from), *hours];
            times.dedup();
            times.into_iter().map(move |hours| Dish { window: window.clone(), hours })
        })
    });
    sooner.chain(smaller.map(|window| Dish { window, hours: *hours })).chain(weaker)
}
