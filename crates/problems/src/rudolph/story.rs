//! Rudolph's step, the Santas' steps, each crash, and the points of each turn.

use kit::puzzle::{Happening, Story};
use kit::scene::{Figure, Layer, Piece, Recorder, Round, Stage, Stroke, Tone};
use kit::{Grid, Text, listed};

use super::declared::{Game, say};
use super::rules::{Board, Crash, Event, Santa};

impl Story for Game {
    const ROUND: Option<Round> = Some(Round::Turn);

    fn stage(&self) -> Stage {
        let stage = Stage::new(self.side, self.side, say::score());
        Stage { key: say::key(), line_name: say::line_to_target(), ..stage }
    }

    fn draw(&self, happening: Happening<Self>, recorder: &mut Recorder) {
        let Happening { event, before, now, rules } = happening;
        let caption = match event {
            Event::Started => say::start(self.charge, self.bounce),
            Event::Charged { target, distance, .. } => {
                recorder.link(now.rudolph, now.santas[target].at, Tone::Orange, Stroke::Dotted);
                say::charge(now.turn, target + 1, distance)
            }
            Event::WalkedIn | Event::SantasDone => {
                let mut walkers = rules.order(self);
                walkers.retain(|&santa| now.santas[santa].at != before.santas[santa].at);
                match walkers.len() {
                    0 => return,
                    1 => say::one_walks(numbers(&walkers)),
                    _ => say::several_walk(numbers(&walkers)),
                }
            }
            Event::Crashed(crash) => {
                let Santa { at, is_out, .. } = now.santas[crash.santa];
                if !is_out {
                    recorder.mark(at, Tone::Green, format!("+{}", crash.strength));
                }
                recorder.mark(now.rudolph, Tone::Red, "");
                recorder.tell_fate(say::knocked_out());
                tell_crash(now, crash)
            }
            Event::RudolphDone => return,
            Event::Scored => say::points(now.points().to_string()),
            Event::Ended => tell_end(now),
        };
        show(now, recorder);
        recorder.step(now.santas.iter().map(|santa| santa.points as i64).sum(), caption);
    }

    fn reason(event: Event) -> Option<Text> {
        if let Event::Charged { reason, .. } = event { reason.text() } else { None }
    }

    fn phase(event: Event) -> Option<Text> {
        match event {
            Event::RudolphDone => Some(say::after_rudolph()),
            Event::SantasDone => Some(say::after_santas()),
            Event::Scored => Some(say::after_turn()),
            _ => None,
        }
    }

    fn layers(&self, board: &Board) -> Vec<Layer> {
        let places = || board.santas.iter().map(|santa| (!santa.is_out).then_some(santa.at));
        let points = board.santas.iter().map(|santa| Some(santa.points));
        let is_stunned =
            |santa: &Santa| (!santa.is_out).then_some(santa.awake_from > board.turn + 1);
        let mut numbers = Grid::filled(board.side, board.side, 0);
        for (number, at) in (1..).zip(places()) {
            at.into_iter().for_each(|at| numbers[at] = number);
        }
        vec![
            Layer::place(say::rudolph(), board.rudolph),
            Layer::places(say::santa_places(), say::santa(), places()),
            Layer::flags(say::santas_out(), say::santa(), places().map(|at| at.is_none())),
            Layer::board::<i64>(say::santa_board(), &numbers, [board.rudolph]),
            Layer::numbers(say::the_points(), say::santa(), points),
            Layer::flags(say::just_stunned(), say::santa(), board.santas.iter().map(is_stunned)),
        ]
    }
}

fn show(board: &Board, recorder: &mut Recorder) {
    let rudolph = Piece::new(Figure::Disc, Tone::Orange, say::rudolph()).labelled('R');
    recorder.put(0, rudolph, board.rudolph);
    for (santa, number) in board.santas.iter().zip(1..) {
        let look = if board.turn < santa.awake_from {
            Piece { note: "z".into(), ..Piece::new(Figure::Disc, Tone::Grey, say::stunned(number)) }
        } else {
            Piece::new(Figure::Disc, Tone::Red, say::named_santa(number))
        };
        if santa.is_out {
            recorder.take(number)
        } else {
            recorder.put(number, look.labelled(number), santa.at)
        }
    }
}

fn numbers(santas: &[usize]) -> String {
    listed(santas.iter().map(|santa| santa + 1), ", ")
}

fn tell_crash(board: &Board, Crash { santa, way, strength, .. }: Crash) -> Text {
    let last = *board.shoved.last().unwrap_or(&santa);
    say::crash(santa + 1, strength, way.adverb())
        .then_any((!board.shoved.is_empty()).then(|| say::shove(numbers(&board.shoved))))
        .then_any(board.santas[last].is_out.then(|| say::out(last + 1)))
}

fn tell_end(board: &Board) -> Text {
    let is_empty = board.santas.iter().all(|santa| santa.is_out);
    let why = if is_empty { say::all_out(board.turn) } else { say::time_is_up(board.turn) };
    let sum = |&Santa { points, crash_points, .. }: &Santa| {
        format!("{crash_points} + {} = {points}", points - crash_points)
    };
    why.then(&say::totals(listed(board.santas.iter().map(sum), ", ")))
}
