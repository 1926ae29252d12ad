//! The true state, for finding where a solution first leaves it.

use kit::scene::{Layer, Round, Timeline};
use kit::{Grid, text};

use super::case::Room;
use super::rules::{AsStated, Phase, Rules};

pub(super) fn timeline(room: &Room) -> Timeline {
    let layers =
        |dust: &Grid<u16>| vec![Layer::board(text!("the dust", "먼지"), dust, room.purifier())];
    let mut timeline =
        Timeline::new([room.dust.rows(), room.dust.cols()], Round::Second, layers(&room.dust));
    AsStated.play(room, &mut |_, phase, dust| {
        let phase = match phase {
            Phase::Spread => text!("after the spread", "확산이 끝난 뒤"),
            Phase::Wind => text!("after the wind", "바람이 분 뒤"),
        };
        timeline.note(phase, layers(dust));
    });
    timeline
}
