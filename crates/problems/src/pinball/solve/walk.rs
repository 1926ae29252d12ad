//! Moves a ball from piece to piece, over the empty cells between them.

use kit::{Heading, Spot};

use super::bits::Bits;
use super::game::Game;
use crate::pinball::case::Board;

/// A ball about to leave a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Ball {
    pub(super) at: Spot,
    pub(super) heading: Heading,
}

impl Ball {
    pub(super) fn reversed(self) -> Self {
        Self { heading: self.heading.reversed(), ..self }
    }

    pub(super) fn stepped(self) -> Self {
        Self { at: self.at.step(self.heading), ..self }
    }

    pub(super) fn scoring(self, score: u64) -> Game {
        Game { score, row: self.at.row as usize, col: self.at.col as usize, heading: self.heading }
    }
}

/// What ends a leg.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    Slope,
    Wormhole,
    Flat,
    BlackHole,
}

/// A straight stretch of track, up to the next piece or the wall.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    from: Ball,
    pub(super) to: Spot,
    pub(super) stop: Stop,
}

impl Leg {
    /// The ball in each of the empty cells on the way.
    pub(super) fn starts(self) -> impl Iterator<Item = Ball> {
        let balls = std::iter::successors(Some(self.from.stepped()), |ball| Some(ball.stepped()));
        balls.take_while(move |ball| ball.at != self.to)
    }

    pub(super) fn crosses(self, spot: Spot) -> bool {
        let (from, to) = (self.from.at, self.to);
        let between = |from: i32, to: i32, at: i32| (from.min(to)..=from.max(to)).contains(&at);
        spot != from && between(from.row, to.row, spot.row) && between(from.col, to.col, spot.col)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    pub(super) board: &'a Board,
    pieces: &'a Bits,
}

impl<'a> Table<'a> {
    pub(super) fn new(board: &'a Board, pieces: &'a Bits) -> Self {
        Self { board, pieces }
    }

    /// The two ways out of a slope: sideways, and up or down.
    pub(super) fn exits(self, slope: Spot) -> [Ball; 2] {
        OPEN_SIDES[self.code(slope) as usize - 1].map(|heading| Ball { at: slope, heading })
    }

    /// Rolls `ball` along one leg. At the end of a track it is left facing back.
    #[inline]
    pub(super) fn roll(self, ball: &mut Ball) -> Leg {
        let from = *ball;
        let to = self.next_piece(from);
        let back = Ball { at: to, heading: from.heading.reversed() };
        let stop;
        (stop, *ball) = match self.code(to) {
            code @ 1..=4 => {
                let [sideways, upright] = OPEN_SIDES[code as usize - 1];
                let (entrance, exit) = if back.heading.is_vertical() {
                    (upright, sideways)
                } else {
                    (sideways, upright)
                };
                if back.heading == entrance {
                    (Stop::Slope, Ball { at: to, heading: exit })
                } else {
                    (Stop::Flat, back)
                }
            }
            -1 => (Stop::BlackHole, back),
            6.. => (Stop::Wormhole, Ball { at: self.twin(to), ..from }),
            _ => (Stop::Flat, back),
        };
        Leg { from, to, stop }
    }

    /// The wall has a square's code.
    #[inline]
    fn code(self, spot: Spot) -> i8 {
        let side = self.board.side();
        spot.index(side, side).map_or(5, |index| self.board.codes()[index])
    }

    #[inline]
    fn next_piece(self, Ball { at, heading }: Ball) -> Spot {
        // A ball that leaves the wall has -1 for a row or column, so step before the cast.
        let (side, ahead) = (self.board.side(), at.step(heading));
        let found = |line: Option<usize>, wall: i32| line.map_or(wall, |line| line as i32);
        let (row, col) = (at.row as usize, at.col as usize);
        match heading {
            Heading::Up => {
                Spot { row: found(self.pieces.first_in_col((0..row).rev(), col), -1), ..at }
            }
            Heading::Left => Spot { col: found(self.pieces.last_before(row, col), -1), ..at },
            Heading::Down => Spot {
                row: found(self.pieces.first_in_col(ahead.row as usize..side, col), side as i32),
                ..at
            },
            Heading::Right => Spot {
                col: found(self.pieces.first_from(row, ahead.col as usize), side as i32),
                ..at
            },
        }
    }

    #[cold]
    fn twin(self, wormhole: Spot) -> Spot {
        let mut ways = self.board.twins().flat_map(|[one, other]| [(one, other), (other, one)]);
        ways.find(|&(from, _)| from == wormhole).expect("a legal board pairs its wormholes").1
    }
}

/// The sides that the slopes of ◣, ◤, ◥ and ◢ face.
const OPEN_SIDES: [[Heading; 2]; 4] = [
    [Heading::Right, Heading::Up],
    [Heading::Right, Heading::Down],
    [Heading::Left, Heading::Down],
    [Heading::Left, Heading::Up],
];
