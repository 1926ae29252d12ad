//! Goodbye, fine dust (미세먼지 안녕!, acmicpc.net 17144): how much dust a purifier leaves.

mod case;
mod mistakes;
mod rules;
mod shapes;
mod solve;
mod story;

declared!("dust");

use declared::{AsStated, Facts, Room};
use kit::puzzle::shrink::lower;
use kit::puzzle::{Happening, Progress, Puzzle, Watch};
use kit::{Answer, Grid, Outcome, Spot, Vectors};
use rules::{Event, Rules, total};

impl Puzzle for Room {
    type State = Grid<u16>;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Grid<u16>, Event>) -> Outcome {
        Outcome::prints(total(&rules.play(self, watch)))
    }

    fn fast_answer(&self, _: Progress) -> Option<Answer> {
        Some(solve::dust_left(self, Vectors::detect()).into())
    }

    /// A later start.
    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        lower(self.seconds, 1).map(|seconds| {
            let opening = Self { seconds: self.seconds - seconds, ..self.clone() };
            Self { dust: AsStated.play(&opening, &mut |_, _| ()), seconds, ..*self }
        })
    }

    fn note_facts(&self, Happening { event, before, now, .. }: Happening<Self>, facts: &mut Facts) {
        let Event::Spread { .. } = event else { return };
        let (rows, cols) = (now.rows(), now.cols());
        facts.several_seconds = self.seconds > 1;
        (facts.oblong, facts.tall, facts.wide) = (rows != cols, rows > cols, rows < cols);
        facts.off_centre = 2 * self.purifier[1].row as usize != rows;

        let spreads = |at| before.at(at).is_some_and(|amount| amount >= 5);
        facts.spread = facts.spread || before.spots().any(spreads);
        facts.spread_by_purifier |=
            self.purifier.into_iter().flat_map(Spot::neighbours).any(spreads);

        let [upper, lower] = AsStated.loops(self).map(|cells| cells.iter().any(|&at| now[at] > 0));
        let is_dusty = |col| (0..rows).any(|row| now[Spot::at(row, col)] > 0);
        facts.upper_wind |= upper;
        facts.lower_wind |= lower;
        facts.wind_in_first_col |= is_dusty(0);
        facts.wind_in_last_col |= is_dusty(cols - 1);
    }
}
