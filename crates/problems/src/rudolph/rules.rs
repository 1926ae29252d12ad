//! The statement, step by step: in each turn Rudolph steps, the Santas step, and those in play score.

use kit::puzzle::Watch;
use kit::{Answer, Direction, Heading, Reason, Spot};

use super::declared::{Game, rankings};

#[derive(Clone, Copy, Debug)]
pub struct Santa {
    /// For one who is out, his last cell on the board.
    pub at: Spot,
    pub is_out: bool,
    pub points: usize,
    /// The part of them that came from crashes.
    pub crash_points: usize,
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
    /// Those who made way in the latest crash.
    pub shoved: Vec<usize>,
}

impl Board {
    pub fn new(game: &Game) -> Self {
        let fresh =
            Santa { at: game.rudolph, is_out: false, points: 0, crash_points: 0, awake_from: 0 };
        let mut santas = vec![fresh; game.santas.len()];
        game.santas.iter().for_each(|entry| santas[entry.santa].at = entry.at);
        Self { side: game.side, turn: 0, rudolph: game.rudolph, santas, shoved: Vec::new() }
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
pub enum Event {
    Started,
    /// Rudolph has stepped towards this Santa, who was this far away.
    Charged {
        target: usize,
        distance: i32,
        reason: Reason,
    },
    /// The Santa has landed.
    Crashed(Crash),
    RudolphDone,
    /// A Santa has stepped into Rudolph's cell. Other steps have no event of their own.
    WalkedIn,
    SantasDone,
    Scored,
    Ended,
}

pub trait Rules: Sync {
    fn play(&self, game: &Game, watch: Watch<Board, Event>) -> Board {
        let (mut board, order) = (Board::new(game), self.order(game));
        watch(&board, Event::Started);
        while !board.is_over(game) {
            board.turn += 1;
            self.charge(game, &mut board, watch);
            watch(&board, Event::RudolphDone);
            order.iter().for_each(|&santa| self.walk(game, &mut board, santa, watch));
            watch(&board, Event::SantasDone);
            board.score();
            watch(&board, Event::Scored);
        }
        watch(&board, Event::Ended);
        board
    }

    /// The Santas walk by number.
    fn order(&self, game: &Game) -> Vec<usize> {
        (0..game.santas.len()).collect()
    }

    /// Rudolph steps to whichever of his eight neighbouring cells is nearest his target.
    fn charge(&self, game: &Game, board: &mut Board, watch: Watch<Board, Event>) {
        let Some((target, reason)) = self.target(board) else { return };
        let (from, to) = (board.rudolph, board.santas[target].at);
        let ways = Direction::CLOCKWISE.into_iter().filter(|&way| board.contains(from.step(way)));
        let Some(way) = ways.min_by_key(|&way| distance(from.step(way), to)) else { return };
        board.rudolph = from.step(way);
        watch(board, Event::Charged { target, distance: distance(from, to), reason });
        if let Some(santa) = board.santa_at(board.rudolph) {
            self.crash(board, Crash { santa, way, strength: game.charge, is_hit: true }, watch);
        }
    }

    /// The nearest, then the one in the larger row, then in the larger column.
    fn target(&self, board: &Board) -> Option<(usize, Reason)> {
        let santas = (0..board.santas.len()).filter(|&santa| self.is_target(&board.santas[santa]));
        rankings::TARGET.best(santas, |santa| {
            let at = board.santas[santa].at;
            [distance(board.rudolph, at), -at.row, -at.col]
        })
    }

    /// A stunned Santa is a target too.
    fn is_target(&self, santa: &Santa) -> bool {
        !santa.is_out
    }

    /// A Santa steps to the free cell that is nearest Rudolph, if that is nearer than his own.
    fn walk(&self, game: &Game, board: &mut Board, santa: usize, watch: Watch<Board, Event>) {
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
        if at.step(heading) == board.rudolph {
            watch(board, Event::WalkedIn);
            let way = heading.reversed().into();
            self.crash(board, Crash { santa, way, strength: game.bounce, is_hit: false }, watch);
        }
    }

    fn is_free(&self, board: &Board, at: Spot) -> bool {
        board.santa_at(at).is_none()
    }

    /// The Santa scores, is stunned for this turn and the next, and is thrown.
    fn crash(&self, board: &mut Board, crash: Crash, watch: Watch<Board, Event>) {
        let santa = &mut board.santas[crash.santa];
        santa.points += crash.strength;
        santa.crash_points += crash.strength;
        santa.awake_from = board.turn + 2;
        board.shoved = self.throw(board, crash.santa, self.landing(board, crash), crash.way);
        watch(board, Event::Crashed(crash));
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
