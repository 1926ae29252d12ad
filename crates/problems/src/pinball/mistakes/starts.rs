//! Mistakes in which games are played.

use std::collections::HashSet;

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::Mistake;
use kit::{Heading, Outcome, Text};

use super::super::case::Board;
use super::super::rules::{AsStated, Ball, Event, Rules, Watch};

pub const WALL_FACING_STARTS_SKIPPED: Mistake<dyn Rules> = Mistake::new(
    "wall_facing_starts_skipped",
    &WallFacingStartsSkipped,
    Text::new(
        "Starts that face an adjacent wall are skipped.",
        "바로 앞이 벽인 방향으로는 출발하지 않습니다.",
    ),
    Text::new(
        "Play them too: the ball hits the wall, comes back and scores 1.",
        "그 방향으로도 출발하세요. 벽에 맞고 돌아와서 1점입니다.",
    ),
);

struct WallFacingStartsSkipped;

impl Rules for WallFacingStartsSkipped {
    fn starts(&self, board: &Board) -> Vec<Ball> {
        let mut starts = AsStated.starts(board);
        starts.retain(|start| board.at(start.at.step(start.heading)).is_some());
        starts
    }
}

const EVERY_GAME: Text = Text::new(
    "Play every empty cell and heading in full: where a game ends depends on its start, so none can stand in for another.",
    "모든 빈칸과 방향에서 끝까지 굴려 보세요. 게임이 끝나는 곳은 출발점에 따라 달라서 다른 게임의 결과를 재사용할 수 없습니다.",
);

pub const VISITED: Mistake<dyn Rules> = Mistake::new(
    "visited_starts_skipped",
    &VisitedStartsSkipped([Up, Down, Left, Right]),
    Text::new(
        "A start is skipped if an earlier game has passed through it with that heading.",
        "앞선 게임이 같은 방향으로 지나간 칸에서는 출발하지 않습니다.",
    ),
    EVERY_GAME,
);

pub const VISITED_CLOCKWISE: Mistake<dyn Rules> =
    VISITED.or(&VisitedStartsSkipped([Up, Right, Down, Left]));
pub const VISITED_CLOCKWISE_FROM_RIGHT: Mistake<dyn Rules> =
    VISITED.or(&VisitedStartsSkipped([Right, Down, Left, Up]));
pub const VISITED_SIDEWAYS_FIRST: Mistake<dyn Rules> =
    VISITED.or(&VisitedStartsSkipped([Right, Left, Down, Up]));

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
                AsStated.game(board, &[], start, &mut |event, ball| {
                    visited.extend((event == Event::Rolls).then_some(ball))
                });
            }
            is_new
        });
        starts
    }
}

pub const SCORES_CACHED: Mistake<dyn Rules> = Mistake::new(
    "scores_cached_across_games",
    &ScoresCached,
    Text::new(
        "A game that reaches an earlier game's start adds that game's score instead of going on.",
        "앞선 게임의 출발점에 닿으면 계속 굴리지 않고 저장해 둔 그 게임의 점수를 더합니다.",
    ),
    EVERY_GAME,
);

/// Starts are tried row by row, so a score is on file for every empty cell before this game's.
/// Adding it comes to playing on as if that cell were the start.
struct ScoresCached;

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

pub const ONLY_UP: Mistake<dyn Rules> = Mistake::new(
    "only_one_heading",
    &OnlyHeading(Up),
    Text::new(
        "Only one of the four headings counts towards the answer.",
        "네 방향 중 한 방향으로 출발한 게임만 답에 반영합니다.",
    ),
    Text::new(
        "Update the best score inside the loop over the four headings, not after it.",
        "최댓값 갱신을 네 방향 반복문 밖이 아니라 안에서 하세요.",
    ),
);

pub const ONLY_DOWN: Mistake<dyn Rules> = ONLY_UP.or(&OnlyHeading(Down));
pub const ONLY_LEFT: Mistake<dyn Rules> = ONLY_UP.or(&OnlyHeading(Left));
pub const ONLY_RIGHT: Mistake<dyn Rules> = ONLY_UP.or(&OnlyHeading(Right));

struct OnlyHeading(Heading);

impl Rules for OnlyHeading {
    fn starts(&self, board: &Board) -> Vec<Ball> {
        let mut starts = AsStated.starts(board);
        starts.retain(|start| start.heading == self.0);
        starts
    }
}
