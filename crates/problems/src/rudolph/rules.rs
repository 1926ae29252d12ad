//! The statement, step by step: in each turn Rudolph steps, the Santas step, and those in play score.

use std::cmp::Reverse;

use kit::{Answer, Direction, Heading, Spot};

use super::case::Game;

#[derive(Clone, Copy, Debug)]
pub struct Santa {
    /// For one who is out, his last cell on the board.
    pub at: Spot,
    pub is_out: bool,
    pub points: usize,
    /// The first turn in which he can walk.
    pub awake_from: usize,
}

/// The state of the game.
#[derive(Clone, Debug)]
pub struct Board {
    pub side: usize,
    pub turn: usize,
    pub rudolph: Spot,
    /// By number.
    pub santas: Vec<Santa>,
}

impl Board {
    pub fn new(game: &Game) -> Self {
        let mut santas = game.santas.clone();
        santas.sort_unstable();
        let santas =
            santas.iter().map(|&(_, at)| Santa { at, is_out: false, points: 0, awake_from: 0 });
        Self { side: game.side, turn: 0, rudolph: game.rudolph, santas: santas.collect() }
    }

    pub fn santa_at(&self, at: Spot) -> Option<usize> {
        self.santas.iter().position(|santa| santa.at == at && !santa.is_out)
    }

    pub fn contains(&self, at: Spot) -> bool {
        at.index(self.side, self.side).is_some()
    }

    pub fn is_over(&self, game: &Game) -> bool {
        self.turn >= game.turns || self.santas.iter().all(|santa| santa.is_out)
    }

    /// At the end of a turn, each Santa in play gets a point.
    pub fn score(&mut self) {
        self.santas.iter_mut().filter(|santa| !santa.is_out).for_each(|santa| santa.points += 1);
    }

    pub fn points(&self) -> Answer {
        Answer::of_line(self.santas.iter().map(|santa| santa.points))
    }
}

/// A Santa in Rudolph's cell.
#[derive(Clone, Copy, Debug)]
pub struct Crash {
    pub santa: usize,
    /// Where he is thrown.
    pub way: Direction,
    /// How far, and the points that he gets.
    pub strength: usize,
    /// Whether it was Rudolph who stepped in.
    pub is_hit: bool,
}

/// What has just happened.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// Rudolph has stepped towards this Santa, who was this far away.
    Charged {
        target: usize,
        distance: i32,
    },
    Walked {
        santa: usize,
    },
    /// The Santa has landed, and the `shoved` ones have made way for him.
    Crashed {
        crash: Crash,
        shoved: &'a [usize],
    },
    TurnEnded,
}

pub type Watch<'a> = &'a mut dyn FnMut(&Board, Event<'_>);

/// The rules with no step replaced.
pub struct AsStated;

impl Rules for AsStated {}

pub trait Rules: Sync {
    fn play(&self, game: &Game, watch: Watch<'_>) -> Board {
        let (mut board, order) = (Board::new(game), self.order(game));
        while !board.is_over(game) {
            board.turn += 1;
            self.charge(game, &mut board, watch);
            order.iter().for_each(|&santa| self.walk(game, &mut board, santa, watch));
            board.score();
            watch(&board, Event::TurnEnded);
        }
        board
    }

    /// The Santas walk by number.
    fn order(&self, game: &Game) -> Vec<usize> {
        (0..game.santas.len()).collect()
    }

    /// Rudolph steps to whichever of his eight neighbouring cells is nearest his target.
    fn charge(&self, game: &Game, board: &mut Board, watch: Watch<'_>) {
        let rank = |&santa: &usize| {
            let at = board.santas[santa].at;
            (distance(board.rudolph, at), Reverse(self.tie_break(at)))
        };
        let candidates =
            (0..board.santas.len()).filter(|&santa| self.is_target(&board.santas[santa]));
        let Some(target) = candidates.min_by_key(rank) else { return };
        let (from, to) = (board.rudolph, board.santas[target].at);
        let ways = Direction::CLOCKWISE.into_iter().filter(|&way| board.contains(from.step(way)));
        let Some(way) = ways.min_by_key(|&way| distance(from.step(way), to)) else { return };
        board.rudolph = from.step(way);
        watch(board, Event::Charged { target, distance: distance(from, to) });
        if let Some(santa) = board.santa_at(board.rudolph) {
            self.crash(board, Crash { santa, way, strength: game.charge, is_hit: true }, watch);
        }
    }

    /// A stunned Santa is a target too.
    fn is_target(&self, santa: &Santa) -> bool {
        !santa.is_out
    }

    /// Of two Santas who are equally near, the one with the larger pair is the target.
    fn tie_break(&self, at: Spot) -> (i32, i32) {
        (at.row, at.col)
    }

    /// A Santa steps to the free cell that is nearest Rudolph, if that is nearer than his own.
    fn walk(&self, game: &Game, board: &mut Board, santa: usize, watch: Watch<'_>) {
        let Santa { at, is_out, awake_from, .. } = board.santas[santa];
        if is_out || board.turn < awake_from {
            return;
        }
        let (mut best, mut least) = (None, distance(at, board.rudolph));
        for heading in Heading::CLOCKWISE {
            let to = at.step(heading);
            if distance(to, board.rudolph) < least && self.is_free(board, to) {
                (best, least) = (Some(heading), distance(to, board.rudolph));
            }
        }
        let Some(heading) = best else { return };
        board.santas[santa].at = at.step(heading);
        watch(board, Event::Walked { santa });
        if at.step(heading) == board.rudolph {
            let way = heading.reversed().into();
            self.crash(board, Crash { santa, way, strength: game.bounce, is_hit: false }, watch);
        }
    }

    fn is_free(&self, board: &Board, at: Spot) -> bool {
        board.santa_at(at).is_none()
    }

    /// The Santa scores, is stunned for this turn and the next, and is thrown.
    fn crash(&self, board: &mut Board, crash: Crash, watch: Watch<'_>) {
        board.santas[crash.santa].points += crash.strength;
        board.santas[crash.santa].awake_from = board.turn + 2;
        let shoved = self.throw(board, crash.santa, self.landing(board, crash), crash.way);
        watch(board, Event::Crashed { crash, shoved: &shoved });
    }

    fn landing(&self, board: &Board, crash: Crash) -> Spot {
        board.rudolph.steps(crash.way, crash.strength)
    }

    /// Whoever is in the cell where a Santa lands goes on by one cell, and so on.
    fn throw(
        &self,
        board: &mut Board,
        mut santa: usize,
        mut to: Spot,
        way: Direction,
    ) -> Vec<usize> {
        let mut shoved = Vec::new();
        while let Some(next) = land(board, santa, to) {
            shoved.push(next);
            (santa, to) = (next, to.step(way));
        }
        shoved
    }
}

/// Puts a Santa in a cell, or out if that is off the board. Returns the one who was there.
pub fn land(board: &mut Board, santa: usize, to: Spot) -> Option<usize> {
    let there = board.santa_at(to);
    if board.contains(to) {
        board.santas[santa].at = to;
    } else {
        board.santas[santa].is_out = true;
    }
    there
}

/// The square of the straight distance.
pub fn distance(one: Spot, other: Spot) -> i32 {
    (one.row - other.row).pow(2) + (one.col - other.col).pow(2)
}
