//! The plain rules, each time with one step replaced.

use std::collections::HashSet;

use super::super::case::{Board, Cell};
use super::super::rules::{AsStated, Ball, Event, Rules, Watch};
use crate::base::{Heading, Outcome, Spot};

pub struct TwinInOtherRowAndColumn;

impl Rules for TwinInOtherRowAndColumn {
    fn twin(&self, board: &Board, earlier: &[&Board], wormhole: Spot) -> Spot {
        let twin = AsStated.twin(board, earlier, wormhole);
        if shares_a_line(wormhole, twin) { wormhole } else { twin }
    }
}

pub fn shares_a_line(one: Spot, other: Spot) -> bool {
    one.row == other.row || one.col == other.col
}

/// The same test, used to choose between a pair's two stored cells: one of them leads to itself.
pub struct TwinInLineOneWay {
    pub stuck: usize,
}

impl Rules for TwinInLineOneWay {
    fn twin(&self, board: &Board, earlier: &[&Board], wormhole: Spot) -> Spot {
        let is_stuck = board
            .twins()
            .any(|pair| pair[self.stuck] == wormhole && shares_a_line(pair[0], pair[1]));
        if is_stuck { wormhole } else { AsStated.twin(board, earlier, wormhole) }
    }
}

/// A ball that is sent back retraces its path, so many programs end the game there, at twice the
/// score and 1. That is right for the real rules, but not for `rules` that lead only one way.
pub struct Doubling {
    pub rules: &'static dyn Rules,
    /// Whether a triangle's flat side ends the game too, or only a square and the wall.
    pub at_triangles: bool,
}

impl Rules for Doubling {
    fn game(
        &self,
        board: &Board,
        earlier: &[&Board],
        start: Ball,
        watch: Watch<'_>,
    ) -> Outcome<i64> {
        let (mut heading, mut hits, mut doubled) = (start.heading, 0, None);
        let outcome = self.rules.game(board, earlier, start, &mut |event, ball| {
            if doubled.is_none() {
                watch(event, ball);
                let ends_here =
                    self.at_triangles || self.cell(board, earlier, ball.at) == Cell::Square;
                doubled = (ball.heading == heading.reversed() && ends_here).then_some(2 * hits + 1);
                (heading, hits) = (ball.heading, hits + i64::from(event == Event::Hits));
            }
        });
        doubled.map_or(outcome, Outcome::Answer)
    }
}

/// The program gets no further than a jump for which `at(entrance, exit)` holds.
pub struct Fatal {
    pub outcome: Outcome<i64>,
    pub at: fn(Spot, Spot) -> bool,
}

impl Rules for Fatal {
    fn game(
        &self,
        board: &Board,
        earlier: &[&Board],
        start: Ball,
        watch: Watch<'_>,
    ) -> Outcome<i64> {
        let mut is_over = false;
        let outcome = AsStated.game(board, earlier, start, &mut |event, ball| match event {
            _ if is_over => {}
            Event::Warps(entrance) if (self.at)(entrance, ball.at) => {
                is_over = true;
                watch(Event::Rolls, Ball { at: entrance, ..ball });
            }
            _ => watch(event, ball),
        });
        if is_over { self.outcome } else { outcome }
    }
}

/// `r = twin[r][c].r; c = twin[r][c].c;`, in a table that holds 0 wherever there is no wormhole.
pub struct RowOverwritten {
    /// The column that such a 0 stands for: the wall, in a program that counts from 1.
    pub unset: i32,
}

impl Rules for RowOverwritten {
    fn twin(&self, board: &Board, earlier: &[&Board], wormhole: Spot) -> Spot {
        let halfway = Spot { row: AsStated.twin(board, earlier, wormhole).row, ..wormhole };
        let is_listed = matches!(board.at(halfway), Some(Cell::Wormhole(_)));
        Spot {
            col: if is_listed { AsStated.twin(board, earlier, halfway).col } else { self.unset },
            ..halfway
        }
    }
}

pub struct Wormhole10Ignored;

impl Rules for Wormhole10Ignored {
    fn cell(&self, board: &Board, earlier: &[&Board], spot: Spot) -> Cell {
        match AsStated.cell(board, earlier, spot) {
            Cell::Wormhole(10) => Cell::Empty,
            cell => cell,
        }
    }
}

pub struct WormholeScores;

impl Rules for WormholeScores {
    fn game(
        &self,
        board: &Board,
        earlier: &[&Board],
        start: Ball,
        watch: Watch<'_>,
    ) -> Outcome<i64> {
        rescored(board, earlier, start, watch, |event, _| {
            i64::from(matches!(event, Event::Warps(_)))
        })
    }
}

pub struct WallScoresNothing;

impl Rules for WallScoresNothing {
    fn game(
        &self,
        board: &Board,
        earlier: &[&Board],
        start: Ball,
        watch: Watch<'_>,
    ) -> Outcome<i64> {
        rescored(board, earlier, start, watch, |_, ball| -i64::from(board.at(ball.at).is_none()))
    }
}

