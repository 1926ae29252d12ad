//! The true state, for finding where a solution first leaves it.

use kit::scene::{Layer, Round, Timeline};
use kit::text;

use super::case::Maze;
use super::rules::{AsStated, Event, Game, Rules};

pub(super) fn timeline(maze: &Maze) -> Timeline {
    let layers = |game: &Game| {
        vec![
            Layer::places(
                text!("the runners' places", "참가자의 위치"),
                text!("runner", "참가자"),
                game.runners.iter().copied(),
            ),
            Layer::cells(text!("the cells with a runner", "참가자가 있는 칸"), game.inside()),
            Layer::flags(
                text!("those who have left", "탈출한 참가자"),
                text!("runner", "참가자"),
                game.runners.iter().map(Option::is_none),
            ),
            Layer::place(text!("the exit", "출구"), game.exit),
            // Many solutions keep the runners and the exit on the same board.
            Layer::board(text!("the walls", "벽"), &game.walls, game.inside().chain([game.exit])),
            Layer::number(text!("the steps so far", "이동 거리의 합"), game.steps),
        ]
    };
    let mut timeline =
        Timeline::new([maze.walls.rows(); 2], Round::Second, layers(&Game::new(maze)));
    AsStated.play(maze, &mut |game, event| {
        let phase = match event {
            Event::Stepped => text!("after the runners step", "참가자가 이동한 뒤"),
            Event::Turned(_) => text!("after the square turns", "미로가 회전한 뒤"),
        };
        timeline.note(phase, layers(game));
    });
    timeline
}
