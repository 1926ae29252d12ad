//! The statement, step by step: in each turn the weakest turret fires at the strongest, and those that
//! had no part in it are repaired.

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::Watch;
use kit::{BreadthFirst, Direction, Grid, Heading, Reason, Spot};

use super::declared::{POWER, Siege, rankings};

pub const MOST_POWER: u16 = *POWER.sizes().end() as u16;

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
    /// The latest. Before the first, its cells are off the board.
    pub shot: Shot,
}

impl Battle {
    pub fn new(siege: &Siege) -> Self {
        let (powers, standing) =
            (siege.powers.map(i32::from), siege.powers.find(|&power| power > 0));
        let [attacker, target] = [Spot { row: -1, col: -1 }; 2];
        let shot = Shot { attacker, target, power: 0, is_laser: false, grazed: Vec::new() };
        Self { last_shots: powers.map(|_| 0), powers, standing, turn: 0, shot }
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
    fn strength(&self, at: Spot) -> [i32; 4] {
        [self.powers[at], -(self.last_shots[at] as i32), -(at.row + at.col), -at.col]
    }

    /// What an attacker gains.
    pub fn bonus(&self) -> i32 {
        (self.powers.rows() + self.powers.cols()) as i32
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

impl Shot {
    /// The cells of a laser's way.
    pub fn route(&self) -> Vec<Spot> {
        [&[self.attacker], &self.grazed[..], &[self.target]].concat()
    }
}

/// The attacker and the target, each with why it was chosen.
pub type Choice = [(Spot, Reason); 2];

#[derive(Clone, Copy)]
pub enum Event {
    Started,
    Aimed([Reason; 2]),
    Fired,
    Repaired,
    Ended,
}

pub trait Rules: Sync {
    fn play(&self, siege: &Siege, watch: Watch<Battle, Event>) -> Battle {
        let mut battle = Battle::new(siege);
        watch(&battle, Event::Started);
        while battle.turn < siege.turns
            && let Some(choice) = self.choose(&battle)
        {
            let [attacker, target] = choice.map(|(at, _)| at);
            battle.turn += 1;
            let bonus = battle.bonus();
            battle.powers[attacker] += bonus;
            battle.shot = self.aim(&battle, attacker, target);
            self.note_shot(&mut battle);
            watch(&battle, Event::Aimed(choice.map(|(_, reason)| reason)));

            let Battle { powers, standing, shot, .. } = &mut battle;
            let grazes = shot.grazed.iter().map(|&at| (at, shot.power / 2));
            for (at, loss) in grazes.chain([(target, shot.power)]) {
                powers[at] = (powers[at] - loss).max(0);
            }
            standing.retain(|&at| powers[at] > 0);
            watch(&battle, Event::Fired);

            let involved = self.involved(&battle.shot);
            for &at in battle.standing.iter().filter(|at| !involved.contains(at)) {
                battle.powers[at] += 1;
            }
            watch(&battle, Event::Repaired);
        }
        watch(&battle, Event::Ended);
        battle
    }

    /// The weakest turret and the strongest. With only one left, the game is over.
    fn choose(&self, battle: &Battle) -> Option<Choice> {
        extremes(battle).filter(|[(weakest, _), (strongest, _)]| weakest != strongest)
    }

    fn note_shot(&self, battle: &mut Battle) {
        battle.last_shots[battle.shot.attacker] = battle.turn;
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

pub fn extremes(battle: &Battle) -> Option<Choice> {
    let standing = || battle.standing.iter().copied();
    let weakness = |at| {
        let [power, recency, sum, col] = battle.strength(at);
        [-power, -recency, -sum, -col]
    };
    let weakest = rankings::ATTACKER.best(standing(), |at| battle.strength(at))?;
    Some([weakest, rankings::TARGET.best(standing(), weakness)?])
}
