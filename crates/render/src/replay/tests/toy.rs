//! Toy problems for the viewers' own tests, which use every kind of thing that a scene can hold.
//! The tests of the terminal player include this file too.

use kit::Heading::{Left, Right};
use kit::scene::{Figure, Piece, Recorder, Replay, Stage, Stroke, Tile, Tone, Travel};
use kit::{Answer, Direction, Lesson, Outcome, Spot, Text, text};

use super::TitledReplay;

/// A name that would be markup if it were not escaped.
const HOSTILE: &str = "</script><img src=x onerror='boom()'>&";

/// Two fish in a pond of 2 × `cols`. One bounces back from the far end, or by mistake flies off.
pub fn replay(cols: usize, with_mistake: bool) -> TitledReplay {
    let words = Text::new(HOSTILE, HOSTILE);
    let lesson = Lesson { id: "flies_off", message: words.clone(), fix: words.clone() };
    let stage = Stage::new(2, cols, text!("laps", "바퀴"));
    let replay = Replay::record(stage, with_mistake.then_some(&lesson), play).unwrap();
    TitledReplay {
        replay,
        title: text!("Toy", "장난감"),
        source: words,
        answer: Some(1_i64.into()),
    }
}

fn play(recorder: &mut Recorder<'_>) -> Outcome {
    let fish = |size| {
        Piece::new(Figure::Fish, Tone::Blue, text!("fish {size}", "물고기 {size}")).labelled(size)
    };
    let reeds = recorder.zone(Tone::Green, 'r', text!("reeds", "갈대"));
    recorder.cover(reeds, [Spot::at(1, 0), Spot::at(1, 1)]);
    recorder.paint(
        Spot::at(1, 1),
        &Tile::new(Figure::Pipe([true, false, false, true]), Tone::Grey, 4, text!("pipe", "관")),
    );
    recorder.enter(0, fish(7), (Spot::at(0, 0), Right));
    recorder.enter(1, fish(3), (Spot::at(0, 1), Left));
    recorder.step(0, Text::new("Ready.", "준비하고 있는 물고기 두 마리"));
    match recorder.is_mistaken() {
        true => recorder.travel(0, (Spot { row: -5, col: i32::MAX }, Right), Travel::Straight),
        false => recorder.travel(0, (Spot::at(0, 1), Left), Travel::BouncingOnce),
    }
    recorder.line(Spot::at(0, 0), Spot::at(1, 1), Tone::Orange, Stroke::Solid);
    recorder.link(Spot::at(0, 2), Spot::at(1, 2), Tone::Red, Stroke::Dotted);
    recorder.step(1, Text::new("Swum.", "헤엄"));
    recorder.remove(1);
    recorder.wipe();
    recorder.mark(Spot::at(0, 1), Tone::Red, "<1");
    recorder.step(1, Text::new("Fish <3> is gone.", "사라짐"));
    if recorder.is_mistaken() { Outcome::Endless } else { Outcome::prints(1_i64) }
}

/// Eight fish swim one cell away from the centre, each in its own direction, and the answer has a
/// line for where each ends. By mistake the last one stays where it is.
pub fn compass(with_mistake: bool) -> TitledReplay {
    let lesson = Lesson { id: "stays", message: Text::default(), fix: Text::default() };
    let stage = Stage::new(5, 5, text!("moves", "이동"));
    let replay = Replay::record(stage, with_mistake.then_some(&lesson), swim_apart).unwrap();
    let answer = replay.right.outcome.answer().cloned();
    TitledReplay { replay, title: text!("Compass", "나침반"), source: Text::default(), answer }
}

fn swim_apart(recorder: &mut Recorder<'_>) -> Outcome {
    let mut spots = Direction::CLOCKWISE.map(|direction| Spot::at(2, 2).step(direction));
    for (id, direction) in Direction::CLOCKWISE.into_iter().enumerate() {
        let fish = Piece::new(Figure::Fish, Tone::nth(id), text!("fish", "물고기")).labelled(id);
        recorder.enter(id, Piece { note: "1".into(), ..fish }, (spots[id], direction));
    }
    recorder.step(0, Text::new("Ready.", "준비"));
    let swimmers = if recorder.is_mistaken() { 7 } else { 8 };
    for (id, direction) in Direction::CLOCKWISE.into_iter().enumerate().take(swimmers) {
        spots[id] = spots[id].step(direction);
        recorder.travel(id, (spots[id], direction), Travel::Straight);
    }
    recorder.step(swimmers as i64, Text::new("Swum.", "헤엄"));
    Outcome::prints(Answer::of_lines(spots.map(|at| [at.row + 1, at.col + 1])))
}
