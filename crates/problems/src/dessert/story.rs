//! The plain rules as scenes: the best tour, cafe by cafe; then, for each longer size, the tour
//! that gets furthest before a kind repeats.

use std::collections::BTreeMap;

use kit::puzzle::{Happening, Request, Story};
use kit::scene::{Figure, Recorder, Replay, Stage, Stroke, Tile, Tone};
use kit::{Outcome, Spot, Text};

use super::declared::{AsStated, Town, say};
use super::rules::{Event, Rules, first_repeat, outline};

const TOUR: Tone = Tone::Green;

/// The tours of one size.
#[derive(Default)]
struct Size {
    tours: usize,
    has_valid_tour: bool,
    /// The one whose first repeat comes latest, with that repeat.
    closest: (Vec<Spot>, [usize; 2]),
}

impl Story for Town {
    fn stage(&self) -> Stage {
        let side = self.kinds.rows();
        Stage { key: say::key(), ..Stage::new(side, side, say::score()) }
    }

    fn replay(&self, request: &Request<Self>) -> Result<Replay, Text> {
        // About as many as there are tours to walk.
        self.stage().admit(self.kinds.rows().pow(4) / 12)?;
        request.draw_events(self, self.stage())
    }

    fn draw(&self, Happening { event, now, rules, .. }: Happening<Self>, recorder: &mut Recorder) {
        if let Event::Searched(outcome) = event {
            return show_tour(self, rules, now, outcome, recorder);
        }
        recorder.paint_all(&self.kinds, |kind| {
            let tile = Tile::new(Figure::Blank, Tone::Grey, kind, Text::default());
            tile.labelled(kind).called(say::a_kind())
        });
        recorder.step(0, say::start());
    }
}

fn show_tour(
    town: &Town,
    rules: &dyn Rules,
    tour: &[Spot],
    outcome: Outcome<i64>,
    recorder: &mut Recorder,
) {
    let zone = recorder.zone(TOUR, '*', say::on_the_tour());
    for (place, &cafe) in tour.iter().enumerate() {
        recorder.cover(zone, [cafe]);
        let caption = visit(town, &tour[..=place], recorder);
        recorder.step(rules.score(town, &tour[..=place]), caption);
    }
    let Outcome::Answer(answer) = outcome else { return };
    let score = if tour.is_empty() { 0 } else { rules.score(town, tour) };
    let cafes = tour.len();
    if let [first, .., last] = tour[..] {
        recorder.line(last, first, TOUR, Stroke::Solid);
        recorder.step(score, say::tour_closed(cafes));
    }
    for (_, size) in survey(town).range(cafes + 1..).filter(|(_, size)| !size.has_valid_tour) {
        recorder.wipe();
        let caption = spoilt(town, size, recorder);
        recorder.step(score, caption);
    }
    recorder.wipe();
    legs(tour).for_each(|(from, to)| recorder.line(from, to, TOUR, Stroke::Solid));
    let caption = match cafes {
        // A mistake may print 1 for no tour, but nothing larger.
        _ if answer > score.max(1) => say::output_from_no_tour(answer),
        0 => say::no_tour_found(answer),
        _ => say::no_better_tour(answer),
    };
    recorder.step(answer, caption);
}

/// Every tour, by its number of cafes.
fn survey(town: &Town) -> BTreeMap<usize, Size> {
    let mut sizes = BTreeMap::<_, Size>::new();
    for top in town.kinds.spots() {
        for (right, left) in AsStated.sides(town, top) {
            let cafes = outline(top, right, left);
            let size = sizes.entry(cafes.len()).or_default();
            size.tours += 1;
            match first_repeat(town, &cafes) {
                None => size.has_valid_tour = true,
                Some(repeat) if repeat[1] > size.closest.1[1] => size.closest = (cafes, repeat),
                Some(_) => {}
            }
        }
    }
    sizes
}

/// Draws the step into the last of `cafes`.
fn visit(town: &Town, cafes: &[Spot], recorder: &mut Recorder<'_>) -> Text {
    let (&cafe, before) = cafes.split_last().expect("a visit has a cafe");
    let (place, kind) = (recorder.place(cafe), town.kinds[cafe]);
    let Some(&from) = before.last() else {
        recorder.mark(cafe, TOUR, "");
        return say::first_cafe(place, kind);
    };
    recorder.line(from, cafe, TOUR, Stroke::Solid);
    match before.iter().find(|&&other| town.kinds[other] == kind) {
        Some(&twin) => {
            [twin, cafe].into_iter().for_each(|at| recorder.mark(at, Tone::Red, ""));
            say::kind_eaten_again(place, kind)
        }
        None => {
            recorder.mark(cafe, TOUR, "");
            say::kind_is_new(place, kind)
        }
    }
}

/// Each step round a tour, the one back to its start included.
fn legs(cafes: &[Spot]) -> impl Iterator<Item = (Spot, Spot)> {
    cafes.iter().copied().zip(cafes.iter().copied().cycle().skip(1))
}

/// Draws the closest tour of a size that has no valid one.
fn spoilt(town: &Town, size: &Size, recorder: &mut Recorder<'_>) -> Text {
    let Size { tours, closest: (cafes, repeat), .. } = size;
    legs(cafes).for_each(|(from, to)| recorder.link(from, to, Tone::Red, Stroke::Dotted));
    let twins = repeat.map(|place| cafes[place]);
    twins.into_iter().for_each(|at| recorder.mark(at, Tone::Red, ""));
    let [top, first, second] = [cafes[0], twins[0], twins[1]].map(|at| recorder.place(at));
    let (count, kind) = (cafes.len(), town.kinds[twins[0]]);
    say::every_tour_repeats(count, tours, top, kind, first, second)
}
