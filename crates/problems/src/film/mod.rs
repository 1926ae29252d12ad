//! Protective film (보호 필름, SWEA 2112): the fewest rows to overwrite so that every column has
//! a run of equal bits.
//!
//! ```
//! use gridjudge::film::{self, Film};
//!
//! // Each column needs two equal bits, one above the other.
//! let bits = [0, 1, /**/ 1, 0, /**/ 0, 0].map(|bit| bit == 1);
//! let film = Film::new(3, 2, 2, bits)?;
//! assert_eq!(film::solve(&film).len(), 1);
//! # Ok::<(), gridjudge::Error>(())
//! ```

mod api;
mod case;
mod mistakes;
mod rules;
mod shapes;
mod solve;
mod story;

pub use api::{parse, solve};
use case::{MOST_COLS, MOST_ROWS};
pub use declared::Film;
use declared::{Facts, ROWS};
use kit::puzzle::{Progress, Puzzle, Watch};
use kit::{Answer, Outcome};
use rules::{Attempt, Event};
pub use solve::Dose;
use solve::fewest_doses;

declared!("film");

impl Puzzle for Film {
    type State = Attempt;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Attempt, Event>) -> Outcome {
        watch(&Attempt::untouched(self), Event::Started);
        let Some(cure) = rules.cure(self) else { return Outcome::Endless };
        watch(&cure, Event::Cured);
        Outcome::prints(cure.doses)
    }

    fn fast_answer(&self, _: Progress<'_>) -> Option<Answer> {
        Some(Answer::from(fewest_doses(self).len()))
    }

    /// Fewer rows, with a run that is shorter to match.
    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        self.bits.cuts(*ROWS.exam_sizes().start(), 1).flat_map(|cut| {
            let bits = self.bits.without(&cut);
            // The rows that go may have been part of the runs, or not.
            let mut runs =
                vec![self.run.min(bits.rows()), self.run.saturating_sub(cut.rows.len()).max(1)];
            runs.dedup();
            runs.into_iter().map(move |run| Film { bits: bits.clone(), run })
        })
    }

    fn facts(&self) -> Facts {
        let (doses, rows) = (fewest_doses(self).len(), self.bits.rows());
        Facts {
            run_of_one: self.run == 1,
            full_run: self.run == rows,
            no_dose: doses == 0,
            dose: doses > 0,
            several_doses: doses > 1,
            answer_is_run: doses == self.run,
            all_but_one: doses + 1 == rows,
            one_column: self.bits.cols() == 1,
            wide: self.bits.cols() > rows,
            most_rows: rows == MOST_ROWS,
            most_cols: self.bits.cols() == MOST_COLS,
        }
    }
}
