//! There are at most 48 possible wires, so those still open are one `u64`, and laying a wire is one
//! `and` with the set of those that it does not cross. No board is needed.
//!
//! A wire is worth a large sum less its length, so that more cores always beat less wire. Each core's
//! wires are sorted, shortest first:
//!
//! ```text
//! open    0110 0000 1011      the lowest bit in each group of four is that core's best wire
//! bound     ^     -    ^      their sum is the most that the rest can add
//! ```
//!
//! A branch whose bound cannot beat the best so far is dropped. Few wires really cross, so the bound
//! is close, and a search takes some hundreds of steps.

use super::declared::Chip;

/// More than all wires together can be long.
const CORE_WORTH: u32 = 1000;

struct Search {
    worth: [u32; 64],
    /// For each wire, those of other cores that it leaves open.
    spared: [u64; 64],
    best: u32,
}

pub fn least_wire(chip: &Chip) -> usize {
    let (side, cores) = (chip.cells.rows() as i32, chip.cores());
    // A wire is a rectangle: its first and last row, and its first and last column.
    let mut wires: Vec<(usize, [i32; 4])> = Vec::new();
    let overlap =
        |a: [i32; 4], b: [i32; 4]| a[0] <= b[1] && b[0] <= a[1] && a[2] <= b[3] && b[2] <= a[3];
    let length = |[top, bottom, left, right]: [i32; 4]| (bottom - top + right - left + 1) as u32;
    for (index, core) in chip.inner_cores().into_iter().enumerate() {
        let (row, col, last) = (core.row, core.col, side - 1);
        let mut ways = [
            [0, row - 1, col, col],
            [row + 1, last, col, col],
            [row, row, 0, col - 1],
            [row, row, col + 1, last],
        ];
        ways.sort_by_key(|&way| length(way));
        let is_clear = |&(_, way): &(usize, _)| {
            !cores.iter().any(|at| overlap(way, [at.row, at.row, at.col, at.col]))
        };
        wires.extend((4 * index..).zip(ways).filter(is_clear));
    }

    let mut search = Search { worth: [0; 64], spared: [0; 64], best: 0 };
    for &(bit, wire) in &wires {
        let spared =
            wires.iter().filter(|&&(other, way)| other / 4 != bit / 4 && !overlap(wire, way));
        search.spared[bit] = spared.map(|&(other, _)| 1 << other).sum();
        search.worth[bit] = CORE_WORTH - length(wire);
    }
    search.extend(wires.iter().map(|&(bit, _)| 1 << bit).sum(), 0);
    (search.best.next_multiple_of(CORE_WORTH) - search.best) as usize
}

impl Search {
    fn extend(&mut self, mut open: u64, worth: u32) {
        self.best = self.best.max(worth);
        while open != 0 && worth + self.bound(open) > self.best {
            let wire = open.trailing_zeros() as usize;
            self.extend(open & self.spared[wire], worth + self.worth[wire]);
            open &= open - 1;
        }
    }

    fn bound(&self, mut open: u64) -> u32 {
        let mut sum = 0;
        while open != 0 {
            let wire = open.trailing_zeros();
            sum += self.worth[wire as usize];
            open &= !(0xf << (wire & !3));
        }
        sum
    }
}
