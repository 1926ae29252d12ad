//! For each meal the choice and the swim, and at last why there is no other.

use std::cmp::Ordering;

use kit::Text;
use kit::puzzle::{Happening, Story};
use kit::scene::{Figure, Layer, Piece, Recorder, Round, Stage, Tile, Tone};

use super::declared::{Sea, say};
use super::rules::{Event, Hunt};

impl Story for Sea {
    const ROUND: Option<Round> = Some(Round::Meal);

    fn stage(&self) -> Stage {
        let side = self.fish.rows();
        Stage { key: say::key(), ..Stage::new(side, side, say::score()) }
    }

    fn draw(&self, Happening { event, now, .. }: Happening<Self>, recorder: &mut Recorder) {
        let Hunt { size, eaten, seconds, ref meal, .. } = *now;
        recorder.paint_all(&now.fish, |fish| tile(fish, size).called(say::a_fish()));
        let look = Piece::new(Figure::Fish, Tone::Orange, say::sized_shark(size));
        recorder.put(0, look.labelled(format!("S{size}")), now.shark);
        if let Event::Chose(_) | Event::Ate = event {
            recorder.route(&meal.route, Tone::Orange);
        }
        let caption = match event {
            Event::Started => say::start(recorder.place(now.shark)),
            Event::Chose(_) => {
                meal.nearest.iter().for_each(|&at| recorder.mark(at, Tone::Yellow, ""));
                let (far, place) = (meal.route.len() - 1, recorder.place(meal.prey()));
                match meal.nearest.len() {
                    1 => say::one_prey(far, place),
                    ties => say::several_prey(ties, far, place),
                }
            }
            Event::Ate if eaten == 0 => say::grows(size),
            Event::Ate => say::eats(eaten, size),
            Event::Ended if seconds == 0 => why_hungry(now, recorder).then(&say::never_moved()),
            Event::Ended => why_hungry(now, recorder).then(&say::total(seconds)),
        };
        recorder.step(seconds as i64, caption);
    }

    fn reason(event: Event) -> Option<Text> {
        if let Event::Chose(reason) = event { reason.text() } else { None }
    }

    fn phase(event: Event) -> Option<Text> {
        matches!(event, Event::Ate).then(Text::default)
    }

    fn layers(&self, hunt: &Hunt) -> Vec<Layer> {
        vec![
            Layer::place(say::shark(), hunt.shark),
            Layer::board(say::fish(), &hunt.fish, [hunt.shark]),
            Layer::number(say::time(), hunt.seconds),
            Layer::number(say::size(), hunt.size),
        ]
    }
}

fn tile(fish: u8, size: u8) -> Tile {
    match fish.cmp(&size) {
        Ordering::Less => Tile::numbered(Figure::Disc, Tone::Green, fish, say::prey()),
        Ordering::Equal => Tile::numbered(Figure::Wash, Tone::Blue, fish, say::crossable()),
        Ordering::Greater => Tile::numbered(Figure::Block, Tone::Grey, fish, say::too_big()),
    }
}

fn why_hungry(hunt: &Hunt, recorder: &mut Recorder) -> Text {
    let unreached: Vec<_> = hunt.fish.spots().filter(|&at| hunt.can_eat(at)).collect();
    unreached.iter().for_each(|&at| recorder.mark(at, Tone::Red, 'x'));
    if hunt.fish.count(|&fish| fish > 0) == 0 {
        say::no_fish()
    } else if unreached.is_empty() {
        say::no_prey(hunt.size)
    } else {
        say::cut_off()
    }
}
