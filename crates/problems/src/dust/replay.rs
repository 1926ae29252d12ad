//! The plain rules as scenes: the spread and the wind of each second, and at last the sum.

use kit::puzzle::Request;
use kit::scene::{Figure, Pace, Recorder, Replay, Stage, Tile, Tone};
use kit::{Grid, Outcome, Text, counted, text};

use super::case::Room;
use super::rules::{Phase, total};

pub(super) fn replay(room: &Room, request: &Request<'_, Room>) -> Result<Replay, Text> {
    let stage = Stage::new(room.dust.rows(), room.dust.cols(), text!("total dust", "먼지의 합"));
    let pace = Pace::new(room.seconds, room.dust.cells().len());
    request.record(stage, |rules, recorder| {
        let (loops, at_first) = (rules.loops(room), total(&room.dust));
        draw(room, &room.dust, recorder);
        recorder.step(at_first, match at_first {
            0 => text!("The room holds no dust.", "방 안에 먼지가 없습니다."),
            _ => text!("The room holds {at_first} of dust.", "처음에 방 안의 먼지는 모두 {at_first}입니다."),
        });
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
                    tell_wind(second, removed)
                }
            };
            recorder.step(left, caption);
        });
        let (left, seconds, time) = (total(&end), room.seconds, counted(room.seconds, "second"));
        let sum = text!("After {time} the dust in all cells adds up to {left}.", "{seconds}초 뒤 모든 칸의 먼지를 더하면 {left}입니다.");
        let (less, more) = (at_first - left, left - at_first);
        let change = match less {
            0 => text!("That is as much as at the start.", "처음과 같은 양입니다."),
            // A mistake may make dust as well, so that the purifier takes more than this.
            1.. if recorder.is_mistaken() => text!("That is {less} less than at the start.", "처음보다 {less}만큼 줄었습니다."),
            1.. => text!("The purifier has taken {less} of the {at_first}.", "처음의 {at_first}에서 공기청정기가 {less}만큼 없앴습니다."),
            _ => text!("That is {more} more than at the start.", "처음보다 {more}만큼 늘었습니다."),
        };
        recorder.step(left, sum.then(&change));
        Outcome::Answer(left)
    })
}

/// Only a mistake makes `removed` negative.
fn tell_wind(second: usize, removed: i64) -> Text {
    let added = -removed;
    let effect = match removed {
        0 => text!("the total stays the same", "먼지의 합은 그대로입니다"),
        1.. => text!("the purifier takes in {removed}", "공기청정기가 {removed}만큼 빨아들입니다"),
        _ => text!("the total grows by {added}", "먼지가 오히려 {added}만큼 늘어납니다"),
    };
    text!(
        "Second {second}: the wind moves the dust on both loops by one cell, and {effect}.",
        "{second}초: 바람이 위아래 두 경로의 먼지를 한 칸씩 밀고, {effect}.";
        effect
    )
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
