//! Wireless charging (무선 충전, SWEA 5644): the most charge that two walkers can collect together.
//!
//! ```
//! use gridjudge::Heading;
//! use gridjudge::charging::{self, Charger, Walk};
//!
//! // A starts in range and steps out of it, while B stands still far away.
//! let charger = Charger { row: 1, col: 0, range: 1, power: 40 };
//! let walk = Walk::new([[Some(Heading::Right), None]], [charger])?;
//! assert_eq!(charging::solve(&walk), 40);
//! # Ok::<(), gridjudge::Error>(())
//! ```

mod api;
mod case;
mod mistakes;
mod rules;
mod shapes;
mod shrink;
mod solve;
mod story;

pub use api::{parse, solve};
use case::SIDE;
pub use case::{Charger, Walk};
use declared::{AsStated, CHARGERS, Facts, SECONDS};
use kit::puzzle::{Progress, Puzzle, Watch};
use kit::{Answer, Outcome, Spot};
use rules::{Event, Moment, Rules, Tally};
use solve::total_charge;

declared!("charging");

impl Puzzle for Walk {
    type State = Tally;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Tally, Event>) -> Outcome {
        let mut tally = Tally { moments: rules.moments(self).into(), second: 0, total: 0 };
        for second in 0..tally.moments.len() {
            let charge = tally.moments[second].charge;
            (tally.second, tally.total) = (second, tally.total + charge.unwrap_or_default().sum());
            watch(&tally, Event::Second);
            if charge.is_none() {
                return Outcome::Crash;
            }
        }
        watch(&tally, Event::Ended);
        Outcome::prints(tally.total)
    }

    fn fast_answer(&self, _: Progress<'_>) -> Option<Answer> {
        Some(Answer::from(total_charge(self) as i64))
    }

    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn facts(&self) -> Facts {
        let moments = AsStated.moments(self);
        let ever = |holds: &dyn Fn(&[usize], &[usize]) -> bool| {
            moments.iter().any(|Moment { options: [a, b], .. }| holds(a, b))
        };
        let overlap = |a: &[usize], b: &[usize]| a.iter().any(|index| b.contains(index));
        let power = |index: usize| self.chargers[index].power;
        let twins = |a: &[usize], b: &[usize]| {
            a.iter().any(|&a| b.iter().any(|&b| a != b && power(a) == power(b)))
        };
        let is_covered = |moment: &Moment| moment.options.iter().any(|own| !own.is_empty());
        let charges_at = |is_there: fn(Spot) -> bool| {
            let mut walkers = moments.iter().flat_map(|one| one.spots.iter().zip(&one.options));
            walkers.any(|(&spot, options)| is_there(spot) && !options.is_empty())
        };
        const LAST: i32 = SIDE as i32 - 1;
        Facts {
            at_left: charges_at(|spot| spot.col == 0),
            at_right: charges_at(|spot| spot.col == LAST),
            at_top: charges_at(|spot| spot.row == 0),
            at_bottom: charges_at(|spot| spot.row == LAST),
            starts_in_range: is_covered(&moments[0]),
            ends_in_range: moments.last().is_some_and(is_covered),
            only_a: ever(&|a, b| !a.is_empty() && b.is_empty()),
            only_b: ever(&|a, b| a.is_empty() && !b.is_empty()),
            several_chargers: ever(&|a, b| a.len().max(b.len()) > 1),
            shared_charger: ever(&overlap),
            shared_with_choice: ever(&|a, b| overlap(a, b) && a.len().max(b.len()) > 1),
            equal_powers: ever(&twins),
            walkers_meet: moments.iter().any(|moment| moment.spots[0] == moment.spots[1]),
            most_chargers: self.chargers.len() == *CHARGERS.exam_sizes().end(),
            most_seconds: self.seconds() == *SECONDS.exam_sizes().end(),
        }
    }
}
