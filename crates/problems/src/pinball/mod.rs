//! Pinball (핀볼 게임, SWEA 5650): the most hits that one ball can make on a board.
//!
//! ```
//! use gridjudge::pinball::{self, Board, Cell, Corner};
//!
//! // A triangle that turns the ball into the wall is hit again on the way back.
//! let mut cells = [Cell::Empty; 25];
//! cells[6] = Cell::Triangle(Corner::BottomRight);
//! let board = Board::new(5, cells)?;
//!
//! let game = pinball::solve(&board).expect("the board has an empty cell");
//! assert_eq!(game.score, 3);
//! println!("start at row {}, column {}, heading {:?}", game.row, game.col, game.heading);
//! # Ok::<(), gridjudge::Error>(())
//! ```

mod api;
mod case;
mod mistakes;
mod rules;
mod shapes;
mod shrink;
mod solve;
mod story;

pub use api::{parse, solve};
pub use case::{Board, Cell, Corner};
use declared::{AsStated, Facts, SIDE};
use kit::puzzle::{Progress, Puzzle, Watch};
use kit::{Answer, Heading, Outcome, Spot, Vectors};
use rules::{Ball, Event, Rules};
pub use solve::Game;
use solve::best_game;

declared!("pinball");

impl Puzzle for Board {
    type State = Ball;
    type Event = Event;

    /// Nobody watches the search. A replay follows the events of one game, which `story` chooses.
    fn run(&self, rules: &Self::Rules, earlier: &[&Self], _: Watch<Ball, Event>) -> Outcome {
        rules.best_score(self, earlier).printed()
    }

    fn fast_answer(&self, progress: Progress<'_>) -> Option<Answer> {
        Some(Answer::from(
            best_game(self, Vectors::detect(), progress).map_or(0, |game| game.score as i64),
        ))
    }

    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn facts(&self) -> Facts {
        let best = best_game(self, Vectors::detect(), &mut |_, _| ());
        let score = best.map_or(0, |game| game.score);
        let is_on_edge =
            |spot: Spot| Heading::ALL.iter().any(|&heading| self.at(spot.step(heading)).is_none());
        let has =
            |wanted: fn(Cell) -> bool| self.spots().any(|spot| self.at(spot).is_some_and(wanted));
        let edge_has = |wanted: fn(Cell) -> bool| {
            self.spots().any(|spot| is_on_edge(spot) && self.at(spot).is_some_and(wanted))
        };
        let twins = |wanted: fn(Spot, Spot) -> bool| {
            self.twins().any(|[first, second]| wanted(first, second))
        };
        let is_triangle = |cell| matches!(cell, Cell::Triangle(_));
        let is_wormhole = |cell| matches!(cell, Cell::Wormhole(_));
        let is_black_hole = |cell| cell == Cell::BlackHole;

        Facts {
            triangle: has(is_triangle),
            triangle_at_wall: edge_has(is_triangle),
            black_hole: has(is_black_hole),
            black_hole_at_wall: edge_has(is_black_hole),
            wormholes: has(is_wormhole),
            wormhole_at_wall: edge_has(is_wormhole),
            several_pairs: self.twins().count() > 1,
            highest_wormhole: has(|cell| cell == Cell::Wormhole(10)),
            twins_in_row: twins(|a, b| a.row == b.row),
            twins_in_col: twins(|a, b| a.col == b.col),
            twins_touch: twins(|a, b| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1),
            no_score: score == 0,
            high_score: score > 127,
            largest_board: self.side() == *SIDE.exam_sizes().end(),
            block_1: self.codes().contains(&1),
            block_2: self.codes().contains(&2),
            block_3: self.codes().contains(&3),
            block_4: self.codes().contains(&4),
            block_5: self.codes().contains(&5),
            ..best.map(|game| facts_of_game(self, game)).unwrap_or_default()
        }
    }
}

fn facts_of_game(board: &Board, game: Game) -> Facts {
    let start = Ball { at: Spot::at(game.row, game.col), heading: game.heading };
    let (mut warps, mut last) = (false, (Event::Rolls, start));
    AsStated.game(board, &[], start, &mut |&ball, event| {
        warps |= matches!(event, Event::Warps(_));
        last = (event, ball);
    });
    let (returns, heading) = (last.0 == Event::Returns, last.1.heading);
    Facts {
        best_warps: warps,
        best_sinks: !returns,
        best_loops: returns && heading == start.heading,
        best_crosses_start: returns && heading.is_vertical() != start.heading.is_vertical(),
        ..Facts::default()
    }
}

fn has_no_empty_cell(board: &Board) -> bool {
    !board.codes().contains(&Cell::Empty.code())
}
