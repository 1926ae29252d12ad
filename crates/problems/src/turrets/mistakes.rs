//! Known mistakes: each is the rules with a step misread.

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::Mistake;
use kit::{Heading, Spot};

use super::declared::lessons;
use super::rules::{Battle, Choice, Rules, Shot, extremes};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::SHELL_HURTS_ATTACKER.made_by(&AttackerSplashed),
    lessons::GAME_GOES_ON_WITH_ONE_TURRET.made_by(&FiresAtItself),
    lessons::LAST_SHOT_RECORDED_WRONGLY
        .made_by(&Noted(|battle| battle.last_shots[battle.shot.attacker] = battle.turn - 1)),
    lessons::LAST_SHOT_RECORDED_WRONGLY.made_by(&Noted(|_| ())),
    lessons::LAST_SHOT_RECORDED_WRONGLY.made_by(&Noted(|battle| {
        battle.last_shots[battle.shot.attacker] = battle.turn;
        battle.last_shots[battle.shot.target] = battle.turn;
    })),
    lessons::TURRETS_ON_LASER_ROUTE_REPAIRED.made_by(&RouteRepaired),
    lessons::LASER_ROUTE_TIE_BROKEN_WRONGLY.made_by(&Preferring([Right, Down, Up, Left])),
    lessons::LASER_ROUTE_TIE_BROKEN_WRONGLY.made_by(&Preferring([Up, Down, Left, Right])),
];

struct AttackerSplashed;

impl Rules for AttackerSplashed {
    fn shell_hurts(&self, _: Spot, _: Spot) -> bool {
        true
    }
}

struct FiresAtItself;

impl Rules for FiresAtItself {
    fn choose(&self, battle: &Battle) -> Option<Choice> {
        extremes(battle)
    }
}

struct Noted(fn(&mut Battle));

impl Rules for Noted {
    fn note_shot(&self, battle: &mut Battle) {
        self.0(battle);
    }
}

struct RouteRepaired;

impl Rules for RouteRepaired {
    fn involved(&self, shot: &Shot) -> Vec<Spot> {
        let splashed = shot.grazed.iter().copied().filter(|_| !shot.is_laser);
        splashed.chain([shot.attacker, shot.target]).collect()
    }
}

struct Preferring([Heading; 4]);

impl Rules for Preferring {
    fn headings(&self) -> [Heading; 4] {
        self.0
    }
}
