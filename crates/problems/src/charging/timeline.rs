//! The true state, for finding where a solution first leaves it.

use kit::scene::{Layer, Round, Timeline};
use kit::{Text, text};

use super::case::{SIDE, Walk};
use super::rules::{AsStated, Rules};

pub(super) fn timeline(walk: &Walk) -> Timeline {
    let mut total = 0;
    let mut states = AsStated.moments(walk).into_iter().map(|moment| {
        total += moment.charge.unwrap_or_default().sum();
        vec![
            Layer::place(text!("A", "사용자 A"), moment.spots[0]),
            Layer::place(text!("B", "사용자 B"), moment.spots[1]),
            Layer::number(text!("the total so far", "충전량의 합"), total),
        ]
    });
    let mut timeline = Timeline::new([SIDE; 2], Round::Second, states.next().unwrap_or_default());
    states.for_each(|layers| timeline.note(Text::default(), layers));
    timeline
}
