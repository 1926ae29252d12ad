//! If a trail could cross itself, its longest length from each cell would follow from its lower
//! neighbours', in one pass from the lowest cell up.
//!
//! ```text
//! uncut[cell] = 1 + the most of uncut[lower neighbour]
//! free[cell]  = 1 + the most of free[lower neighbour], and of 1 + uncut[beyond a cut neighbour]
//! ```
//!
//! That is an upper bound, and nearly always the truth. So the real search, which does not cross
//! itself, drops every branch that cannot beat the best so far, and seldom has to turn back.

use kit::Spot;

use super::declared::Mountain;

/// The board has a margin all round, in rows this long.
const WIDTH: usize = 10;
/// In the margin and on the trail. No cut makes it low enough.
const BLOCKED: i8 = i8::MAX;

struct Search {
    heights: [i8; WIDTH * WIDTH],
    depth: i8,
    /// The bounds from each cell: with the cut spent, and with it still to make.
    bounds: [[u8; WIDTH * WIDTH]; 2],
    best: u8,
}

pub fn longest(mountain: &Mountain) -> u8 {
    let (depth, bounds) = (mountain.depth as i8, [[0; WIDTH * WIDTH]; 2]);
    let mut search = Search { heights: [BLOCKED; WIDTH * WIDTH], depth, bounds, best: 0 };
    let cell = |at: Spot| (at.row as usize + 1) * WIDTH + at.col as usize + 1;
    let mut rising: Vec<_> =
        mountain.heights.entries().map(|(at, height)| (height as i8, cell(at))).collect();
    rising.sort_unstable();
    rising.iter().for_each(|&(height, cell)| search.heights[cell] = height);
    for may_cut in [false, true] {
        for &(height, cell) in &rising {
            search.bounds[usize::from(may_cut)][cell] = search.bound(cell, height, may_cut);
        }
    }
    for peak in mountain.peaks().into_iter().map(cell) {
        search.extend(peak, search.heights[peak], true, 1);
    }
    search.best
}

fn neighbours(cell: usize) -> [usize; 4] {
    [cell - WIDTH, cell - 1, cell + 1, cell + WIDTH]
}

impl Search {
    /// The most cells from `cell` on, where the trail has this `height` there.
    fn bound(&self, cell: usize, height: i8, may_cut: bool) -> u8 {
        let onward = neighbours(cell).map(|to| match self.heights[to] {
            next if next < height => self.bounds[usize::from(may_cut)][to],
            next if may_cut && next - self.depth < height => self.bound(to, height - 1, false),
            _ => 0,
        });
        1 + onward.into_iter().fold(0, u8::max)
    }

    fn extend(&mut self, cell: usize, height: i8, may_cut: bool, length: u8) {
        self.best = self.best.max(length);
        let own = std::mem::replace(&mut self.heights[cell], BLOCKED);
        for to in neighbours(cell) {
            let next = self.heights[to];
            if next < height {
                if length + self.bounds[usize::from(may_cut)][to] > self.best {
                    self.extend(to, next, may_cut, length + 1);
                }
            } else if may_cut && next - self.depth < height {
                self.extend(to, height - 1, false, length + 1);
            }
        }
        self.heights[cell] = own;
    }
}
