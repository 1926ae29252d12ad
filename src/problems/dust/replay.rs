//! The plain rules as scenes: the spread and the wind of each second, and at last the sum.

use super::case::Room;
use super::rules::{Phase, total};
use crate::base::{Grid, Outcome, Text, counted, text};
use crate::puzzle::Request;
use crate::scene::{Figure, Pace, Recorder, Replay, Stage, Tile, Tone};

pub(super) fn replay(room: &Room, request: &Request<'_, Room>) -> Result<Replay, Text> {
    let stage = Stage::new(room.dust.rows(), room.dust.cols(), text!("total dust", "먼지의 합"));
    let pace = Pace::new(room.seconds, room.dust.cells().len());
    request.record(stage, |rules, recorder| {
        let (loops, at_first) = (rules.loops(room), total(&room.dust));
        draw(room, &room.dust, recorder);
        recorder.step(at_first, text!("The room holds {at_first} of dust.", "처음에 방 안의 먼지는 모두 {at_first}입니다."));
        let mut before = at_first;
        let end = rules.play(room, &mut |second, phase, dust| {
            let left = total(dust);
            let removed = std::mem::replace(&mut before, left) - left;
            if !pace.shows(second) {
                return;
            }
            draw(room, dust, recorder);
            let caption = match phase {
                Phase::Spread if pace.skips_to(second) => text!("Some seconds later, second {second}: the dust spreads.", "몇 초를 건너뛰어 {second}초: 먼지가 확산됩니다."),
                Phase::Spread => text!("Second {second}: each cell gives a fifth of its dust, rounded down, to each neighbour.", "{second}초: 칸마다 먼지의 5분의 1(버림)씩을 이웃한 칸에 나눠 줍니다."),
                Phase::Wind => {
                    for (cells, purifier) in loops.iter().zip(room.purifier()) {
                        recorder.route(&[&[purifier], &cells[..], &[purifier]].concat(), Tone::Teal);
                    }
                    text!("Second {second}: the wind moves the dust on both loops by one cell, and the purifier takes in {removed}.", "{second}초: 바람이 두 경로의 먼지를 한 칸씩 밀고, 공기청정기가 {removed}만큼 빨아들입니다.")
                }
            };
            recorder.step(left, caption);
        });
        let (left, seconds, time) = (total(&end), room.seconds, counted(room.seconds, "second"));
        let removed = at_first - left;
        recorder.step(left, text!(
            "In {time} the purifier has taken {removed} of the {at_first}, which leaves {left}.",
            "{seconds}초 동안 처음의 {at_first} 중 {removed}만큼 없어져, 남은 먼지는 {left}입니다."
        ));
        Outcome::Answer(left)
    })
}

fn draw(room: &Room, dust: &Grid<u16>, recorder: &mut Recorder<'_>) {
    for (at, amount) in dust.entries() {
        let tile = if room.purifier().contains(&at) {
            Tile::new(Figure::Block, Tone::Teal, -1, Text::new("purifier", "공기청정기"))
                .called(Text::new("the purifier", "공기청정기"))
        } else {
            Tile::numbered(Figure::Wash, Tone::Orange, amount, Text::new("dust", "먼지"))
                .called(Text::new("{} of dust", "먼지 {}"))
        };
        recorder.paint(at, &tile);
    }
}
