//! What happens on a board that a solution could get wrong.

use super::Game;
use super::case::{Board, Cell, SIDE};
use super::rules::{AsStated, Ball, Event, Rules};
use crate::base::{Heading, Spot, text};
use crate::puzzle::Fact;

pub(super) fn of(board: &Board) -> Vec<Fact> {
    let best = super::solve(board);
    let score = best.map_or(0, |game| game.score);
    let is_on_edge =
        |spot: Spot| Heading::ALL.iter().any(|&heading| board.at(spot.step(heading)).is_none());
    let has =
        |wanted: fn(Cell) -> bool| board.spots().any(|spot| board.at(spot).is_some_and(wanted));
    let edge_has = |wanted: fn(Cell) -> bool| {
        board.spots().any(|spot| is_on_edge(spot) && board.at(spot).is_some_and(wanted))
    };
    let twins =
        |wanted: fn(Spot, Spot) -> bool| board.twins().any(|[first, second]| wanted(first, second));
    let is_triangle = |cell| matches!(cell, Cell::Triangle(_));
    let is_wormhole = |cell| matches!(cell, Cell::Wormhole(_));
    let is_black_hole = |cell| cell == Cell::BlackHole;

    let general = [
        (has(is_triangle), "the board has a triangle", "삼각형 블록이 있을 때"),
        (edge_has(is_triangle), "a triangle touches the wall", "삼각형 블록이 벽에 붙어 있을 때"),
        (has(is_black_hole), "the board has a black hole", "블랙홀이 있을 때"),
        (edge_has(is_black_hole), "a black hole touches the wall", "블랙홀이 벽에 붙어 있을 때"),
        (has(is_wormhole), "the board has wormholes", "웜홀이 있을 때"),
        (edge_has(is_wormhole), "a wormhole touches the wall", "웜홀이 벽에 붙어 있을 때"),
        (
            board.twins().count() > 1,
            "there are several pairs of wormholes",
            "웜홀이 두 쌍 이상일 때",
        ),
        (
            has(|cell| cell == Cell::Wormhole(10)),
            "a wormhole has the number 10",
            "10번 웜홀이 있을 때",
        ),
        (
            twins(|a, b| a.row == b.row),
            "twin wormholes share a row",
            "짝인 웜홀이 같은 행에 있을 때",
        ),
        (
            twins(|a, b| a.col == b.col),
            "twin wormholes share a column",
            "짝인 웜홀이 같은 열에 있을 때",
        ),
        (
            twins(|a, b| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1),
            "twin wormholes touch",
            "짝인 웜홀이 서로 붙어 있을 때",
        ),
        (score == 0, "no game scores at all", "어떤 게임도 점수를 얻지 못할 때"),
        (score > 127, "the best score is above 127", "최고 점수가 127을 넘을 때"),
        (
            board.side() == *SIDE.exam_sizes().end(),
            "the board has the largest size allowed",
            "보드가 최대 크기일 때",
        ),
    ];
    let blocks = (1..=5).filter(|code| board.codes().contains(code));
    let blocks =
        blocks.map(|code| text!("the board has a block {code}", "{code}번 블록이 있을 때"));
    let played = best.into_iter().flat_map(|game| of_game(board, game));
    played.chain(Fact::holding(general)).chain(blocks.map(Fact)).collect()
}

fn of_game(board: &Board, game: Game) -> Vec<Fact> {
    let start = Ball { at: Spot::at(game.row, game.col), heading: game.heading };
    let (mut warps, mut last) = (false, (Event::Rolls, start));
    AsStated.game(board, &[], start, &mut |event, ball| {
        warps |= matches!(event, Event::Warps(_));
        last = (event, ball);
    });
    let (returns, heading) = (last.0 == Event::Returns, last.1.heading);
    Fact::holding([
        (warps, "the best game goes through a wormhole", "최고 점수 게임이 웜홀을 지날 때"),
        (!returns, "the best game ends in a black hole", "최고 점수 게임이 블랙홀에서 끝날 때"),
        (
            returns && heading == start.heading,
            "the best game is one lap of a loop",
            "최고 점수 게임이 고리를 한 바퀴 돌고 끝날 때",
        ),
        (
            returns && heading.is_vertical() != start.heading.is_vertical(),
            "the best game ends by crossing its start from the side",
            "최고 점수 게임이 옆에서 출발점에 들어오며 끝날 때",
        ),
    ])
}
