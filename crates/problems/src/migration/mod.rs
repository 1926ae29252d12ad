//! Population movement (인구 이동, acmicpc.net 16234): for how many days countries share out
//! their people.

mod mistakes;
mod rules;
mod shapes;
mod solve;
mod story;

declared!("migration");

use declared::{AsStated, Facts, Land};
use kit::puzzle::{Happening, Progress, Puzzle, Watch};
use kit::{Answer, Outcome};
use rules::{Day, Event, MOST_DAYS, Rules, is_open, share_out, total};

impl Puzzle for Land {
    type State = Day;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Day, Event>) -> Outcome {
        rules.play(self, watch).map_or(Outcome::Endless, Outcome::prints)
    }

    fn fast_answer(&self, _: Progress) -> Option<Answer> {
        Some(solve::days(self).into())
    }

    /// The land a day later, and all numbers halved together.
    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        let mut next_day = self.clone();
        share_out(&mut next_day, &AsStated.unions(self).unwrap_or_default());
        let (least, most) = (self.least.div_ceil(2), self.most.div_ceil(2));
        [next_day, Self { people: self.people.map(|count| count / 2), least, most }].into_iter()
    }

    fn note_facts(&self, Happening { event, now, .. }: Happening<Self>, facts: &mut Facts) {
        let Day { land, unions, number, .. } = now;
        (facts.no_move, facts.movement, facts.several_days) =
            (*number == 0, *number > 0, *number > 1);
        let Event::Opened = event else { return };
        facts.several_unions |= unions.len() > 1;
        for union in unions {
            facts.large_union |= union.len() > 2;
            facts.rounding |= !total(land, union).is_multiple_of(union.len());
            for (at, to) in union.iter().flat_map(|&at| at.neighbours().map(|to| (at, to))) {
                let difference = land.people.at(to).map(|other| other.abs_diff(land.people[at]));
                facts.at_least |= difference == Some(land.least);
                facts.at_most |= difference == Some(land.most);
                facts.shut_inside =
                    facts.shut_inside || !is_open(land, at, to) && union.contains(&to);
                facts.deserted |= land.people[at] == 0;
            }
        }
    }
}

fn takes_too_long(land: &Land) -> bool {
    solve::days(land) > MOST_DAYS
}
