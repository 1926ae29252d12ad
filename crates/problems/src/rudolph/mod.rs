//! Rudolph's rebellion (루돌프의 반란, Codetree): the points of Santas whom a reindeer throws about.

mod mistakes;
mod rules;
mod shapes;
mod shrink;
mod story;

declared!("rudolph");

use declared::{AsStated, Facts, Game, SANTA_COUNT};
use kit::Outcome;
use kit::puzzle::{Happening, Puzzle, Watch};
use rules::{Board, Crash, Event, Rules};

impl Puzzle for Game {
    type State = Board;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Board, Event>) -> Outcome {
        Outcome::prints(rules.play(self, watch).points())
    }

    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn note_facts(&self, Happening { event, before, now, .. }: Happening<Self>, facts: &mut Facts) {
        match event {
            Event::Charged { distance, reason, .. } => {
                facts.tie |= reason.is_tie();
                facts.plays_on |= before.santas.iter().any(|santa| santa.is_out);
                facts.far_target |= distance >= 100;
            }
            Event::Crashed(Crash { is_hit, .. }) => {
                facts.hit |= is_hit;
                facts.bounce |= !is_hit;
                facts.short_bounce |= !is_hit && self.bounce == 1;
                facts.shove |= !now.shoved.is_empty();
                facts.chain |= now.shoved.len() > 1;
                facts.shoved_out |= now.shoved.last().is_some_and(|&last| now.santas[last].is_out);
            }
            Event::Ended => {
                facts.unsorted = !self.santas.is_sorted_by_key(|entry| entry.santa);
                facts.early_end = now.turn < self.turns;
                facts.most_santas = self.santas.len() == *SANTA_COUNT.sizes().end();
            }
            _ => {}
        }
    }
}

fn ends_on_no_points(game: &Game) -> bool {
    // Whoever is still in play after one turn has a point.
    let end = AsStated.play(&Game { turns: 1, ..game.clone() }, &mut |_, _| ());
    end.santas.iter().any(|santa| santa.points == 0)
}

fn target_is_far(game: &Game) -> bool {
    let far = game.side.pow(2) as i32;
    game.ever(|_, event| matches!(event, Event::Charged { distance, .. } if distance > far))
}
