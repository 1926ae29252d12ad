//! Fields of named shapes. The size is the longer side.

use kit::{Grid, Rng, Spot};

use super::declared::{ROWS, Siege, TURNS};
use super::rules::MOST_POWER;

pub fn scattered(rng: &mut Rng, size: usize) -> Siege {
    let (standing, most, turns) =
        (rng.within(40..=90), rng.pick(&[50, 500, MOST]), rng.mostly_low(1..=size * size));
    siege(rng, size, turns, standing, |rng| rng.within(1..=most))
}

pub fn ties(rng: &mut Rng, size: usize) -> Siege {
    let (standing, least, turns) =
        (rng.within(25..=100), rng.pick(&[1, 20, 60]), rng.within(1..=3 * size));
    let spread = rng.pick(&[1, 3, 4 * size]);
    siege(rng, size, turns, standing, |rng| least + rng.below(spread))
}

pub fn islands(rng: &mut Rng, size: usize) -> Siege {
    let (most, turns) = (rng.pick(&[10, 100, MOST]), rng.within(1..=4 * size));
    siege(rng, size, turns, 30, |rng| rng.within(1..=most))
}

pub fn longest(rng: &mut Rng, size: usize) -> Siege {
    let power =
        |_| if rng.percent(25) { rng.within(1..=50) } else { rng.within(MOST - 100..=MOST) } as u16;
    Siege { powers: Grid::from_fn(size, size, power), turns: longest_game(size) }
}

const MOST: usize = MOST_POWER as usize;

/// About `standing` percent of the turrets stand.
fn siege(
    rng: &mut Rng,
    size: usize,
    turns: usize,
    standing: usize,
    power: impl Fn(&mut Rng) -> usize,
) -> Siege {
    let mut sides = [size, rng.within(*ROWS.sizes().start()..=size)];
    rng.shuffle(&mut sides);
    let sure = rng.spots(sides[0], sides[1]);
    let cell =
        |at| if sure[..2].contains(&at) || rng.percent(standing) { power(rng) as u16 } else { 0 };
    Siege { powers: Grid::from_fn(sides[0], sides[1], cell), turns }
}

fn longest_game(size: usize) -> usize {
    TURNS.sizes().end() * size.pow(5) / ROWS.sizes().end().pow(5)
}

pub fn limits(rng: &mut Rng, size: usize) -> Siege {
    let ([rows, cols], kind) = (rng.extreme_sides(*ROWS.sizes().start()..=size), rng.below(3));
    if kind == 0 {
        // The first shot grazes all between the ends. Any that it misses is then the strongest.
        let way: Vec<_> = Spot::winding(size - 1).map(rng.symmetry(size)).collect();
        let mut powers = Grid::filled(size, size, 0).with(way.iter().copied(), MOST_POWER - 1);
        (powers[way[0]], powers[way[way.len() - 1]]) = (1, MOST_POWER);
        return Siege { powers, turns: rng.pick(&[1, size]) };
    }
    // Among rubble a shell hits all four corners. Among many weak turrets the game goes on and on.
    let (rubble, weak) =
        if kind == 1 { (rng.pick(&[0, 60, 100, 100]), 20) } else { (0, rng.within(40..=90)) };
    let mut powers =
        Grid::from_fn(rows, cols, |_| match (rng.percent(rubble), rng.percent(weak)) {
            (true, _) => 0,
            (_, true) => rng.within(1..=50) as u16,
            _ => MOST_POWER - 1,
        });
    for row in [0, rows - 1] {
        [0, cols - 1].into_iter().for_each(|col| powers[Spot::at(row, col)] = MOST_POWER - 1);
    }
    let corner = rng.spots_from_corner(rows, cols)[0];
    // Since the edges wrap, no cell is farther from the corner than this.
    let across = |line: i32, count: usize| (line as usize + count / 2) % count;
    let mut ends = [corner, Spot::at(across(corner.row, rows), across(corner.col, cols))];
    rng.shuffle(&mut ends);
    (powers[ends[0]], powers[ends[1]]) = (1, MOST_POWER);
    Siege { powers, turns: if kind == 1 { rng.pick(&[1, size]) } else { longest_game(size) } }
}
