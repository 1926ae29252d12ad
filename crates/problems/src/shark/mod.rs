//! Baby shark (아기 상어, acmicpc.net 16236): how long a growing shark can go on eating.

mod mistakes;
mod rules;
mod shapes;
mod story;

declared!("shark");

use declared::{AsStated, Facts, Sea};
use kit::Outcome;
use kit::puzzle::{Happening, Puzzle, Watch};
use rules::{Event, Hunt, LARGEST_FISH, MARKER, Meal, Rules};

impl Puzzle for Sea {
    type State = Hunt;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Hunt, Event>) -> Outcome {
        Outcome::prints(rules.play(self, watch).seconds)
    }

    /// A start at the first meal.
    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        let meal = AsStated.next_meal(&AsStated.start(self));
        let starts = meal.into_iter().flat_map(|(meal, _)| meal.nearest);
        starts.map(|shark| Self { fish: self.fish.with([shark], 0), shark })
    }

    fn note_facts(&self, Happening { event, now, .. }: Happening<Self>, facts: &mut Facts) {
        let Meal { route, nearest } = &now.meal;
        match event {
            Event::Chose(_) => {
                let prey = now.meal.prey();
                facts.tie |= nearest.len() > 1;
                facts.tie_in_row |=
                    nearest.iter().any(|&other| other != prey && other.row == prey.row);
                facts.detour |= route.len() - 1 > now.shark.distance(prey);
                facts.crossing |= route.iter().any(|&at| now.fish[at] == now.size);
                facts.return_to_start |= route[1..].contains(&self.shark);
            }
            Event::Ended => {
                (facts.no_meal, facts.meal) = (now.seconds == 0, now.seconds > 0);
                facts.prey_out_of_reach = now.fish.spots().any(|at| now.can_eat(at));
                facts.growth = now.size > 2;
                facts.past_every_fish = now.size > LARGEST_FISH;
                facts.past_marker = now.size > MARKER;
            }
            Event::Started | Event::Ate => {}
        }
    }
}