/// The right game, with `extra` points for each of its events.
fn rescored(
    board: &Board,
    earlier: &[&Board],
    start: Ball,
    watch: Watch<'_>,
    extra: impl Fn(Event, Ball) -> i64,
) -> Outcome<i64> {
    let mut extras = 0;
    let outcome = AsStated.game(board, earlier, start, &mut |event, ball| {
        extras += extra(event, ball);
        watch(event, ball);
    });
    if let Outcome::Answer(score) = outcome { Outcome::Answer(score + extras) } else { outcome }
}

/// The ball turns round in the edge cell, instead of in the wall beyond it.
pub struct EdgeCellNotMetAgain {
    pub misses_start: bool,
}

impl Rules for EdgeCellNotMetAgain {
    fn roll(&self, board: &Board, earlier: &[&Board], start: Ball, ball: &mut Ball) -> Event {
        let next = ball.at.step(ball.heading);
        if board.at(ball.at).is_none() && (self.misses_start || next != start.at) {
            ball.at = next;
            return Event::Rolls;
        }
        AsStated.roll(board, earlier, start, ball)
    }
}

pub struct NeverStopsAtStart;

impl Rules for NeverStopsAtStart {
    fn is_back(&self, _ball: Ball, _start: Ball) -> bool {
        false
    }
}

pub struct StartNeedsFirstHeading;

impl Rules for StartNeedsFirstHeading {
    fn is_back(&self, ball: Ball, start: Ball) -> bool {
        ball == start
    }
}

pub struct WallFacingStartsSkipped;

impl Rules for WallFacingStartsSkipped {
    fn starts(&self, board: &Board) -> Vec<Ball> {
        let mut starts = AsStated.starts(board);
        starts.retain(|start| board.at(start.at.step(start.heading)).is_some());
        starts
    }
}

/// Which starts are lost depends on the order in which a cell's headings are tried.
pub struct VisitedStartsSkipped(pub [Heading; 4]);

impl Rules for VisitedStartsSkipped {
    fn starts(&self, board: &Board) -> Vec<Ball> {
        let (mut starts, mut visited) = (AsStated.starts(board), HashSet::new());
        starts.sort_by_key(|start| {
            (start.at, self.0.iter().position(|&heading| heading == start.heading))
        });
        starts.retain(|&start| {
            let is_new = !visited.contains(&start);
            if is_new {
                AsStated.game(board, &[], start, &mut |event, ball| {
                    visited.extend((event == Event::Rolls).then_some(ball))
                });
            }
            is_new
        });
        starts
    }
}

/// Starts are tried row by row, so a score is on file for every empty cell before this game's.
/// Adding it comes to playing on as if that cell were the start.
pub struct ScoresCached;

impl Rules for ScoresCached {
    fn game(
        &self,
        board: &Board,
        earlier: &[&Board],
        mut start: Ball,
        watch: Watch<'_>,
    ) -> Outcome<i64> {
        let (mut ball, mut score) = (start, 0);
        loop {
            let event = self.roll(board, earlier, start, &mut ball);
            watch(event, ball);
            match event {
                Event::Hits => score += 1,
                Event::Sinks | Event::Returns => return Outcome::Answer(score),
                Event::Rolls if ball.at < start.at => start = ball,
                Event::Rolls | Event::Warps(_) => {}
            }
        }
    }
}

pub struct OnlyHeading(pub Heading);

impl Rules for OnlyHeading {
    fn starts(&self, board: &Board) -> Vec<Ball> {
        let mut starts = AsStated.starts(board);
        starts.retain(|start| start.heading == self.0);
        starts
    }
}

/// One array serves every case, and is asked for a black hole before the bounds are.
pub struct BlackHoleLeftOver;

impl Rules for BlackHoleLeftOver {
    fn cell(&self, board: &Board, earlier: &[&Board], spot: Spot) -> Cell {
        let left_over = || {
            earlier
                .iter()
                .rev()
                .find_map(|board| board.at(spot))
                .filter(|&cell| cell == Cell::BlackHole)
        };
        board.at(spot).or_else(left_over).unwrap_or(Cell::Square)
    }
}

/// Each number's cells are appended to a list that is never cleared, and its first two are used.
pub struct WormholesLeftOver;

impl Rules for WormholesLeftOver {
    fn twin(&self, board: &Board, earlier: &[&Board], wormhole: Spot) -> Spot {
        let pair_on =
            |old: &Board| old.twins().find(|&[first, _]| old.at(first) == board.at(wormhole));
        match earlier.iter().find_map(|old| pair_on(old)) {
            Some([first, second]) => {
                if wormhole == first {
                    second
                } else {
                    first
                }
            }
            None => AsStated.twin(board, earlier, wormhole),
        }
    }
}

pub struct BestScoreLeftOver;

impl Rules for BestScoreLeftOver {
    fn best_score(&self, board: &Board, earlier: &[&Board]) -> Outcome<i64> {
        let scores =
            earlier.iter().chain([&board]).map(|board| match AsStated.best_score(board, &[]) {
                Outcome::Answer(score) => score,
                _ => 0,
            });
        Outcome::Answer(scores.max().unwrap_or(0))
    }
}
