//! The statement, step by step: try every way to give no dose, then one, then two, until one passes.

use std::ops::Range;

use kit::Grid;

use super::case::MOST_ROWS;
use super::declared::Film;

/// Every way to dose the thickest film. Only a mistake tries more, and it is taken to run out of time.
pub const MOST_TRIES: usize = 3_usize.pow(MOST_ROWS as u32);

/// A row, and which of its [`Rules::fills`] it gets.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub row: usize,
    pub fill: usize,
}

/// A film after some doses.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// How many doses the solution takes it to have had.
    pub doses: usize,
    pub dosed_rows: Vec<usize>,
    pub bits: Grid<u8>,
}

impl Attempt {
    pub fn untouched(film: &Film) -> Self {
        Self { doses: 0, dosed_rows: Vec::new(), bits: film.bits.clone() }
    }
}

#[derive(Clone, Copy)]
pub enum Event {
    Started,
    Cured,
}

pub trait Rules: Sync {
    /// The first attempt that passes; `None` if there are too many to try.
    fn cure(&self, film: &Film) -> Option<Attempt> {
        let mut tries = 0;
        for doses in self.dose_counts(film) {
            let last = self.try_doses(film, doses, &mut |attempt| {
                tries += 1;
                tries > MOST_TRIES || self.passes(&attempt.bits, film.run)
            });
            if last.is_some() {
                return last.filter(|_| tries <= MOST_TRIES);
            }
        }
        // Only a mistake finds nothing. Most solutions then print K, which they began with.
        Some(Attempt { doses: film.run, ..Attempt::untouched(film) })
    }

    /// Fewest first.
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (0..=film.bits.rows()).collect()
    }

    /// Goes through the ways to give `doses` doses, as far as one that `is_last`.
    fn try_doses(
        &self,
        film: &Film,
        doses: usize,
        is_last: &mut dyn FnMut(&Attempt) -> bool,
    ) -> Option<Attempt> {
        let fills: Vec<_> =
            (0..film.bits.rows()).map(|row| self.fills(film.bits.row(row))).collect();
        let mut attempt = Attempt { doses, ..Attempt::untouched(film) };
        complete(self, film, &fills, None, &mut attempt, is_last).then_some(attempt)
    }

    /// What a dose can turn a row into: all 0s, or all 1s.
    fn fills(&self, row: &[u8]) -> Vec<Vec<u8>> {
        vec![vec![0; row.len()], vec![1; row.len()]]
    }

    /// Any row may get either value, whatever the dose above it was.
    fn allows(&self, _film: &Film, _above: Option<Choice>, _choice: Choice) -> bool {
        true
    }

    /// Every column has a run.
    fn passes(&self, bits: &Grid<u8>, run: usize) -> bool {
        (0..bits.cols()).all(|col| self.run_in_column(bits, col, run).is_some())
    }

    fn run_in_column(&self, bits: &Grid<u8>, col: usize, run: usize) -> Option<Range<usize>> {
        let mut column = [0; MOST_ROWS];
        for (row, bit) in column.iter_mut().enumerate().take(bits.rows()) {
            *bit = bits.row(row)[col];
        }
        self.find_run(&column[..bits.rows()], run)
    }

    /// The rows of the first `run` equal bits.
    fn find_run(&self, column: &[u8], run: usize) -> Option<Range<usize>> {
        let top = column.windows(run).position(|bits| bits.iter().all(|&bit| bit == bits[0]))?;
        Some(top..top + run)
    }
}

/// Gives `attempt` the doses that it still lacks, below the one `above`, in every way.
fn complete(
    rules: &(impl Rules + ?Sized),
    film: &Film,
    fills: &[Vec<Vec<u8>>],
    above: Option<Choice>,
    attempt: &mut Attempt,
    is_last: &mut dyn FnMut(&Attempt) -> bool,
) -> bool {
    let lacking = attempt.doses - attempt.dosed_rows.len();
    if lacking == 0 {
        return is_last(attempt);
    }
    for row in above.map_or(0, |above| above.row + 1)..=film.bits.rows() - lacking {
        attempt.dosed_rows.push(row);
        for (fill, bits) in fills[row].iter().enumerate() {
            let choice = Choice { row, fill };
            attempt.bits.row_mut(row).copy_from_slice(bits);
            if rules.allows(film, above, choice)
                && complete(rules, film, fills, Some(choice), attempt, is_last)
            {
                return true;
            }
        }
        attempt.bits.row_mut(row).copy_from_slice(film.bits.row(row));
        attempt.dosed_rows.pop();
    }
    false
}
