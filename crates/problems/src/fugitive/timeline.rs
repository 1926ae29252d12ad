//! The true state, for finding where a solution first leaves it.

use kit::scene::{Layer, Round, Timeline};
use kit::{Spot, Text, text};

use super::case::Tunnels;
use super::rules::{AsStated, Rules};

pub(super) fn timeline(tunnels: &Tunnels) -> Timeline {
    let layers =
        |cells: Vec<Spot>| vec![Layer::cells(text!("the squares reached", "갈 수 있는 칸"), cells)];
    // A search with a queue has no point at which one hour ends.
    let mut timeline = Timeline::new(
        [tunnels.pipes.rows(), tunnels.pipes.cols()],
        Round::Whole,
        layers(vec![tunnels.manhole]),
    );
    timeline.stage.first = Spot::at(0, 0);
    timeline.note(
        Text::default(),
        layers(AsStated.visits(tunnels, &[]).iter().map(|visit| visit.at).collect()),
    );
    timeline
}
