//! Connecting the cores (프로세서 연결하기, SWEA 1767): the least wire that powers the most cores.

mod case;
mod mistakes;
mod rules;
mod shapes;
mod solve;
mod story;

declared!("cores");

use declared::{AsStated, Chip, Facts};
use kit::puzzle::{Happening, Progress, Puzzle, Watch};
use kit::{Answer, Heading, Outcome, Spot};
use rules::{Event, Rules, Wire, length};

impl Puzzle for Chip {
    type State = Vec<Wire>;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Vec<Wire>, Event>) -> Outcome {
        watch(&Vec::new(), Event::Started);
        let wires = rules.best(self).wires;
        watch(&wires, Event::Found);
        Outcome::prints(length(&wires))
    }

    fn fast_answer(&self, _: Progress) -> Option<Answer> {
        Some(solve::least_wire(self).into())
    }

    /// Fewer cores, and then inner cores moved out to the rim, where they only block.
    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        let (cells, last) = (&self.cells, self.cells.rows() as i32 - 1);
        let moved_out = self.inner_cores().into_iter().flat_map(move |at| {
            let rim = [(0, at.col), (last, at.col), (at.row, 0), (at.row, last)];
            rim.map(|(row, col)| cells.with([at], 0).with([Spot { row, col }], 1))
        });
        cells.blanked(0).chain(moved_out).map(|cells| Self { cells })
    }

    fn note_facts(&self, Happening { event, now: wires, .. }: Happening<Self>, facts: &mut Facts) {
        let Event::Found = event else { return };
        let (inner, shortest) = (self.inner_cores(), |core| AsStated.shortest_alone(self, core));
        let shut_in = inner.iter().filter(|&&core| shortest(core).is_none()).count();
        let goes = |heading| wires.iter().any(|wire| wire.heading == heading);
        *facts = Facts {
            rim_core: self.cores().len() > inner.len(),
            several_inner: inner.len() > 1,
            unpowered: wires.len() < inner.len(),
            shut_in: shut_in > 0,
            left_out: wires.len() + shut_in < inner.len(),
            crossing: wires.iter().any(|wire| Some(wire.length) > shortest(wire.core)),
            wire_up: goes(Heading::Up),
            wire_down: goes(Heading::Down),
            wire_left: goes(Heading::Left),
            wire_right: goes(Heading::Right),
        };
    }
}

fn needs_no_wire(chip: &Chip) -> bool {
    chip.inner_cores().into_iter().all(|core| AsStated.shortest_alone(chip, core).is_none())
}
