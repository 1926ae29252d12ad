//! The plain rules as scenes: three steps to a second.

use std::collections::BTreeMap;

use kit::puzzle::{Happening, Request, Story};
use kit::scene::{
    Figure, Layer, Piece, Recorder, Replay, Round, Stage, Stroke, Tone, Travel, summed,
};
use kit::{Grid, Heading, Spot, Text};

use super::case::{HEADINGS, Pond};
use super::declared::say;
use super::rules::{Event, Step, Swimmer, Water};

impl Story for Pond {
    const ROUND: Option<Round> = Some(Round::Second);

    fn stage(&self) -> Stage {
        let stage = Stage::new(self.rows(), self.cols(), say::score());
        Stage { floor: Some(Tone::Blue), line_name: say::fishing_line(), key: say::key(), ..stage }
    }

    fn replay(&self, request: &Request<Self>) -> Result<Replay, Text> {
        self.stage().admit(self.sharks().len() * self.cols())?;
        let mut replay = request.draw_events(self, self.stage())?;
        // The first steps are then of different kinds, and comparing their boards would mislead.
        if request.mistake.is_some_and(|mistake| mistake.rules.order()[0] == Step::Swim) {
            replay.explain_parting(say::sharks_move_first());
        }
        Ok(replay)
    }

    fn draw(&self, Happening { event, before, now, .. }: Happening<Self>, recorder: &mut Recorder) {
        match event {
            Event::Started => lay_out(now, recorder),
            Event::Took(step) => show_step(self.sharks().len(), step, before, now, recorder),
            Event::Ended => recorder.conclude(now.total, why(&now.catches)),
        }
    }

    fn phase(event: Event) -> Option<Text> {
        match event {
            Event::Took(Step::Catch) => Some(say::after_catch()),
            // Most solutions let a shark eat as it arrives.
            Event::Took(Step::Eat) => Some(say::after_moves()),
            _ => None,
        }
    }

    fn layers(&self, water: &Water) -> Vec<Layer> {
        let mut sizes = Grid::filled(water.rows, water.cols, 0);
        water.sharks.iter().for_each(|shark| sizes[shark.at] = shark.size);
        let mut headings = sizes.map(|_| 0);
        for shark in &water.sharks {
            // At a wall, some solutions have turned a shark round already and some have not.
            let is_at_wall = [shark.heading, shark.heading.reversed()]
                .iter()
                .any(|&way| !water.holds(shark.at.step(way)));
            headings[shark.at] = if is_at_wall { 0 } else { shark.heading.number_in(HEADINGS) };
        }
        let places = by_id(self.sharks().len(), water).into_iter().map(|shark| Some(shark?.at));
        vec![
            Layer::board(say::sizes(), &sizes, []),
            Layer::cells(say::shark_cells(), water.sharks.iter().map(|shark| shark.at)),
            Layer::places(say::places(), say::each_shark(), places),
            Layer::board(say::headings(), &headings, headings.find(|&it| it == 0)),
            Layer::number(say::total_caught(), water.total),
        ]
    }
}

/// Each of the `count` that there were at first, unless it has been caught or eaten.
fn by_id(count: usize, water: &Water) -> Vec<Option<Swimmer>> {
    let mut sharks = vec![None; count];
    water.sharks.iter().for_each(|shark| sharks[shark.id] = Some(*shark));
    sharks
}

fn why(catches: &[i64]) -> Text {
    let sum = summed(catches);
    match catches {
        [] => say::nothing_caught(),
        _ => say::total(sum),
    }
}

/// The angler's id follows the last shark's.
fn lay_out(water: &Water, recorder: &mut Recorder) {
    let largest = water.sharks.iter().map(|shark| shark.size).max().unwrap_or(1);
    for shark in &water.sharks {
        recorder.enter(shark.id, piece(shark, largest), (shark.at, shark.heading));
    }
    let (count, name) = (water.sharks.len(), say::the_angler());
    recorder.enter(count, Piece::new(Figure::Person, Tone::Orange, name), bank(-1));
    let sharks = counted(count);
    let pond = match count {
        0 => say::empty_pond(),
        _ => say::start(sharks),
    };
    let angler = say::angler_waits_left();
    recorder.step(0, pond.then(&angler));
}

