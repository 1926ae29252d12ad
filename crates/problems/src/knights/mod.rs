//! Royal knights' duel (왕실의 기사 대결, Codetree): the damage to knights who push each other
//! onto traps.

mod case;
mod mistakes;
mod rules;
mod shapes;
mod shrink;
mod story;

declared!("knights");

use declared::{Duel, Facts, KNIGHT_COUNT, SIDE};
use kit::Outcome;
use kit::puzzle::{Happening, Puzzle, Watch};
use rules::{Event, Melee};

impl Puzzle for Duel {
    type State = Melee;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Melee, Event>) -> Outcome {
        Outcome::prints(rules.play(self, watch).damage(self))
    }

    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn note_facts(&self, Happening { event, now, .. }: Happening<Self>, facts: &mut Facts) {
        let mut group = now.group.iter().map(|&one| now.knights[one]);
        let last = self.board.rows() as i32 - 1;
        match event {
            Event::Ignored => facts.order_to_dead = true,
            Event::Blocked { stopped } => {
                facts.blocked = true;
                facts.blocked_behind |= stopped != now.group[0];
            }
            Event::Moved => {
                facts.push |= group.len() > 1;
                facts.long_push |= group.len() > 2;
                facts.large_knight_pushed |= group.clone().skip(1).any(|it| it.rows * it.cols > 1);
                facts.at_last_line |=
                    group.any(|it| it.cells().any(|at| at.row.max(at.col) == last));
            }
            Event::Ended => {
                facts.several_orders = self.orders.len() > 1;
                facts.oblong_knight = self.knights.iter().any(|knight| knight.rows != knight.cols);
                facts.death = now.knights.iter().any(|knight| knight.health == 0);
                facts.most_knights = self.knights.len() == *KNIGHT_COUNT.sizes().end();
                facts.largest_board = self.board.rows() == *SIDE.sizes().end();
            }
            Event::Started | Event::TrapsSprung => {}
        }
    }
}
