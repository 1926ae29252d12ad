//! The true state, for finding where a solution first leaves it.

use kit::scene::{Layer, Round, Timeline};
use kit::{Text, text};

use super::case::Game;
use super::rules::{AsStated, Rules, Snake};

pub(super) fn timeline(game: &Game) -> Timeline {
    let layers = |snake: &Snake| {
        vec![
            Layer::place(text!("the head", "뱀의 머리"), snake.body[0]),
            Layer::cells(text!("the snake", "뱀의 몸"), snake.body.iter().copied()),
            Layer::place(text!("the tail", "뱀의 꼬리"), snake.tail()),
            Layer::cells(text!("the apples", "사과"), snake.is_apple.find(|&is_apple| is_apple)),
        ]
    };
    let mut timeline = Timeline::new([game.side; 2], Round::Second, layers(&Snake::new(game)));
    AsStated.play(game, &mut |snake, _| timeline.note(Text::default(), layers(snake)));
    timeline
}