/// Tells what a step did by comparing the pond with how it was, whatever the rules were.
fn show_step(count: usize, step: Step, before: &Water, water: &Water, recorder: &mut Recorder) {
    let (mut gone, mut bounced) = (Vec::new(), 0);
    for (id, pair) in by_id(count, before).iter().zip(&by_id(count, water)).enumerate() {
        match pair {
            (Some(before), Some(after)) if step == Step::Swim => {
                let travel = travel(water, before, after);
                // A bounce in the wrong place is not drawn, but the heading gives it away.
                bounced +=
                    usize::from(travel != Travel::Straight || before.heading != after.heading);
                recorder.travel(id, (after.at, after.heading), travel);
            }
            (_, Some(after)) => recorder.travel(id, (after.at, after.heading), Travel::Straight),
            (Some(before), None) => {
                recorder.remove(id);
                gone.push(*before);
            }
            (None, None) => {}
        }
    }
    recorder.travel(count, bank(water.angler), Travel::Straight);
    let gain = water.total - before.total;
    let what = match step {
        Step::Catch => catch(water, gain, &gone, recorder),
        Step::Swim => swim(water.sharks.len(), bounced, gone.len()),
        Step::Eat => eat(water, &gone, recorder),
    };
    let second = water.angler + 1;
    recorder.step(water.total, say::second(second, what));
}

fn piece(&Swimmer { id, heading, speed, size, .. }: &Swimmer, largest: u32) -> Piece {
    let (number, tone) = (id + 1, if heading.is_vertical() { Tone::Purple } else { Tone::Blue });
    Piece {
        scale: 78 + (22 * u64::from(size) / u64::from(largest)) as u8,
        note: speed.to_string(),
        about: say::size_and_speed(size, speed),
        ..Piece::new(Figure::Fish, tone, say::shark(number)).labelled(size)
    }
}

fn bank(col: i32) -> Spot {
    Spot { row: -1, col }
}

fn counted(count: usize) -> Text {
    say::shark_count(count)
}

/// The bounces of the last lap of a swim. A shark that lands where no bouncing would take it, as
/// under a mistake, is drawn going straight there.
fn travel(water: &Water, before: &Swimmer, after: &Swimmer) -> Travel {
    let last = water.length(before.heading) as i64 - 1;
    let along = |Spot { row, col }| match before.heading {
        Heading::Up => last - i64::from(row),
        Heading::Down => i64::from(row),
        Heading::Left => last - i64::from(col),
        Heading::Right => i64::from(col),
    };
    if last == 0 || before.speed == 0 || !water.holds(before.at) {
        return Travel::Straight;
    }
    let reach = along(before.at) + (i64::from(before.speed) - 1) % (2 * last) + 1;
    match along(after.at) {
        end if reach > 2 * last && end == reach - 2 * last => Travel::BouncingTwice,
        end if reach > last && end == 2 * last - reach => Travel::BouncingOnce,
        _ => Travel::Straight,
    }
}

fn catch(water: &Water, gain: i64, caught: &[Swimmer], recorder: &mut Recorder<'_>) -> Text {
    let deepest = caught.iter().map(|shark| shark.at.row).max().unwrap_or(water.rows as i32 - 1);
    let hook = Spot { row: deepest, col: water.angler };
    recorder.link(bank(water.angler), hook, Tone::Orange, Stroke::Dotted);
    recorder.tell_fate(say::caught());
    for shark in caught {
        recorder.mark(shark.at, Tone::Orange, format!("+{}", shark.size));
    }
    let col = water.angler + 1;
    match caught {
        [] => say::no_catch(col),
        [Swimmer { id, at, size, .. }] => {
            let (number, place) = (id + 1, recorder.place(*at));
            say::one_catch(number, size, place)
        }
        _ => {
            let sharks = counted(caught.len());
            say::several_catches(sharks, gain)
        }
    }
}

fn swim(living: usize, bounced: usize, lost: usize) -> Text {
    let (sharks, lost_sharks) = (counted(living), counted(lost));
    let moved = match (living, bounced) {
        (0, _) => say::nobody_swims(),
        (_, 0) => say::straight_swim(sharks),
        _ => say::bouncing_swim(sharks, bounced),
    };
    if lost == 0 {
        return moved;
    }
    say::lost_on_the_way(moved, lost_sharks)
}

fn eat(water: &Water, eaten: &[Swimmer], recorder: &mut Recorder<'_>) -> Text {
    recorder.tell_fate(say::eaten());
    let mut meals = BTreeMap::new();
    eaten.iter().for_each(|shark| *meals.entry(shark.at).or_insert(0) += 1);
    for (&at, count) in &meals {
        recorder.mark(at, Tone::Red, format!("×{count}"));
    }
    let Some(prey) = eaten.first() else {
        return say::no_meal();
    };
    match water.sharks.iter().find(|shark| shark.at == prey.at) {
        Some(winner) if eaten.len() == 1 => {
            let (place, big, small) = (recorder.place(prey.at), winner.size, prey.size);
            say::one_meal(place, big, small)
        }
        _ => {
            let (sharks, left) = (counted(eaten.len()), water.sharks.len());
            match left {
                0 => say::all_eaten(sharks),
                _ => say::several_meals(sharks, left),
            }
        }
    }
}
