//! The spread and the wind of each second, and at last the sum.

use kit::puzzle::{Happening, Story};
use kit::scene::{Figure, Layer, Pace, Recorder, Round, Stage, Tile, Tone};
use kit::{Grid, Text};

use super::declared::{Room, say};
use super::rules::{Event, total};

impl Story for Room {
    const ROUND: Option<Round> = Some(Round::Second);

    fn stage(&self) -> Stage {
        let pace = Pace::new(self.seconds, self.dust.cells().len());
        Stage { pace, ..Stage::new(self.dust.rows(), self.dust.cols(), say::score()) }
    }

    fn draw(&self, happening: Happening<Self>, recorder: &mut Recorder) {
        let Happening { event, before, now, rules } = happening;
        let (pace, left) = (recorder.stage().pace, total(now));
        let caption = match event {
            Event::Started if left == 0 => say::clean_start(),
            Event::Started => say::start(left),
            Event::Spread { second } | Event::Blown { second } if !pace.shows(second) => return,
            Event::Spread { second } if pace.skips_to(second) => say::later_spread(second),
            Event::Spread { second } => say::spread(second),
            Event::Blown { second } => {
                for (cells, purifier) in rules.loops(self).iter().zip(self.purifier) {
                    recorder.route(&[&[purifier], &cells[..], &[purifier]].concat(), Tone::Teal);
                }
                say::wind(second, wind_effect(total(before) - left))
            }
            Event::Ended => {
                let change = overall_change(total(&self.dust), left, recorder.is_mistaken());
                say::total(self.seconds, left).then(&change)
            }
        };
        let most = self.dust.cells().iter().max().map_or(0, |&most| most.into());
        for (at, amount) in now.entries() {
            let tile = if self.purifier.contains(&at) {
                Tile::new(Figure::Block, Tone::Teal, -1, say::purifier())
                    .called(say::the_purifier())
            } else {
                Tile::shaded(Tone::Orange, amount, most, say::dust()).called(say::some_dust())
            };
            recorder.paint(at, &tile);
        }
        recorder.step(left, caption);
    }

    fn phase(event: Event) -> Option<Text> {
        match event {
            Event::Spread { .. } => Some(say::after_spread()),
            Event::Blown { .. } => Some(say::after_wind()),
            Event::Started | Event::Ended => None,
        }
    }

    fn layers(&self, dust: &Grid<u16>) -> Vec<Layer> {
        vec![Layer::board(say::the_dust(), dust, self.purifier)]
    }
}

/// Only a mistake makes `removed` negative.
fn wind_effect(removed: i64) -> Text {
    match removed {
        0 => say::none_taken(),
        1.. => say::some_taken(removed),
        _ => say::some_added(-removed),
    }
}

fn overall_change(at_first: i64, left: i64, is_mistaken: bool) -> Text {
    match at_first - left {
        0 => say::as_much(),
        // A mistake may make dust as well, so that the purifier takes more than this.
        less @ 1.. if is_mistaken => say::less(less),
        less @ 1.. => say::taken(less, at_first),
        less => say::more(-less),
    }
}
