//! The true state, for finding where a solution first leaves it.

use kit::scene::{Layer, Round, Timeline};
use kit::{Grid, text};

use super::case::Game;
use super::rules::{AsStated, Board, Event, Rules};

pub(super) fn timeline(game: &Game) -> Timeline {
    let layers = |board: &Board| {
        let places = || board.santas.iter().map(|santa| (!santa.is_out).then_some(santa.at));
        let mut numbers = Grid::filled(board.side, board.side, 0);
        (1..)
            .zip(places())
            .for_each(|(number, at)| at.into_iter().for_each(|at| numbers[at] = number));
        let (each, points) =
            (|| text!("Santa", "산타"), board.santas.iter().map(|santa| Some(santa.points)));
        vec![
            Layer::place(text!("Rudolph", "루돌프"), board.rudolph),
            Layer::places(text!("the Santas' places", "산타의 위치"), each(), places()),
            Layer::flags(
                text!("those who are out", "탈락한 산타"),
                each(),
                places().map(|at| at.is_none()),
            ),
            Layer::board::<i64>(
                text!("the Santa in each cell", "각 칸의 산타"),
                &numbers,
                [board.rudolph],
            ),
            Layer::numbers(text!("the points", "점수"), each(), points),
        ]
    };
    let (mut board, unseen) = (Board::new(game), &mut |_: &Board, _: Event<'_>| ());
    let mut timeline = Timeline::new([game.side; 2], Round::Turn, layers(&board));
    while !board.is_over(game) {
        board.turn += 1;
        AsStated.charge(game, &mut board, unseen);
        timeline.note(text!("after Rudolph moves", "루돌프가 움직인 뒤"), layers(&board));
        (0..board.santas.len()).for_each(|santa| AsStated.walk(game, &mut board, santa, unseen));
        timeline.note(text!("after the Santas move", "산타들이 움직인 뒤"), layers(&board));
        board.score();
        timeline.note(text!("at its end", "턴이 끝난 뒤"), layers(&board));
    }
    timeline
}
