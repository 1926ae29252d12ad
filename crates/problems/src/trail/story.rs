//! The longest trail cell by cell, why it ends there, and how the other trails compare.

use kit::puzzle::{Happening, Story};
use kit::scene::{Figure, Recorder, Stage, Stroke, Tile, Tone};
use kit::{Text, listed};

use super::declared::{Mountain, say};
use super::rules::{Event, Step};

impl Story for Mountain {
    fn stage(&self) -> Stage {
        Stage::new(self.heights.rows(), self.heights.cols(), say::score())
    }

    fn draw(&self, happening: Happening<Self>, recorder: &mut Recorder) {
        let (Happening { event, now: trail, rules, .. }, peaks) = (happening, self.peaks());
        if let Event::Started = event {
            recorder.paint_all(&self.heights, |height| {
                Tile::numbered(Figure::Blank, Tone::Grey, height, Text::default())
                    .called(say::ground())
            });
            let zone = recorder.zone(Tone::Purple, '^', say::peak());
            recorder.cover(zone, peaks);
            return recorder.step(0, say::start(self.depth));
        }
        let length = trail.len();
        (1..=length).for_each(|length| show_step(self, &trail[..length], recorder));

        // A mistaken search may stop where the trail could go on.
        let end = if recorder.is_mistaken() { say::found(length) } else { say::longest(length) };
        let mut caption = end.then(&say::uncut(rules.longest_uncut(self)));
        if peaks.len() > 1 {
            let length_from = |peak| rules.longest_from(self, peak, true).len();
            peaks.iter().for_each(|&peak| recorder.mark(peak, Tone::Purple, length_from(peak)));
            caption = caption.then(&say::by_peak(listed(peaks.into_iter().map(length_from), ", ")));
        }
        recorder.step(length as i64, caption);
    }
}

/// Shows the last step of `trail`.
fn show_step(mountain: &Mountain, trail: &[Step], recorder: &mut Recorder) {
    let Step { at, height, is_cut } = trail[trail.len() - 1];
    let (place, before) = (recorder.place(at), mountain.heights[at]);
    let zone = recorder.zone(Tone::Green, '*', say::on_trail());
    recorder.cover(zone, [at]);
    if let [.., previous, _] = trail {
        recorder.line(previous.at, at, Tone::Green, Stroke::Solid);
    }
    let caption = if trail.len() == 1 {
        say::first_step(place, height)
    } else if is_cut {
        let tile = Tile::new(Figure::Wash, Tone::Orange, height, say::cut()).labelled(height);
        recorder.paint(at, &tile.called(say::cut_ground()));
        recorder.mark(at, Tone::Orange, before);
        say::cuts(place, before, height)
    } else {
        say::steps_down(place, height)
    };
    recorder.step(trail.len() as i64, caption);
}
