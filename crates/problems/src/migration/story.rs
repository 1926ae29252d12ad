//! For each day the unions and then their new populations, and at last why no border opens.

use kit::puzzle::{Happening, Story};
use kit::scene::{Figure, Layer, Recorder, Round, Stage, Stroke, Tile, Tone};
use kit::{Heading, Spot, Text, listed};

use super::declared::{Land, say};
use super::rules::{Day, Event, Union, is_open, total};

/// A caption works out the average of this many unions.
const MOST_SUMS: usize = 4;

impl Story for Land {
    const ROUND: Option<Round> = Some(Round::Day);

    fn stage(&self) -> Stage {
        let side = self.people.rows();
        Stage { line_name: say::link(), ..Stage::new(side, side, say::score()) }
    }

    fn draw(&self, Happening { event, before, now, .. }: Happening<Self>, recorder: &mut Recorder) {
        let zone = recorder.zone(Tone::Orange, '*', say::in_union());
        recorder.cover_only(zone, now.unions.concat());
        let caption = match event {
            Event::Started => {
                recorder.paint_all(&self.people, tile);
                say::start(self.least, self.most)
            }
            Event::Opened => {
                draw_borders(now, recorder);
                say::unions(now.number, now.unions.len())
            }
            Event::Shared => {
                for &at in now.unions.iter().flatten() {
                    recorder.paint(at, &tile(now.land.people[at]));
                }
                say::shares(averages(before))
            }
            Event::Ended => tell_end(now),
        };
        recorder.step(now.count as i64, caption);
    }

    fn phase(event: Event) -> Option<Text> {
        matches!(event, Event::Shared).then(Text::default)
    }

    fn layers(&self, day: &Day) -> Vec<Layer> {
        vec![Layer::board(say::populations(), &day.land.people, [])]
    }
}

fn tile(people: u8) -> Tile {
    let tile = Tile::new(Figure::Blank, Tone::Grey, people, Text::default());
    tile.labelled(people).called(say::a_population())
}

fn draw_borders(Day { land, unions, .. }: &Day, recorder: &mut Recorder) {
    for (index, union) in unions.iter().enumerate() {
        let borders = |&at: &Spot| [Heading::Right, Heading::Down].map(|way| (at, at.step(way)));
        for (at, to) in union.iter().flat_map(borders).filter(|&(at, to)| is_open(land, at, to)) {
            recorder.link(at, to, Tone::nth(index), Stroke::Dotted);
        }
    }
}

fn averages(Day { land, unions, .. }: &Day) -> String {
    let average = |union: &Union| {
        let (sum, count) = (total(land, union), union.len());
        format!("{sum} / {count} = {}", sum / count)
    };
    let more = (unions.len() > MOST_SUMS).then(|| "..".into());
    listed(unions.iter().take(MOST_SUMS).map(average).chain(more), ", ")
}

fn tell_end(&Day { ref land, number, count, .. }: &Day) -> Text {
    let has_open_border = |at: Spot| at.neighbours().iter().any(|&to| is_open(land, at, to));
    let why = if land.people.spots().any(has_open_border) {
        say::no_union()
    } else {
        say::all_shut(land.least, land.most)
    };
    why.then(&match number {
        0 => say::never_moved(),
        _ if number == count => say::total(number),
        _ => say::miscounted(number, count),
    })
}
