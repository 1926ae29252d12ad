//! Destroy the turrets (포탑 부수기, Codetree): the strongest turret after the weakest have fired
//! in turn.

mod mistakes;
mod rules;
mod shapes;
mod solve;
mod story;

declared!("turrets");

use declared::{AsStated, Facts, Siege};
use kit::puzzle::shrink::lower;
use kit::puzzle::{Happening, Progress, Puzzle, Watch};
use kit::{Answer, Direction, Outcome};
use rules::{Battle, Event, MOST_POWER, Rules};

impl Puzzle for Siege {
    type State = Battle;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Battle, Event>) -> Outcome {
        Outcome::prints(rules.play(self, watch).highest())
    }

    fn fast_answer(&self, _: Progress) -> Option<Answer> {
        Some(i64::from(solve::highest_power(self)).into())
    }

    /// A later start.
    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        lower(self.turns, 1).filter_map(|turns| {
            let opening = Self { turns: self.turns - turns, ..self.clone() };
            let then = AsStated.play(&opening, &mut |_, _| ());
            let powers = then.powers.map(|power| power as u16);
            (then.highest() <= MOST_POWER.into()).then_some(Self { powers, turns })
        })
    }

    fn note_facts(&self, Happening { event, before, now, .. }: Happening<Self>, facts: &mut Facts) {
        let shot = &now.shot;
        match event {
            Event::Aimed(_) => {
                let has_twin = |at| before.powers.count(|&power| power == before.powers[at]) > 1;
                facts.weakest_tie |= has_twin(shot.attacker);
                facts.strongest_tie |= has_twin(shot.target);
                facts.overtaking |= shot.power >= now.powers[shot.target];
            }
            Event::Fired if shot.is_laser => {
                facts.laser_passes |= !shot.grazed.is_empty();
                facts.laser_wraps |= shot.route().windows(2).any(|it| it[0].distance(it[1]) > 1);
            }
            Event::Fired => {
                let around = Direction::CLOCKWISE.map(|way| now.step(shot.target, way));
                facts.shell = true;
                facts.shell_by_attacker |= around.contains(&shot.attacker);
            }
            Event::Ended => {
                facts.several_turns = self.turns > 1;
                facts.oblong = self.powers.rows() != self.powers.cols();
                facts.destruction = now.standing.len() < self.powers.count(|&power| power > 0);
                facts.early_end = now.turn < self.turns;
            }
            Event::Started | Event::Repaired => {}
        }
    }
}

fn all_above_the_limit(siege: &Siege) -> bool {
    siege.ever(|battle, _| battle.shot.power - battle.bonus() > MOST_POWER.into())
}
