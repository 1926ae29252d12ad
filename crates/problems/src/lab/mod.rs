//! Laboratory (연구소, acmicpc.net 14502): where three walls keep the most cells from a virus.

mod case;
mod mistakes;
mod rules;
mod shapes;
mod solve;
mod story;

declared!("lab");

use case::{EMPTY, VIRUS, VIRUSES};
use declared::{Facts, Lab, ROWS};
use kit::puzzle::{Happening, Progress, Puzzle, Watch};
use kit::{Answer, Outcome};
use rules::{Event, Search};

impl Puzzle for Lab {
    type State = Search;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Search, Event>) -> Outcome {
        rules.play(self, watch).map_or(Outcome::Crash, Outcome::prints)
    }

    fn fast_answer(&self, _: Progress) -> Option<Answer> {
        Some(solve::most_safe(self).into())
    }

    /// One virus fewer. Cuts come first, since the last viruses would stand in their way.
    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        let (cells, least) = (&self.cells, *ROWS.sizes().start());
        let smaller = cells.cuts(least, least).map(|cut| cells.without(&cut));
        let cured = cells.find(|&cell| cell == VIRUS).into_iter().map(|at| cells.with([at], EMPTY));
        smaller.chain(cured).map(|cells| Self { cells })
    }

    fn note_facts(&self, Happening { event, now, .. }: Happening<Self>, facts: &mut Facts) {
        let (Event::Counted, Some(best)) = (event, &now.best) else { return };
        let (rows, cols) = (self.cells.rows() as i32, self.cells.cols() as i32);
        *facts = Facts {
            tall: rows > cols,
            wide: rows < cols,
            oblong: rows != cols,
            none_saved: best.safe == 0,
            some_saved: best.safe > 0,
            spreads: !best.waves.is_empty(),
            wall_in_first_row: now.needed.iter().any(|at| at.row == 0),
            wall_in_first_col: now.needed.iter().any(|at| at.col == 0),
            wall_in_last_row: now.needed.iter().any(|at| at.row == rows - 1),
            wall_in_last_col: now.needed.iter().any(|at| at.col == cols - 1),
            most_viruses: self.count(VIRUS) == *VIRUSES.end(),
        };
    }
}
