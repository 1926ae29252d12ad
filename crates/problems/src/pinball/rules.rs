//! The statement, step by step: try every start, and move the ball one cell at a time.
//!
//! Each step is a method, so that a mistake can replace one and keep the rest.

use kit::puzzle::Watch;
use kit::{Heading, Outcome, Spot};

use super::case::{Board, Cell, Corner};

/// Where the ball is, and where it goes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ball {
    pub at: Spot,
    pub heading: Heading,
}

/// What happens to the ball in the cell that it enters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Rolls,
    Hits,
    /// It enters this wormhole and comes out elsewhere.
    Warps(Spot),
    Sinks,
    Returns,
}

pub trait Rules: Sync {
    /// The answer: the best score of any game.
    fn best_score(&self, board: &Board, earlier: &[&Board]) -> Outcome<i64> {
        let mut best = 0;
        for start in self.starts(board) {
            match self.game(board, earlier, start, &mut |_, _| ()) {
                Outcome::Answer(score) => best = best.max(score),
                failure => return failure,
            }
        }
        Outcome::Answer(best)
    }

    /// A game may start on any empty cell, with any heading.
    fn starts(&self, board: &Board) -> Vec<Ball> {
        let empty = board.spots().filter(|&spot| board.at(spot) == Some(Cell::Empty));
        empty.flat_map(|at| Heading::ALL.map(|heading| Ball { at, heading })).collect()
    }

    /// The score of the game from `start`.
    fn game(
        &self,
        board: &Board,
        earlier: &[&Board],
        start: Ball,
        watch: Watch<Ball, Event>,
    ) -> Outcome<i64> {
        let (mut ball, mut score) = (start, 0);
        // A ball that outlasts every cell and heading is going round for ever.
        for _ in 0..=4 * (board.side() + 2).pow(2) {
            let event = self.roll(board, earlier, start, &mut ball);
            watch(&ball, event);
            match event {
                Event::Hits => score += 1,
                Event::Sinks | Event::Returns => return Outcome::Answer(score),
                Event::Rolls | Event::Warps(_) => {}
            }
        }
        Outcome::Endless
    }

    /// Moves the ball one cell, and lets that cell act on it.
    fn roll(&self, board: &Board, earlier: &[&Board], start: Ball, ball: &mut Ball) -> Event {
        ball.at = ball.at.step(ball.heading);
        if self.is_back(*ball, start) {
            return Event::Returns;
        }
        match self.cell(board, earlier, ball.at) {
            Cell::Empty => Event::Rolls,
            Cell::BlackHole => Event::Sinks,
            Cell::Wormhole(_) => {
                let entrance = ball.at;
                ball.at = self.twin(board, earlier, entrance);
                Event::Warps(entrance)
            }
            block => {
                ball.heading = self.bounce(block, ball.heading);
                Event::Hits
            }
        }
    }

    /// The game ends in its start cell, from whichever side the ball comes.
    fn is_back(&self, ball: Ball, start: Ball) -> bool {
        ball.at == start.at
    }

    /// The wall is a ring of squares just outside the board.
    fn cell(&self, board: &Board, _earlier: &[&Board], spot: Spot) -> Cell {
        board.at(spot).unwrap_or(Cell::Square)
    }

    /// The other wormhole with the same number.
    fn twin(&self, board: &Board, _earlier: &[&Board], wormhole: Spot) -> Spot {
        match board.twins().find(|pair| pair.contains(&wormhole)) {
            Some([first, second]) if first == wormhole => second,
            Some([first, _]) => first,
            None => wormhole,
        }
    }

    /// A slope turns the ball; a flat side sends it back.
    fn bounce(&self, block: Cell, heading: Heading) -> Heading {
        use Heading::{Down, Left, Right, Up};
        match (block, heading) {
            (Cell::Triangle(Corner::BottomLeft), Down) => Right,
            (Cell::Triangle(Corner::BottomLeft), Left) => Up,
            (Cell::Triangle(Corner::TopLeft), Up) => Right,
            (Cell::Triangle(Corner::TopLeft), Left) => Down,
            (Cell::Triangle(Corner::TopRight), Up) => Left,
            (Cell::Triangle(Corner::TopRight), Right) => Down,
            (Cell::Triangle(Corner::BottomRight), Down) => Left,
            (Cell::Triangle(Corner::BottomRight), Right) => Up,
            _ => heading.reversed(),
        }
    }
}
