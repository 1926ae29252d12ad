//! The statement, step by step: in each turn the weakest turret fires at the strongest, and those that
//! had no part in it are repaired.

use std::cmp::Reverse;

use kit::Heading::{Down, Left, Right, Up};
use kit::{BreadthFirst, Direction, Grid, Heading, Spot};

use super::case::Siege;

/// The state of the game.
#[derive(Clone, Debug)]
pub struct Battle {
    /// 0 for rubble.
    pub powers: Grid<i32>,
    /// The turn in which each turret last fired, or 0.
    pub last_shots: Grid<usize>,
    /// The turrets that are not rubble, row by row.
    pub standing: Vec<Spot>,
    pub turn: usize,
}

impl Battle {
    pub fn new(siege: &Siege) -> Self {
        let (powers, standing) =
            (siege.powers.map(i32::from), siege.powers.find(|&power| power > 0));
        Self { last_shots: powers.map(|_| 0), powers, standing, turn: 0 }
    }

    /// The last row touches the first row, and the last column the first column.
    pub fn step(&self, at: Spot, way: impl Into<Direction>) -> Spot {
        let wrapped = |line: i32, count: usize| match line {
            -1 => count as i32 - 1,
            _ if line == count as i32 => 0,
            _ => line,
        };
        let Spot { row, col } = at.step(way);
        Spot { row: wrapped(row, self.powers.rows()), col: wrapped(col, self.powers.cols()) }
    }

    /// Less is weaker: by power, then the later shot, the larger row + column, the larger column.
    pub fn strength(&self, at: Spot) -> (i32, Reverse<(usize, i32, i32)>) {
        (self.powers[at], Reverse((self.last_shots[at], at.row + at.col, at.col)))
    }

    pub fn highest(&self) -> i64 {
        self.powers.cells().iter().copied().max().unwrap_or(0).into()
    }
}

/// One turn's attack.
#[derive(Clone, Debug)]
pub struct Shot {
    pub attacker: Spot,
    pub target: Spot,
    /// The attacker's, with its bonus.
    pub power: i32,
    pub is_laser: bool,
    /// Those that lose half: on the laser's way in its order, or round the shell's target.
    pub grazed: Vec<Spot>,
}

/// The three parts of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Aimed,
    Fired,
    Repaired,
}

/// The rules with no step replaced.
pub struct AsStated;

impl Rules for AsStated {}

pub trait Rules: Sync {
    fn play(&self, siege: &Siege, watch: &mut dyn FnMut(&Battle, Phase, &Shot)) -> Battle {
        let mut battle = Battle::new(siege);
        while battle.turn < siege.turns
            && let Some((attacker, target)) = self.choose(&battle)
        {
            battle.turn += 1;
            battle.powers[attacker] += (battle.powers.rows() + battle.powers.cols()) as i32;
            let shot = self.aim(&battle, attacker, target);
            self.note_shot(&mut battle, &shot);
            watch(&battle, Phase::Aimed, &shot);

            let power = shot.power;
            for (at, loss) in shot.grazed.iter().map(|&at| (at, power / 2)).chain([(target, power)])
            {
                battle.powers[at] = (battle.powers[at] - loss).max(0);
            }
            battle.standing.retain(|&at| battle.powers[at] > 0);
            watch(&battle, Phase::Fired, &shot);

            let involved = self.involved(&shot);
            battle
                .standing
                .iter()
                .filter(|at| !involved.contains(at))
                .for_each(|&at| battle.powers[at] += 1);
            watch(&battle, Phase::Repaired, &shot);
        }
        battle
    }

    /// The weakest turret and the strongest. With only one left, the game is over.
    fn choose(&self, battle: &Battle) -> Option<(Spot, Spot)> {
        extremes(battle).filter(|(weakest, strongest)| weakest != strongest)
    }

    fn note_shot(&self, battle: &mut Battle, shot: &Shot) {
        battle.last_shots[shot.attacker] = battle.turn;
    }

    /// A laser by the shortest way over standing turrets; failing that, a shell.
    fn aim(&self, battle: &Battle, attacker: Spot, target: Spot) -> Shot {
        let power = battle.powers[attacker];
        let mut search = BreadthFirst::new(&battle.powers, [attacker]);
        let onward = |at| {
            self.headings()
                .map(|heading| battle.step(at, heading))
                .into_iter()
                .filter(|&to| battle.powers[to] > 0)
        };
        while search.advance(onward) {
            if search.layer().contains(&target) {
                let route = search.route(target);
                return Shot {
                    attacker,
                    target,
                    power,
                    is_laser: true,
                    grazed: route[1..route.len() - 1].to_vec(),
                };
            }
        }
        let around = Direction::CLOCKWISE.into_iter().map(|way| battle.step(target, way));
        let grazed =
            around.filter(|&at| battle.powers[at] > 0 && self.shell_hurts(at, attacker)).collect();
        Shot { attacker, target, power, is_laser: false, grazed }
    }

    /// Among equally short ways, the first step that differs decides, in this order.
    fn headings(&self) -> [Heading; 4] {
        [Right, Down, Left, Up]
    }

    fn shell_hurts(&self, at: Spot, attacker: Spot) -> bool {
        at != attacker
    }

    /// Those that get no repair.
    fn involved(&self, shot: &Shot) -> Vec<Spot> {
        [&shot.grazed[..], &[shot.attacker, shot.target]].concat()
    }
}

pub fn extremes(battle: &Battle) -> Option<(Spot, Spot)> {
    let standing = || battle.standing.iter().copied();
    standing()
        .min_by_key(|&at| battle.strength(at))
        .zip(standing().max_by_key(|&at| battle.strength(at)))
}
