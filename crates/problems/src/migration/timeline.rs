//! The true state, for finding where a solution first leaves it.

use kit::scene::{Layer, Round, Timeline};
use kit::{Text, text};

use super::case::Land;
use super::rules::{AsStated, Rules};

pub(super) fn timeline(land: &Land) -> Timeline {
    let layers =
        |land: &Land| vec![Layer::board(text!("the populations", "인구"), &land.people, [])];
    let mut timeline = Timeline::new([land.people.rows(); 2], Round::Day, layers(land));
    AsStated.play(land, &mut |_, _, after| timeline.note(Text::default(), layers(after)));
    timeline
}
