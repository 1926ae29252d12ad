//! The plain rules as scenes: a step for each hour in which the fugitive gets further.

use std::collections::HashSet;

use kit::puzzle::{Happening, Story};
use kit::scene::{Figure, Layer, Piece, Recorder, Round, Stage, Stroke, Tile, Tone};
use kit::{Heading, Spot, Text};

use super::case::Tunnels;
use super::declared::say;
use super::rules::{Event, OPENINGS, Rules, Visit, openings};

const REACHED: Tone = Tone::Orange;

impl Story for Tunnels {
    const ROUND: Option<Round> = Some(Round::Whole);

    fn stage(&self) -> Stage {
        let stage = Stage::new(self.pipes.rows(), self.pipes.cols(), say::score());
        Stage { first: Spot::at(0, 0), key: say::key(), ..stage }
    }

    fn draw(&self, Happening { event, now, rules, .. }: Happening<Self>, recorder: &mut Recorder) {
        match event {
            Event::Started => lay_out(self, recorder),
            Event::Searched => show_hours(self, rules, now.clone(), recorder),
        }
    }

    fn phase(event: Event) -> Option<Text> {
        matches!(event, Event::Searched).then(Text::default)
    }

    fn layers(&self, visits: &Vec<Visit>) -> Vec<Layer> {
        vec![Layer::cells(say::squares_reached(), visits.iter().map(|visit| visit.at))]
    }
}

fn show_hours(
    tunnels: &Tunnels,
    rules: &dyn Rules,
    mut visits: Vec<Visit>,
    recorder: &mut Recorder,
) {
    let zone = recorder.zone(REACHED, '*', say::within_reach());
    visits.sort_by_key(|visit| visit.hour);
    let mut count = 0;
    for hour in 1..=visits.last().map_or(1, |visit| visit.hour) {
        let new = visits[count..].partition_point(|visit| visit.hour == hour);
        for visit in &visits[count..count + new] {
            recorder.cover(zone, [visit.at]);
            if visit.from != visit.at {
                recorder.line(visit.from, visit.at, REACHED, Stroke::Solid);
            }
        }
        count += new;
        let place = recorder.place(tunnels.manhole);
        let caption = match (hour, new) {
            (1, _) => say::start(place),
            (_, 0) => say::none_reached(hour),
            (_, 1) => say::one_reached(hour),
            _ => say::several_reached(hour, new),
        };
        recorder.step(count as i64, caption);
    }
    let caption = show_limits(tunnels, rules, &visits, recorder);
    recorder.step(count as i64, caption);
}

fn lay_out(tunnels: &Tunnels, recorder: &mut Recorder<'_>) {
    let tiles: Vec<_> = (OPENINGS.iter().enumerate())
        .map(|(pipe, sides)| match pipe {
            0 => Tile::new(Figure::Blank, Tone::Grey, pipe, Text::default()),
            _ => {
                let figure = Figure::Pipe(Heading::ALL.map(|heading| sides.contains(&heading)));
                Tile::new(figure, Tone::Grey, pipe, say::pipe()).called(say::a_pipe())
            }
        })
        .collect();
    tunnels.pipes.entries().for_each(|(at, pipe)| recorder.paint(at, &tiles[pipe as usize]));
    let fugitive = Piece::new(Figure::Person, Tone::Red, say::the_fugitive());
    recorder.enter(0, Piece { scale: 70, ..fugitive }, tunnels.manhole);
}

/// Tints the pipes just beyond `visits`, and says what keeps the fugitive out of them.
fn show_limits(
    tunnels: &Tunnels,
    rules: &dyn Rules,
    visits: &[Visit],
    recorder: &mut Recorder<'_>,
) -> Text {
    let mut shown: HashSet<_> = visits.iter().map(|visit| visit.at).collect();
    let linked = visits.iter().flat_map(|&visit| rules.onward(tunnels, visit)).map(|next| next.at);
    let late: Vec<_> = linked.filter(|&at| shown.insert(at)).collect();
    let faced = visits.iter().flat_map(|visit| {
        openings(tunnels, visit.at).iter().map(|&heading| visit.at.step(heading))
    });
    let closed: Vec<_> =
        faced.filter(|&at| !openings(tunnels, at).is_empty() && shown.insert(at)).collect();

    let caption = why(tunnels.hours, visits.len(), !late.is_empty(), recorder.is_mistaken());
    if !late.is_empty() {
        let zone = recorder.zone(Tone::Blue, '+', say::reached_later());
        recorder.cover(zone, late);
    }
    if !closed.is_empty() {
        let zone = recorder.zone(Tone::Purple, 'x', say::closed_towards_him());
        recorder.cover(zone, closed);
    }
    caption
}

fn why(hours: usize, count: usize, goes_on: bool, is_mistaken: bool) -> Text {
    if count == 0 {
        return say::none_counted();
    }
    // A mistaken search may stop for another reason than the time or the pipes.
    if is_mistaken {
        return say::search_ends(count);
    }
    let limit = if goes_on { say::time_is_up() } else { say::dead_end() };
    say::total(hours, count).then(&limit)
}
