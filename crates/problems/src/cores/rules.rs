//! The statement, step by step: each inner core gets a wire in one of four directions, or none.

use kit::{Grid, Heading, Spot};

use super::declared::Chip;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Core,
    Wire,
}

/// It covers `length` cells, from beside its core to the rim.
#[derive(Clone, Copy, Debug)]
pub struct Wire {
    pub core: Spot,
    pub heading: Heading,
    pub length: usize,
}

impl Wire {
    pub fn cells(self) -> impl Iterator<Item = Spot> {
        (1..=self.length).map(move |count| self.core.steps(self.heading, count))
    }
}

pub fn length(wires: &[Wire]) -> usize {
    wires.iter().map(|wire| wire.length).sum()
}

/// The wiring that counts, and the most wires that any has had.
#[derive(Clone, Debug, Default)]
pub struct Best {
    pub wires: Vec<Wire>,
    pub count: usize,
}

pub fn bare(chip: &Chip) -> Grid<Cell> {
    chip.cells.map(|cell| if cell == 1 { Cell::Core } else { Cell::Empty })
}

#[derive(Clone, Copy)]
pub enum Event {
    Started,
    Found,
}

pub trait Rules: Sync {
    /// The most wires, and among those the shortest.
    fn best(&self, chip: &Chip) -> Best {
        let mut best = Best::default();
        self.extend(&mut bare(chip), &chip.inner_cores(), &mut Vec::new(), &mut best);
        best
    }

    /// Tries every way to add wires for `cores` to those `laid`.
    fn extend(
        &self,
        board: &mut Grid<Cell>,
        cores: &[Spot],
        laid: &mut Vec<Wire>,
        best: &mut Best,
    ) {
        if laid.len() + cores.len() < best.count {
            return;
        }
        let [core, others @ ..] = cores else { return self.compare(laid, best) };
        let wires = self.ways(board, *core);
        for wire in wires.into_iter().flatten() {
            wire.cells().for_each(|at| board[at] = Cell::Wire);
            laid.push(wire);
            self.extend(board, others, laid, best);
            laid.pop();
            wire.cells().for_each(|at| board[at] = Cell::Empty);
        }
        if self.may_leave_out(wires.iter().any(Option::is_some)) {
            self.extend(board, others, laid, best);
        }
    }

    /// The wire that a core could get in each direction.
    fn ways(&self, board: &Grid<Cell>, core: Spot) -> [Option<Wire>; 4] {
        self.headings().map(|heading| self.wire(board, core, heading))
    }

    /// The shortest wire that a core could have if no other had one.
    fn shortest_alone(&self, chip: &Chip, core: Spot) -> Option<usize> {
        self.ways(&bare(chip), core).into_iter().flatten().map(|wire| wire.length).min()
    }

    fn headings(&self) -> [Heading; 4] {
        Heading::ALL
    }

    /// A wire needs empty cells all the way out.
    fn wire(&self, board: &Grid<Cell>, core: Spot, heading: Heading) -> Option<Wire> {
        let wire = reach(core, heading, |at| board.at(at) == Some(Cell::Empty));
        (!board.contains(core.steps(heading, wire.length + 1))).then_some(wire)
    }

    /// Even a core that has a way out may be better left without a wire.
    fn may_leave_out(&self, _has_a_way: bool) -> bool {
        true
    }

    /// Takes a wiring that has at least as many wires as the best, if it is better.
    fn compare(&self, laid: &[Wire], best: &mut Best) {
        if laid.len() > best.count || length(laid) < length(&best.wires) {
            *best = Best { wires: laid.to_vec(), count: laid.len() };
        }
    }
}

/// The wire that goes on for as long as cells are free.
pub fn reach(core: Spot, heading: Heading, is_free: impl Fn(Spot) -> bool) -> Wire {
    let length = (1..).take_while(|&count| is_free(core.steps(heading, count))).count();
    Wire { core, heading, length }
}
