//! The true state, for finding where a solution first leaves it.

use kit::scene::{Layer, Round, Timeline};
use kit::{Grid, Spot, Text, text};

use super::case::Quarantine;
use super::rules::{AsStated, Numbered, Phase, Rules};

pub(super) fn timeline(case: &Quarantine) -> Timeline {
    let layers = |colonies: &[Numbered]| {
        let mut sizes = Grid::filled(case.side, case.side, 0);
        colonies.iter().for_each(|(_, colony)| sizes[colony.at] = colony.size as i64);
        vec![
            Layer::board(text!("the colonies' sizes", "군집의 미생물 수"), &sizes, []),
            Layer::cells(
                text!("the cells with a colony", "군집이 있는 칸"),
                sizes.find(|&size| size > 0),
            ),
        ]
    };
    let start: Vec<_> = case.colonies.iter().copied().enumerate().collect();
    let mut timeline = Timeline::new([case.side; 2], Round::Hour, layers(&start));
    timeline.stage.first = Spot::at(0, 0);
    AsStated.play(case, &mut |_, phase, colonies| {
        if phase == Phase::Settled {
            timeline.note(Text::default(), layers(colonies));
        }
    });
    timeline
}
