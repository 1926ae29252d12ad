//! Dessert cafe (디저트 카페, SWEA 2105): the longest tour round a tilted rectangle on which no
//! dessert comes twice.
//!
//! ```
//! use gridjudge::dessert::{self, Town};
//!
//! let town = Town::new(3, [9, 1, 9, /**/ 2, 9, 3, /**/ 9, 4, 9])?;
//! let tour = dessert::solve(&town).expect("1, 3, 4 and 2 all differ");
//! assert_eq!((tour.row, tour.col, tour.cafes()), (0, 1, 4));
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
use case::KINDS;
pub use declared::Town;
use declared::{Facts, SIDE};
use kit::puzzle::shrink::{Cut, spans};
use kit::puzzle::{Progress, Puzzle, Watch};
use kit::{Answer, Grid, Outcome, Spot, Vectors};
use rules::{Event, Finding};
pub use solve::Tour;
use solve::longest_tour;

declared!("dessert");

impl Puzzle for Town {
    type State = Vec<Spot>;
    type Event = Event;

    fn run(
        &self,
        rules: &Self::Rules,
        earlier: &[&Self],
        watch: Watch<Vec<Spot>, Event>,
    ) -> Outcome {
        watch(&Vec::new(), Event::Started);
        let Finding { outcome, tour } = rules.best(self, earlier);
        watch(&tour, Event::Searched(outcome));
        outcome.printed()
    }

    fn fast_answer(&self, _: Progress<'_>) -> Option<Answer> {
        Some(Answer::from(
            longest_tour(self, Vectors::detect()).map_or(-1, |tour| tour.cafes() as i64),
        ))
    }

    /// A shorter side, more cafes of kind 1, lower kinds.
    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        let (kinds, side) = (&self.kinds, self.kinds.rows());
        // Cutting rows and columns at the edges keeps diagonals whole. Cutting through the middle
        // shortens a tour that spans the town.
        let cuts = spans(side, *SIDE.exam_sizes().start()).flat_map(move |rows| {
            let mut choices = vec![rows.clone(), side - rows.end..side - rows.start];
            choices.dedup();
            choices.into_iter().map(move |cols| Cut { rows: rows.clone(), cols })
        });
        let smaller = cuts.map(|cut| kinds.without(&cut));
        smaller.chain(kinds.blanked(1)).chain(renumbered(kinds)).map(|kinds| Town { kinds })
    }

    fn facts(&self) -> Facts {
        let cafes = longest_tour(self, Vectors::detect()).map(|tour| tour.cafes());
        let side = self.kinds.rows();
        Facts {
            no_tour: cafes.is_none(),
            tour: cafes.is_some(),
            shortest_tour: cafes == Some(4),
            longer_tour: cafes > Some(4),
            widest_tour: cafes == Some(2 * (side - 1)),
            highest_kind: self.kinds.cells().contains(&(KINDS as u8)),
            largest_town: side == *SIDE.exam_sizes().end(),
        }
    }
}

/// The kinds in use as 1, 2, 3 and so on; then the same but for the highest, which may matter.
fn renumbered(kinds: &Grid<u8>) -> impl Iterator<Item = Grid<u8>> {
    let used: Vec<u8> = (1..=KINDS as u8).filter(|kind| kinds.cells().contains(kind)).collect();
    let rank = |kind| used.partition_point(|&other| other <= kind) as u8;
    let all = kinds.map(rank);
    let but_highest = kinds.map(|kind| if used.last() == Some(&kind) { kind } else { rank(kind) });
    [all, but_highest].into_iter().filter(move |lower| lower != kinds)
}
