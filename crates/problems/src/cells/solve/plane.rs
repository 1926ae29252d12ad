//! The dish as bits, in strips of 64 columns.

use std::ops::Range;

use super::super::case::MOST_VITALITY;
use super::super::declared::Dish;

/// Some squares of the plane: strip by strip, a word for each row. The rows of a strip lie side by
/// side, so the compiler spreads several at once.
pub type Squares<'a> = &'a mut [u64];

/// The latest generation of one vitality.
pub struct Wave<'a> {
    pub vitality: usize,
    cells: Squares<'a>,
}

/// A rectangle of whole words.
pub struct Pen {
    rows: Range<usize>,
    strips: Range<usize>,
}

pub struct Plane<'a> {
    taken: Squares<'a>,
    /// Room for the next generation.
    spare: Squares<'a>,
    /// Rows in a strip.
    height: usize,
    /// Where the input's window lies.
    rows: Range<usize>,
    cols: Range<usize>,
}

impl<'a> Plane<'a> {
    /// The dish at hour 0, and its waves, the highest vitality first. All live in the empty
    /// `words`: a dozen allocations would go back to the system, and be faulted in, for each case.
    pub fn sow(dish: &Dish, words: &'a mut Vec<u64>) -> (Self, Vec<Wave<'a>>) {
        // No wave is faster than a square in two hours, and the last pen is one square wider.
        let reach = dish.hours / 2 + 1;
        // With the window's middle between two strips, those two hold the colony for longest.
        let middle = (dish.window.cols().div_ceil(2) + reach).next_multiple_of(64) + 64;
        let (top, left) = (reach + 1, middle - dish.window.cols() / 2);
        let (rows, cols) = (top..top + dish.window.rows(), left..left + dish.window.cols());
        let height = rows.end + top;
        let size = 2 * middle / 64 * height;
        *words = vec![0; (MOST_VITALITY + 2) * size];
        let (taken, rest) = words.split_at_mut(size);

        let mut present = 0_u32;
        for row in 0..dish.window.rows() {
            let mut by_vitality = [0; MOST_VITALITY + 1];
            for (col, &vitality) in cols.clone().zip(dish.window.row(row)) {
                by_vitality[vitality as usize] |= 1 << (col % 64);
                present |= 1 << vitality;
                if col % 64 == 63 || col + 1 == cols.end {
                    let word = col / 64 * height + top + row;
                    for (vitality, cells) in by_vitality.iter_mut().enumerate().skip(1) {
                        taken[word] |= *cells;
                        rest[vitality * size + word] = std::mem::take(cells);
                    }
                }
            }
        }
        let (spare, rest) = rest.split_at_mut(size);
        let waves = rest.chunks_exact_mut(size).zip(1..MOST_VITALITY + 1).rev();
        let waves = waves.filter(|(_, vitality)| present >> vitality & 1 != 0);
        let waves = waves.map(|(cells, vitality)| Wave { vitality, cells }).collect();
        (Self { taken, spare, height, rows, cols }, waves)
    }

    /// It holds every square within `reach` of the window.
    pub fn pen(&self, reach: usize) -> Pen {
        Pen {
            rows: self.rows.start - reach..self.rows.end + reach,
            strips: (self.cols.start - reach) / 64..(self.cols.end + reach).div_ceil(64),
        }
    }

    /// Replaces a generation by its children inside `pen`, and says whether it has any. A pen must
    /// hold all earlier ones, or squares would be left over in the spare room.
    #[inline(always)]
    pub fn spread(&mut self, wave: &mut Wave<'a>, pen: &Pen) -> bool {
        let (count, height, mut any) = (pen.rows.len(), self.height, 0);
        for first in pen.strips.clone().map(|strip| strip * height + pen.rows.start) {
            let [here, above, below, left, right] =
                [first, first - 1, first + 1, first - height, first + height]
                    .map(|at| &wave.cells[at..][..count]);
            let (taken, children) =
                (&mut self.taken[first..][..count], &mut self.spare[first..][..count]);
            for row in 0..count {
                let sideways = here[row] << 1 | left[row] >> 63 | here[row] >> 1 | right[row] << 63;
                let born = (sideways | above[row] | below[row]) & !taken[row];
                (children[row], taken[row], any) = (born, taken[row] | born, any | born);
            }
        }
        std::mem::swap(&mut wave.cells, &mut self.spare);
        any != 0
    }

    /// How many cells of `wave` are inside `pen`.
    #[inline(always)]
    pub fn count(&self, wave: &Wave, pen: &Pen) -> u64 {
        let strips =
            pen.strips.clone().map(|strip| &wave.cells[strip * self.height..][pen.rows.clone()]);
        strips.flatten().map(|word| u64::from(word.count_ones())).sum()
    }

    /// How many squares are taken along the four sides of `pen`. A corner is in two sides.
    pub fn taken_sides(&self, pen: &Pen) -> u64 {
        let across = |strip| [pen.rows.start, pen.rows.end - 1].map(|row| self.word(strip, row));
        let across = pen.strips.clone().flat_map(across).map(|word| u64::from(word.count_ones()));
        pen.rows.clone().map(|row| self.taken_ends(pen, row)).chain(across).sum()
    }

    pub fn taken_corners(&self, pen: &Pen) -> u64 {
        self.taken_ends(pen, pen.rows.start) + self.taken_ends(pen, pen.rows.end - 1)
    }

    fn taken_ends(&self, pen: &Pen, row: usize) -> u64 {
        (self.word(pen.strips.start, row) & 1) + (self.word(pen.strips.end - 1, row) >> 63)
    }

    fn word(&self, strip: usize, row: usize) -> u64 {
        self.taken[strip * self.height + row]
    }
}
