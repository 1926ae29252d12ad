//! The living sharks, and one second of their lives.

use kit::Vectors;

use super::claims::Claims;
use super::cycles::{Cycles, VERTICAL};
use super::lanes::Lanes;
use crate::fishing::case::Pond;

/// Sharks handled together, a bit each in a word.
const BATCH: usize = 64;

/// A shark in the angler's column.
#[derive(Clone, Copy)]
pub(super) struct Hooked {
    pub(super) index: usize,
    pub(super) row: usize,
}

/// The sharks not yet eaten, and the cells that they have claimed.
pub(super) struct School {
    lanes: Lanes,
    cycles: Cycles,
    claims: Claims,
    /// Whether many were eaten in the last second.
    is_feeding: bool,
    /// The first cell past the pond, and how many caught sharks lie from there on.
    shore: usize,
    landed: usize,
}

/// What one second's pass over the sharks has found so far.
struct Pass {
    /// The first cell of the angler's column.
    bank: u32,
    nearest_row: u32,
    nearest: usize,
    /// How many have survived, and so where the next survivor goes.
    kept: usize,
}

impl School {
    /// The school after the catch in column 0, and the index in the pond of the shark caught there.
    pub(super) fn new(pond: &Pond) -> (Self, Option<usize>) {
        let (cycles, shore) = (Cycles::new(pond), pond.rows() * pond.cols());
        let (lanes, caught) = Lanes::largest_first(pond, cycles);
        let claims = Claims::new(shore + pond.cols());
        (Self { lanes, cycles, claims, is_feeding: true, shore, landed: 0 }, caught)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lanes.len() == self.landed
    }

    /// Takes a shark out of the water after `seconds`, and gives the cell that it started in. It
    /// lies still in a cell of its own past the last column, which is cheaper than closing the gap.
    pub(super) fn land(&mut self, index: usize, seconds: usize) -> u32 {
        let (cycles, Lanes { phases, steps, lines }) = (self.cycles, &mut self.lanes);
        let start = cycles.rewind(phases[index], steps[index], lines[index], seconds);
        let home = cycles.cell(cycles.spot(start, lines[index]));
        let (cell, rows) = (self.shore + self.landed, usize::from(cycles.rows));
        (phases[index], steps[index]) = ((cell % rows) as u16, 0);
        lines[index] = (cell / rows) as u16 | VERTICAL;
        self.landed += 1;
        home
    }

    /// The index in the pond of the shark that started in each of `homes`.
    pub(super) fn identify(mut self, pond: &Pond, homes: &[u32]) -> Vec<usize> {
        for homes in homes.chunks(BATCH) {
            self.claims.claim::<false>(homes);
        }
        let cells =
            pond.sharks().map(|shark| self.cycles.cell((shark.row as u16, shark.col as u16)));
        let mut caught: Vec<_> =
            cells.zip(0..).filter(|&(cell, _)| self.claims.has(cell)).collect();
        caught.sort_unstable();
        homes
            .iter()
            .map(|&home| caught[caught.partition_point(|&(cell, _)| cell < home)].1)
            .collect()
    }

    /// Moves every shark, drops the eaten, and finds the one nearest the bank in column `angler`.
    pub(super) fn swim_and_eat(&mut self, angler: usize, vectors: Vectors) -> Option<Hooked> {
        match vectors.avx2() {
            #[cfg(target_arch = "x86_64")]
            #[allow(unsafe_code)]
            // SAFETY: `Vectors` found the instructions that the function is compiled with.
            true => unsafe { self.second_with_avx2(angler) },
            _ => self.second(angler, Lanes::keep),
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn second_with_avx2(&mut self, angler: usize) -> Option<Hooked> {
        self.second(angler, |lanes, first, uneaten, to| lanes.keep_with_avx2(first, uneaten, to))
    }

    #[inline(always)]
    fn second(
        &mut self,
        angler: usize,
        keep: impl Fn(&mut Lanes, usize, u64, usize),
    ) -> Option<Hooked> {
        let rows = u32::from(self.cycles.rows);
        let mut pass = Pass { bank: angler as u32 * rows, nearest_row: rows, nearest: 0, kept: 0 };
        let count = self.lanes.len();
        let whole = count - count % BATCH;
        for first in (0..whole).step_by(BATCH) {
            self.batch(first, BATCH, &mut pass, &keep);
        }
        self.batch(whole, count - whole, &mut pass, Lanes::keep);
        self.lanes.truncate(pass.kept);
        self.is_feeding = (count - pass.kept) * 32 > count;
        let cycles = self.cycles;
        self.claims.release(
            self.lanes
                .phases
                .iter()
                .zip(&self.lanes.lines)
                .map(|(&phase, &line)| cycles.cell(cycles.spot(phase, line))),
        );
        (pass.nearest_row < rows)
            .then_some(Hooked { index: pass.nearest, row: pass.nearest_row as usize })
    }

    #[inline(always)]
    fn batch(
        &mut self,
        first: usize,
        count: usize,
        pass: &mut Pass,
        keep: impl Fn(&mut Lanes, usize, u64, usize),
    ) {
        let cells = self.swim(first, count);
        let cells = &cells[..count];
        let eaten = if self.is_feeding {
            self.claims.claim::<true>(cells)
        } else {
            self.claims.claim::<false>(cells)
        };

        // The angler's column is a run of cells, and a cell before it wraps round to a huge row.
        let row_of = |cell: &u32| cell.wrapping_sub(pass.bank);
        let row = cells.iter().map(row_of).fold(u32::MAX, u32::min);
        if row < pass.nearest_row {
            // The first to reach a cell is never eaten.
            let before = cells.iter().take_while(|cell| row_of(cell) != row).count();
            pass.nearest = pass.kept + (!eaten & ((1 << before) - 1)).count_ones() as usize;
            pass.nearest_row = row;
        }

        if count > 0 && (eaten != 0 || pass.kept != first) {
            keep(&mut self.lanes, first, !eaten & (!0 >> (BATCH - count)), pass.kept);
        }
        pass.kept += count - eaten.count_ones() as usize;
    }

    /// Moves a batch on by a second, and gives the cells that it reaches.
    #[inline(always)]
    fn swim(&mut self, first: usize, count: usize) -> [u32; BATCH] {
        let cycles = self.cycles;
        let phases = &mut self.lanes.phases[first..][..count];
        let (steps, lines) =
            (&self.lanes.steps[first..][..count], &self.lanes.lines[first..][..count]);
        // A loop of its own for all that fits 16 bits, which a vector holds twice as many of.
        let [mut moved, mut rows, mut cols] = [[0; BATCH]; 3];
        for index in 0..count {
            moved[index] = cycles.advance(phases[index], steps[index], lines[index]);
            (rows[index], cols[index]) = cycles.spot(moved[index], lines[index]);
        }
        phases.copy_from_slice(&moved[..count]);
        std::array::from_fn(|index| cycles.cell((rows[index], cols[index])))
    }
}
