//! Duels of named shapes. The size is the side.

use kit::{Grid, Heading, Rng, Spot};

use super::case::{TRAP, WALL};
use super::declared::{AsStated, Duel, HEALTH, KNIGHT_COUNT, Knight, ORDER_COUNT, Order};
use super::rules::{Event, Melee, Rules};

pub fn mixed(rng: &mut Rng, side: usize) -> Duel {
    let layout = Layout {
        walls: 7,
        longest: 1 + side / 3,
        health: rng.pick(&[5, 20, MOST_HEALTH]),
        knights: side,
    };
    duel(rng, side, layout)
}

pub fn frail(rng: &mut Rng, side: usize) -> Duel {
    duel(rng, side, Layout { walls: 2, longest: 2, health: 3, knights: side + 2 })
}

pub fn interlocked(rng: &mut Rng, side: usize) -> Duel {
    duel(
        rng,
        side,
        Layout { walls: 0, longest: 2 + side / 4, health: MOST_HEALTH, knights: 2 * side },
    )
}

const MOST_HEALTH: usize = *HEALTH.sizes().end();
/// Random orders seldom push anybody, so each is the first of this many that does.
const TRIES: usize = 6;

#[derive(Clone, Copy)]
struct Layout {
    /// In percent of the cells.
    walls: usize,
    /// The most for a knight's side, his health, and the number of knights.
    longest: usize,
    health: usize,
    knights: usize,
}

fn duel(rng: &mut Rng, side: usize, layout: Layout) -> Duel {
    let (spots, traps) = (rng.spots(side, side), rng.within(20..=70));
    let cell = |at| {
        if at != spots[0] && rng.percent(layout.walls) {
            WALL
        } else {
            TRAP * u8::from(rng.percent(traps))
        }
    };
    let board = Grid::from_fn(side, side, cell);
    let wanted =
        rng.within(layout.knights.div_ceil(2)..=layout.knights).min(*KNIGHT_COUNT.sizes().end());
    let mut knights: Vec<Knight> = Vec::new();
    for &at in &spots {
        let [rows, cols] = [0; 2].map(|_| rng.mostly_low(1..=layout.longest));
        let knight = Knight { at, rows, cols, health: rng.within(1..=layout.health) };
        if knights.len() < wanted
            && knight.fits(&board)
            && knights.iter().all(|other| !other.overlaps(knight))
        {
            knights.push(knight);
        }
    }
    if knights.is_empty() {
        knights.push(Knight { at: spots[0], rows: 1, cols: 1, health: 1 });
    }
    let count = rng.within(side..=4 * side).min(*ORDER_COUNT.sizes().end());
    Duel { orders: orders(rng, &board, knights.clone(), count), board, knights }
}

fn orders(rng: &mut Rng, board: &Grid<u8>, mut knights: Vec<Knight>, count: usize) -> Vec<Order> {
    let mut orders = Vec::new();
    while orders.len() < count {
        let tries = if rng.percent(60) { TRIES } else { 1 };
        for left in (0..tries).rev() {
            let order =
                Order { knight: rng.below(knights.len()), heading: rng.pick(&Heading::ALL) };
            let (mut after, mut pushes) = (Melee::new(knights.clone()), false);
            AsStated.carry_out(board, &mut after, order, &mut |melee, event| {
                pushes |= matches!(event, Event::Moved) && melee.group.len() > 1;
            });
            if pushes || left == 0 {
                knights = after.knights;
                orders.push(order);
                break;
            }
        }
    }
    orders
}

/// Every other knight is a single cell, so that neighbours touch in one cell only. Some accepted
/// solutions push a knight once for each cell of contact, which along a row would never end.
pub fn limits(rng: &mut Rng, side: usize) -> Duel {
    let pairs = rng.extreme(1..=3 * side / 8);
    let (thick, long) = (((side - 2) / pairs).max(2) - 1, rng.pick(&[1, side]));
    let (edge, is_upright) = (rng.extreme(0..=side - 1), rng.percent(50));
    let knight = |index: usize| {
        let [long, wide] = if index % 2 == 1 { [long, thick] } else { [1, 1] };
        let start = index / 2 * (thick + 1) + index % 2;
        let [at, sides] = [[edge.min(side - long), start], [long, wide]]
            .map(|[across, along]| if is_upright { [along, across] } else { [across, along] });
        Knight { at: Spot::at(at[0], at[1]), rows: sides[0], cols: sides[1], health: MOST_HEALTH }
    };
    // With about one trap under each, they end near their last point of health.
    let rarity = rng.pick(&[1, thick * long, 2 * thick * long]);
    let is_trap = |at: Spot| at.is_corner(side) || rng.below(rarity) == 0;
    let board = Grid::from_fn(side, side, is_trap).map(|is_trap| TRAP * u8::from(is_trap));
    let onward = if is_upright { Heading::Down } else { Heading::Right };
    // A wall stops the last push each way, or only the very first order, or none.
    let pushes = side - pairs * (thick + 1) + usize::from(rng.percent(30));
    let first = 2 * pushes - rng.below(2);
    let orders = (first..first + 5 * side / 2).map(|order| match order / pushes % 2 {
        0 => Order { knight: 0, heading: onward },
        _ => Order { knight: 2 * pairs - 1, heading: onward.reversed() },
    });
    Duel { board, knights: (0..2 * pairs).map(knight).collect(), orders: orders.collect() }
}
