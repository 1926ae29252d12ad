//! Stem cell culture (줄기세포배양, SWEA 5653): how many cells are alive after some hours of growth.
//!
//! ```
//! use gridjudge::cells::{self, Dish};
//!
//! // A cell of vitality 1 has four children at hour 2, and dies in that same hour.
//! let dish = Dish::new(1, 1, 2, [1])?;
//! assert_eq!(cells::solve(&dish), 4);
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
use case::MOST_VITALITY;
pub use declared::Dish;
use declared::{AsStated, Facts, HOURS, ROWS};
use kit::puzzle::shrink::lower;
use kit::puzzle::{Progress, Puzzle, Watch};
use kit::{Answer, Outcome, Vectors};
use rules::{Cell, Culture, Event, Rules};
use solve::survivors;

declared!("cells");

impl Puzzle for Dish {
    type State = Culture;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, earlier: &[&Self], watch: Watch<Culture, Event>) -> Outcome {
        let mut cells = rules.history(self, earlier);
        let count = rules.count(self, &cells);
        cells.sort_by_key(|cell| cell.born);
        let mut culture = Culture { cells: cells.into(), hour: 0 };
        for hour in 0..=rules.last_hour(self) {
            culture.hour = hour;
            watch(&culture, Event::Hour);
        }
        watch(&culture, Event::Counted(count));
        Outcome::prints(count)
    }

    fn fast_answer(&self, _: Progress<'_>) -> Option<Answer> {
        Some(Answer::from(survivors(self, Vectors::detect()) as i64))
    }

    /// Fewer hours, a smaller window, fewer cells, lower vitalities.
    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        let Dish { window, hours } = self;
        // A fault that needs one phase of a cell's life shows a whole generation earlier too.
        let generations = (2..=MOST_VITALITY + 1).filter_map(|period| hours.checked_sub(period));
        let mut earlier: Vec<_> =
            lower(*hours, 1).chain(generations).filter(|&hours| hours > 0).collect();
        earlier.sort_unstable();
        earlier.dedup();
        let sooner = earlier.into_iter().map(|hours| Dish { window: window.clone(), hours });
        let smaller = window.cuts(1, 1).map(|cut| window.without(&cut)).chain(window.blanked(0));
        let present = (2..=MOST_VITALITY)
            .rev()
            .filter(|&vitality| window.cells().contains(&(vitality as i8)));
        let weaker = present.flat_map(move |from| {
            lower(from, 1).flat_map(move |to| {
                let window =
                    window.map(|vitality| if vitality == from as i8 { to as i8 } else { vitality });
                // A weaker cell is at the same point of its life sooner.
                let mut times = vec![
                    (hours * (to + 1)).div_ceil(from + 1),
                    (hours * to).div_ceil(from),
                    *hours,
                ];
                times.dedup();
                times.into_iter().map(move |hours| Dish { window: window.clone(), hours })
            })
        });
        sooner.chain(smaller.map(|window| Dish { window, hours: *hours })).chain(weaker)
    }

    fn facts(&self) -> Facts {
        let cells = AsStated.history(self, &[]);
        let any = |holds: &dyn Fn(&Cell) -> bool| cells.iter().any(holds);
        let (last_row, last_col) = (self.window.rows() as i32 - 1, self.window.cols() as i32 - 1);
        let beyond = |Cell { at, .. }: &Cell| {
            (-at.row).max(-at.col).max(at.row - last_row).max(at.col - last_col)
        };
        let reach = cells.iter().map(beyond).max().unwrap_or(0);
        Facts {
            spread: any(&|cell| cell.born > 0),
            vitality_one: any(&|cell| cell.vitality == 1),
            higher_vitality: any(&|cell| cell.vitality > 1),
            most_vitality: any(&|cell| cell.vitality == MOST_VITALITY),
            contest: any(&|cell| cell.was_contested),
            death: any(&|cell| AsStated.dies_at(cell) <= self.hours),
            death_in_last_hour: any(&|cell| AsStated.dies_at(cell) == self.hours),
            birth_in_last_hour: any(&|cell| cell.born == self.hours),
            outgrows_window: reach > 0,
            far_growth: reach > 50,
            very_far_growth: reach > 100,
            oblong: self.window.rows() != self.window.cols(),
            largest_window: self.window.rows().max(self.window.cols()) == *ROWS.exam_sizes().end(),
            one_hour: self.hours == 1,
            most_hours: self.hours == *HOURS.exam_sizes().end(),
        }
    }
}

/// It is not known whether the real tests can have such a dish.
fn has_no_cell(dish: &Dish) -> bool {
    dish.window.cells().iter().all(|&vitality| vitality == 0)
}
