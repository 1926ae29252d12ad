//! The true state, for finding where a solution first leaves it.

use kit::scene::{Layer, Round, Timeline};
use kit::{Text, text};

use super::case::Sea;
use super::rules::{AsStated, Hunt, Rules};

pub(super) fn timeline(sea: &Sea) -> Timeline {
    let layers = |hunt: &Hunt| {
        vec![
            Layer::place(text!("the shark", "아기 상어"), hunt.shark),
            Layer::board(text!("the fish", "물고기"), &hunt.fish, [hunt.shark]),
            Layer::number(text!("the time", "걸린 시간"), hunt.seconds),
            Layer::number(text!("the shark's size", "상어의 크기"), hunt.size),
        ]
    };
    let mut timeline =
        Timeline::new([sea.fish.rows(); 2], Round::Meal, layers(&AsStated.start(sea)));
    AsStated.play(sea, &mut |before, meal| {
        let mut hunt = before.clone();
        hunt.eat(meal);
        timeline.note(Text::default(), layers(&hunt));
    });
    timeline
}
