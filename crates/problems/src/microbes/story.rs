//! For each hour the move and what comes of it, and at last the sum.

use kit::puzzle::{Happening, Story};
use kit::scene::{Figure, Layer, Pace, Piece, Recorder, Round, Stage, Tile, Tone, summed};
use kit::{Grid, Heading, Spot, Text, listed};

use super::declared::{Quarantine, say};
use super::rules::{Event, Numbered, meetings, total};

/// A caption tells of this many colonies one by one.
const MOST_TOLD: usize = 3;

impl Story for Quarantine {
    const ROUND: Option<Round> = Some(Round::Hour);

    fn stage(&self) -> Stage {
        let pace = Pace::new(self.hours, self.colonies.len());
        let stage = Stage::new(self.side, self.side, say::score());
        Stage { first: Spot::at(0, 0), key: say::key(), pace, ..stage }
    }

    fn draw(&self, Happening { event, before, now, .. }: Happening<Self>, recorder: &mut Recorder) {
        let pace = recorder.stage().pace;
        let caption = match event {
            Event::Started => {
                let poison = Tile::new(Figure::Wash, Tone::Red, '#', say::poison());
                for at in Spot::all(self.side, self.side).filter(|at| at.is_on_rim(self.side)) {
                    recorder.paint(at, &poison.clone().called(say::poison()));
                }
                say::start()
            }
            Event::Moved { hour } | Event::Settled { hour } if !pace.shows(hour) => return,
            Event::Moved { .. } | Event::Settled { .. } if now == before => return,
            Event::Moved { hour } if pace.skips_to(hour) => say::later_move(hour),
            Event::Moved { hour } => say::all_move(hour),
            Event::Settled { .. } => tell_changes(self.side, before, now, recorder),
            Event::Ended if now.is_empty() => say::none_left(self.hours),
            Event::Ended => {
                let sizes: Vec<_> = now.iter().map(|(_, colony)| colony.size as i64).collect();
                say::total(self.hours, summed(&sizes))
            }
        };
        let mut left = now.iter().peekable();
        for key in 0..self.colonies.len() {
            let Some(&(_, colony)) = left.next_if(|&&(number, _)| number == key) else {
                recorder.take(key);
                continue;
            };
            let look = Piece::new(Figure::Ball, Tone::nth(key), say::colony(key + 1, colony.size));
            recorder.put(key, look.labelled(colony.size), (colony.at, colony.heading));
        }
        recorder.step(total(now) as i64, caption);
    }

    fn phase(event: Event) -> Option<Text> {
        matches!(event, Event::Settled { .. }).then(Text::default)
    }

    fn layers(&self, colonies: &Vec<Numbered>) -> Vec<Layer> {
        let mut sizes = Grid::filled(self.side, self.side, 0);
        colonies.iter().for_each(|(_, colony)| sizes[colony.at] = colony.size as i64);
        let mut headings = sizes.map(|_| 0);
        colonies
            .iter()
            .for_each(|(_, colony)| headings[colony.at] = colony.heading.number_in(Heading::ALL));
        vec![
            Layer::board(say::sizes(), &sizes, []),
            Layer::cells(say::colony_cells(), sizes.find(|&size| size > 0)),
            Layer::board(say::headings(), &headings, headings.find(|&it| it == 0)),
        ]
    }
}

fn tell_changes(
    side: usize,
    before: &[Numbered],
    now: &[Numbered],
    recorder: &mut Recorder,
) -> Text {
    let mut changes = meetings(before);
    changes.retain(|meeting| meeting.len() > 1 || meeting[0].1.at.is_on_rim(side));
    changes.iter().for_each(|meeting| recorder.mark(meeting[0].1.at, Tone::Yellow, ""));
    let sentence = |meeting: &Vec<Numbered>| {
        let (at, place) = (meeting[0].1.at, recorder.place(meeting[0].1.at));
        let sizes = listed(meeting.iter().map(|(_, colony)| colony.size), " + ");
        match now.iter().find(|(_, colony)| colony.at == at) {
            None => say::wiped_out(place),
            Some((_, colony)) if meeting.len() == 1 => say::halved(place, sizes, colony.size),
            Some((_, colony)) => say::merged(place, sizes, colony.size, colony.heading.name()),
        }
    };
    let told = changes.iter().take(MOST_TOLD).map(sentence).reduce(|all, next| all.then(&next));
    let more = changes.len().saturating_sub(MOST_TOLD);
    told.unwrap_or_default().then_any((more > 0).then(|| say::more_changes(more)))
}
