//! Catching the fugitive (탈주범 검거, SWEA 1953): how many squares of a pipe network a man can
//! have reached.
//!
//! ```
//! use gridjudge::fugitive::{self, Tunnels};
//!
//! // Two level pipes join. The upright one at the end is closed towards them.
//! let tunnels = Tunnels::new(1, 3, [3, 3, 2], (0, 0), 10)?;
//! assert_eq!(fugitive::solve(&tunnels), 2);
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
use case::EXAM_SIDE;
pub use case::Tunnels;
use declared::{AsStated, Facts, ROWS};
use kit::puzzle::shrink::lower;
use kit::puzzle::{Progress, Puzzle, Watch};
use kit::{Answer, Heading, Outcome};
use rules::{Event, Rules, Visit, openings};
use solve::hiding_places;

declared!("fugitive");

impl Puzzle for Tunnels {
    type State = Vec<Visit>;
    type Event = Event;

    fn run(
        &self,
        rules: &Self::Rules,
        earlier: &[&Self],
        watch: Watch<Vec<Visit>, Event>,
    ) -> Outcome {
        watch(&vec![Visit::first(self)], Event::Started);
        let visits = rules.visits(self, earlier);
        watch(&visits, Event::Searched);
        Outcome::prints(visits.len())
    }

    fn fast_answer(&self, _: Progress<'_>) -> Option<Answer> {
        Some(Answer::from(hiding_places(self) as i64))
    }

    /// Fewer rows and columns, fewer hours, fewer pipes, a manhole further on.
    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        let &Tunnels { ref pipes, manhole, hours } = self;
        let least = *ROWS.exam_sizes().start();
        let smaller = pipes.cuts(least, least).filter_map(move |cut| {
            Some(Tunnels { manhole: cut.moved(manhole)?, pipes: pipes.without(&cut), hours })
        });
        let sooner = lower(hours, 1).map(|hours| Tunnels { hours, ..self.clone() });
        // A fault far down a tunnel needs less of the tunnel once the manhole has moved towards it.
        let steps =
            AsStated.onward(self, Visit::first(self)).into_iter().filter(move |_| hours > 1);
        let nearer = steps.map(move |step| Tunnels {
            manhole: step.at,
            hours: hours - 1,
            pipes: pipes.clone(),
        });
        let barer = pipes.blanked(0).filter_map(move |mut barer| {
            barer.set(manhole, pipes.at(manhole)?);
            (barer != *pipes).then_some(Tunnels { pipes: barer, manhole, hours })
        });
        smaller.chain(sooner).chain(barer).chain(nearer)
    }

    fn facts(&self) -> Facts {
        let visits = AsStated.visits(self, &[]);
        let early = visits.iter().filter(|visit| visit.hour < self.hours);
        let ways = early.flat_map(|visit| {
            openings(self, visit.at).iter().map(|&heading| (heading, visit.at.step(heading)))
        });
        let is_closed = |(heading, to): (Heading, _)| {
            let sides = openings(self, to);
            !sides.is_empty() && !sides.contains(&heading.reversed())
        };
        let an_hour_later = hiding_places(&Tunnels { hours: self.hours + 1, ..self.clone() });
        let meets = |pipe| visits.iter().any(|visit| self.pipes[visit.at] == pipe);
        Facts {
            one_hour: self.hours == 1,
            stuck: visits.len() == 1,
            leaves: visits.len() > 1,
            out_of_time: an_hour_later > visits.len() as u64,
            closed_side: ways.clone().any(is_closed),
            open_to_edge: ways.clone().any(|(_, to)| !self.pipes.contains(to)),
            oblong: self.pipes.rows() != self.pipes.cols(),
            most_rows: self.pipes.rows() == EXAM_SIDE,
            most_cols: self.pipes.cols() == EXAM_SIDE,
            pipe_1: meets(1),
            pipe_2: meets(2),
            pipe_3: meets(3),
            pipe_4: meets(4),
            pipe_5: meets(5),
            pipe_6: meets(6),
            pipe_7: meets(7),
        }
    }
}
