//! Mistakes in which games are played.

use std::collections::HashSet;

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::{Mistake, Watch};
use kit::{Heading, Outcome};

use super::super::case::Board;
use super::super::declared::{AsStated, lessons};
use super::super::rules::{Ball, Event, Rules};

pub(super) const WALL_FACING_STARTS_SKIPPED: Mistake<dyn Rules> =
    lessons::WALL_FACING_STARTS_SKIPPED.made_by(&WallFacingStartsSkipped);

struct WallFacingStartsSkipped;

impl Rules for WallFacingStartsSkipped {
    fn starts(&self, board: &Board) -> Vec<Ball> {
        let mut starts = AsStated.starts(board);
        starts.retain(|start| board.at(start.at.step(start.heading)).is_some());
        starts
    }
}

pub(super) const VISITED: Mistake<dyn Rules> =
    lessons::VISITED_STARTS_SKIPPED.made_by(&VisitedStartsSkipped([Up, Down, Left, Right]));

pub(super) const VISITED_CLOCKWISE: Mistake<dyn Rules> =
    lessons::VISITED_STARTS_SKIPPED.made_by(&VisitedStartsSkipped([Up, Right, Down, Left]));

pub(super) const VISITED_CLOCKWISE_FROM_RIGHT: Mistake<dyn Rules> =
    lessons::VISITED_STARTS_SKIPPED.made_by(&VisitedStartsSkipped([Right, Down, Left, Up]));

pub(super) const VISITED_SIDEWAYS_FIRST: Mistake<dyn Rules> =
    lessons::VISITED_STARTS_SKIPPED.made_by(&VisitedStartsSkipped([Right, Left, Down, Up]));

/// Which starts are lost depends on the order in which a cell's headings are tried.
struct VisitedStartsSkipped([Heading; 4]);

impl Rules for VisitedStartsSkipped {
    fn starts(&self, board: &Board) -> Vec<Ball> {
        let (mut starts, mut visited) = (AsStated.starts(board), HashSet::new());
        starts.sort_by_key(|start| {
            (start.at, self.0.iter().position(|&heading| heading == start.heading))
        });
        starts.retain(|&start| {
            let is_new = !visited.contains(&start);
            if is_new {
                AsStated.game(board, &[], start, &mut |&ball, event| {
                    visited.extend((event == Event::Rolls).then_some(ball))
                });
            }
            is_new
        });
        starts
    }
}

pub(super) const SCORES_CACHED: Mistake<dyn Rules> =
    lessons::SCORES_CACHED_ACROSS_GAMES.made_by(&ScoresCached);

/// Starts are tried row by row, so a score is on file for every empty cell before this game's.
/// Adding it comes to playing on as if that cell were the start.
struct ScoresCached;

impl Rules for ScoresCached {
    fn game(
        &self,
        board: &Board,
        earlier: &[&Board],
        mut start: Ball,
        watch: Watch<Ball, Event>,
    ) -> Outcome<i64> {
        let (mut ball, mut score) = (start, 0);
        loop {
            let event = self.roll(board, earlier, start, &mut ball);
            watch(&ball, event);
            match event {
                Event::Hits => score += 1,
                Event::Sinks | Event::Returns => return Outcome::Answer(score),
                Event::Rolls if ball.at < start.at => start = ball,
                Event::Rolls | Event::Warps(_) => {}
            }
        }
    }
}

pub(super) const ONLY_UP: Mistake<dyn Rules> = lessons::ONLY_ONE_HEADING.made_by(&OnlyHeading(Up));

pub(super) const ONLY_DOWN: Mistake<dyn Rules> =
    lessons::ONLY_ONE_HEADING.made_by(&OnlyHeading(Down));

pub(super) const ONLY_LEFT: Mistake<dyn Rules> =
    lessons::ONLY_ONE_HEADING.made_by(&OnlyHeading(Left));

pub(super) const ONLY_RIGHT: Mistake<dyn Rules> =
    lessons::ONLY_ONE_HEADING.made_by(&OnlyHeading(Right));

struct OnlyHeading(Heading);

impl Rules for OnlyHeading {
    fn starts(&self, board: &Board) -> Vec<Ball> {
        let mut starts = AsStated.starts(board);
        starts.retain(|start| start.heading == self.0);
        starts
    }
}
