//! Cases of named shapes. The size is the side.

use kit::{Heading, Rng, Spot};

use super::declared::{COLONY_COUNT, Colony, HOURS, Quarantine, SIZE};

pub fn scattered(rng: &mut Rng, side: usize) -> Quarantine {
    without_ties(side, || {
        let (count, most) = (rng.within(5..=3 * side), rng.pick(&[100, MOST_SIZE]));
        (rng.within(1..=2 * side), scattered_colonies(rng, side, count, most))
    })
}

pub fn meetings(rng: &mut Rng, side: usize) -> Quarantine {
    without_ties(side, || (rng.within(2..=2 * side), converging(rng, side)))
}

pub fn dying(rng: &mut Rng, side: usize) -> Quarantine {
    without_ties(side, || {
        let (count, most) = (rng.within(5..=side + 3), rng.pick(&[4, 16]));
        (
            rng.mostly_low(1..=(10 * side).min(MOST_HOURS)),
            scattered_colonies(rng, side, count, most),
        )
    })
}

pub fn crowded(rng: &mut Rng, side: usize) -> Quarantine {
    without_ties(side, || {
        (rng.within(1..=6), scattered_colonies(rng, side, MOST_COLONIES, MOST_SIZE))
    })
}

pub fn lanes(rng: &mut Rng, side: usize) -> Quarantine {
    without_ties(side, || {
        let mut colonies = scattered_colonies(rng, side, side * side / 10 + 3, MOST_SIZE);
        colonies
            .iter_mut()
            .for_each(|colony| colony.heading = rng.pick(&[Heading::Left, Heading::Right]));
        // One reaches the rim in the last hour. The others leave its row to it.
        let hours = side * side / 10;
        let timed = Spot::at(1, (hours % (side - 1)).max(1));
        let in_its_row = colonies.iter_mut().filter(|colony| colony.at.row == 1);
        in_its_row.for_each(|colony| colony.heading = Heading::Down);
        let index = colonies.iter().position(|colony| colony.at == timed).unwrap_or(0);
        colonies[index] = Colony { at: timed, size: MOST_SIZE, heading: Heading::Left };
        (hours, colonies)
    })
}

const MOST_SIZE: usize = *SIZE.sizes().end();
const MOST_HOURS: usize = *HOURS.sizes().end();
const MOST_COLONIES: usize = *COLONY_COUNT.sizes().end();

/// Draws the hours and the colonies until no equal ones meet.
fn without_ties(side: usize, mut draw: impl FnMut() -> (usize, Vec<Colony>)) -> Quarantine {
    loop {
        let (hours, colonies) = draw();
        if let Ok(case) = Quarantine::new(side, hours, colonies) {
            return case;
        }
    }
}

fn scattered_colonies(rng: &mut Rng, side: usize, count: usize, most_size: usize) -> Vec<Colony> {
    let inner = rng.spots(side, side).into_iter().filter(|at| !at.is_on_rim(side));
    let colony =
        |at| Colony { at, size: rng.within(1..=most_size), heading: rng.pick(&Heading::ALL) };
    inner.take(count.min(MOST_COLONIES)).map(colony).collect()
}

fn converging(rng: &mut Rng, side: usize) -> Vec<Colony> {
    let mut colonies: Vec<Colony> = Vec::new();
    for _ in 0..rng.within(1..=side / 4) {
        let centre = Spot::at(rng.within(2..=side - 3), rng.within(2..=side - 3));
        let room =
            [centre.row, centre.col].map(|line| (line as usize - 1).min(side - 2 - line as usize));
        let (far, least) =
            (rng.within(1..=room[0].min(room[1])), rng.pick(&[5, 50, MOST_SIZE / 2]));
        let mut headings = Heading::ALL;
        rng.shuffle(&mut headings);
        for heading in headings.into_iter().take(rng.within(3..=4)) {
            let at = centre.steps(heading.reversed(), far);
            colonies.push(Colony { at, size: rng.within(least..=2 * least - 1), heading });
        }
    }
    colonies.extend(scattered_colonies(rng, side, *COLONY_COUNT.exam_sizes().start(), 100));
    colonies.sort_by_key(|colony| colony.at);
    colonies.dedup_by_key(|colony| colony.at);
    rng.shuffle(&mut colonies);
    colonies
}

pub fn limits(rng: &mut Rng, side: usize) -> Quarantine {
    let (turned, inner) = (rng.symmetry(side), side - 2);
    let way = |heading: Heading| {
        let (from, to) = (turned(Spot::at(1, 1)), turned(Spot::at(1, 1).step(heading)));
        Heading::ALL.into_iter().find(|&way| from.step(way) == to).expect("they are neighbours")
    };
    let is_chain = inner >= *COLONY_COUNT.exam_sizes().start() && rng.percent(25);
    without_ties(side, || {
        let (hours, mut starts): (_, Vec<_>) = if is_chain {
            // The first runs along the rim, and the others reach its row just as it passes.
            let heading = |line| way(if line == 1 { Heading::Right } else { Heading::Up });
            (side, (1..=inner).map(|line| (turned(Spot::at(line, line)), heading(line))).collect())
        } else {
            let spots =
                rng.spots_from_corner(side, side).into_iter().filter(|at| !at.is_on_rim(side));
            let starts = spots.take(rng.extreme(5..=(side * side / 10).max(5)));
            (
                rng.pick(&[1, 2, 4 + side / 8]),
                starts.map(|at| (at, rng.pick(&Heading::ALL))).collect(),
            )
        };
        rng.shuffle(&mut starts[1..]);
        let colony = |((at, heading), size)| Colony { at, size, heading };
        (hours, starts.into_iter().zip((1..=MOST_SIZE).rev()).map(colony).collect())
    })
}
