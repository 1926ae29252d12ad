//! The true state, for finding where a solution first leaves it.

use kit::scene::{Layer, Round, Timeline};
use kit::{Grid, text};

use super::case::Pond;
use super::rules::{AsStated, Rules, Step, Water};

pub(super) fn timeline(pond: &Pond) -> Timeline {
    let layers = |water: &Water| {
        let (mut sizes, mut places) =
            (Grid::filled(water.rows, water.cols, 0), vec![None; pond.sharks().len()]);
        for shark in &water.sharks {
            (sizes[shark.at], places[shark.id]) = (shark.size, Some(shark.at));
        }
        vec![
            Layer::board(text!("the sharks' sizes", "상어의 크기"), &sizes, []),
            Layer::cells(
                text!("the cells with a shark", "상어가 있는 칸"),
                water.sharks.iter().map(|shark| shark.at),
            ),
            Layer::places(
                text!("the sharks' places", "상어의 위치"),
                text!("shark", "상어"),
                places,
            ),
            Layer::number(text!("the total caught", "잡은 상어 크기의 합"), water.total),
        ]
    };
    let mut timeline =
        Timeline::new([pond.rows(), pond.cols()], Round::Second, layers(&Water::new(pond)));
    AsStated.fish(pond, &mut |step, water| match step {
        Step::Catch => timeline.note(text!("after the catch", "낚시한 뒤"), layers(water)),
        // Most solutions let a shark eat as it arrives.
        Step::Swim => {}
        Step::Eat => {
            timeline.note(text!("after the sharks move", "상어가 이동한 뒤"), layers(water))
        }
    });
    timeline
}
