//! Snake (뱀, acmicpc.net 3190): the second in which a steered snake crashes.

mod mistakes;
mod rules;
mod shapes;
mod shrink;
mod story;

declared!("snake");

use declared::{AsStated, Facts, Game, SECOND};
use kit::Outcome;
use kit::puzzle::{Happening, Puzzle, Watch};
use rules::{Event, Rules, START, Snake};

impl Puzzle for Game {
    type State = Snake;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Snake, Event>) -> Outcome {
        Outcome::prints(rules.play(self, watch).second)
    }

    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn note_facts(&self, Happening { event, now, .. }: Happening<Self>, facts: &mut Facts) {
        match event {
            Event::Started => facts.no_apple = self.apples.is_empty(),
            Event::Crawled { has_eaten, turn } => {
                facts.meal |= has_eaten;
                facts.left_turn |= turn.is_some_and(|turn| !turn.is_right);
                facts.right_turn |= turn.is_some_and(|turn| turn.is_right);
                facts.long_turn |= turn.is_some() && now.body.len() > 1;
                facts.revisit |= !has_eaten && self.apples.contains(&now.body[0]);
            }
            Event::Crashed => {
                facts.hits_itself = now.is_body.contains(now.ahead());
                facts.hits_wall = !facts.hits_itself;
                facts.hits_tail = now.ahead() == now.tail();
                facts.outlasts_turns = self.turns.iter().all(|turn| turn.second < now.second);
                facts.ends_early = !facts.outlasts_turns;
                facts.long_game = now.second >= self.side * self.side;
            }
        }
    }
}

fn runs_into_start(game: &Game) -> bool {
    let end = AsStated.play(game, &mut |_, _| ());
    end.ahead() == START && end.body.len() == end.second
}

fn turns_in_last_second(game: &Game) -> bool {
    game.turns.iter().any(|turn| turn.second == *SECOND.sizes().end())
}
