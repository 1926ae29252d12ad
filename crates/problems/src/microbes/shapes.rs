//! Cases of named shapes. The size is the side.

use kit::puzzle::{Load, Shape};
use kit::{Heading, Rng, Spot, Text};

use super::case::{COLONIES, Colony, HOURS, Quarantine, SIZE};

pub(super) const SHAPES: &[Shape<Quarantine>] = &[
    Shape {
        name: "scattered",
        about: Text::new(
            "colonies at random, for long enough that some cross the board",
            "군집을 무작위로 놓고, 일부가 끝에서 끝까지 갈 만큼 오래 격리하는 경우",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            without_ties(side, || {
                let (count, most) = (rng.within(5..=3 * side), rng.pick(&[100, MOST_SIZE]));
                (rng.within(1..=2 * side), scattered(rng, side, count, most))
            })
        },
    },
    Shape {
        name: "meetings",
        about: Text::new(
            "three or four colonies that meet at once, none larger than the others together",
            "서너 군집이 한 칸에서 만나고, 어느 것도 나머지의 합보다 크지 않은 경우",
        ),
        load: Load::Ordinary,
        build: |rng, side| without_ties(side, || (rng.within(2..=2 * side), meetings(rng, side))),
    },
    Shape {
        name: "dying",
        about: Text::new(
            "small colonies, many of which die on the rim",
            "가장자리에서 사라지는 작은 군집이 많은 경우",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            without_ties(side, || {
                let (count, most) = (rng.within(5..=side + 3), rng.pick(&[4, 16]));
                (rng.mostly_low(1..=(10 * side).min(MOST_HOURS)), scattered(rng, side, count, most))
            })
        },
    },
    Shape {
        name: "crowded",
        about: Text::new(
            "a colony in every cell, up to the most allowed, for a few hours",
            "군집을 최대한 채우고 짧게 격리하는 경우",
        ),
        load: Load::Ordinary,
        build: |rng, side| {
            without_ties(side, || {
                (rng.within(1..=6), scattered(rng, side, MOST_COLONIES, MOST_SIZE))
            })
        },
    },
    Shape {
        name: "lanes",
        about: Text::new(
            "the most colonies for the longest time, nearly all moving sideways so that few meet",
            "거의 모든 군집이 좌우로만 움직여 잘 합쳐지지 않고, 군집 수와 시간이 최대인 경우",
        ),
        load: Load::Harsh,
        build: |rng, side| {
            without_ties(side, || {
                let mut colonies = scattered(rng, side, side * side / 10 + 3, MOST_SIZE);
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
        },
    },
    Shape::limits(
        Text::new(
            "the largest colonies, packed into a corner or all merging into one along the rim",
            "가장 큰 군집들이 한 귀퉁이에 몰려 있거나, 가장자리를 따라 차례로 하나로 합쳐지는 경우",
        ),
        limits,
    ),
];

const MOST_SIZE: usize = *SIZE.sizes().end();
const MOST_HOURS: usize = *HOURS.sizes().end();
const MOST_COLONIES: usize = *COLONIES.sizes().end();

/// Draws the hours and the colonies until no equal ones meet.
fn without_ties(side: usize, mut draw: impl FnMut() -> (usize, Vec<Colony>)) -> Quarantine {
    loop {
        let (hours, colonies) = draw();
        if let Ok(case) = Quarantine::new(side, hours, colonies) {
            return case;
        }
    }
}

fn scattered(rng: &mut Rng, side: usize, count: usize, most_size: usize) -> Vec<Colony> {
    let inner = rng.spots(side, side).into_iter().filter(|at| !at.is_on_rim(side));
    let colony =
        |at| Colony { at, size: rng.within(1..=most_size), heading: rng.pick(&Heading::ALL) };
    inner.take(count.min(MOST_COLONIES)).map(colony).collect()
}

fn meetings(rng: &mut Rng, side: usize) -> Vec<Colony> {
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
    colonies.extend(scattered(rng, side, *COLONIES.exam_sizes().start(), 100));
    colonies.sort_by_key(|colony| colony.at);
    colonies.dedup_by_key(|colony| colony.at);
    rng.shuffle(&mut colonies);
    colonies
}

fn limits(rng: &mut Rng, side: usize) -> Quarantine {
    let (turned, inner) = (rng.symmetry(side), side - 2);
    let way = |heading: Heading| {
        let (from, to) = (turned(Spot::at(1, 1)), turned(Spot::at(1, 1).step(heading)));
        Heading::ALL.into_iter().find(|&way| from.step(way) == to).expect("they are neighbours")
    };
    let is_chain = inner >= *COLONIES.exam_sizes().start() && rng.percent(25);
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
