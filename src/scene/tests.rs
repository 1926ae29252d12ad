use super::*;
use crate::base::{Answer, Direction, Heading, Lang, Lesson, Outcome, Spot, Text};

const LESSON: Lesson = Lesson { id: "toy", message: Text::new("", ""), fix: Text::new("", "") };

/// A walker crosses three cells and paints each. The mistaken one also does `slip` on the second.
fn walk(slip: impl Fn(&mut Recorder<'_>), ending: Outcome) -> Replay {
    let play = |recorder: &mut Recorder<'_>| {
        let walker = Piece::new(Figure::Person, Tone::Blue, Text::new("the walker", "사람"));
        recorder.enter(0, walker, Spot::at(0, 0));
        for col in 0..3 {
            recorder.travel(0, Spot::at(0, col), Travel::Straight);
            recorder.paint(
                Spot::at(0, col),
                &Tile::new(Figure::Wash, Tone::Red, 1, Text::new("wet", "젖음")),
            );
            if col == 1 && recorder.is_mistaken() {
                slip(recorder);
            }
            recorder.step(col as i64, Text::default());
        }
        if recorder.is_mistaken() { ending.clone() } else { Outcome::prints(2_i64) }
    };
    Replay::record(Stage::new(2, 3, Text::new("count", "개수")), Some(&LESSON), play).unwrap()
}

fn parting(replay: &Replay) -> (usize, &str) {
    let parting = replay.parting().unwrap();
    (parting.step, parting.sentence.get(Lang::English))
}

#[test]
fn plays_that_agree_never_part() {
    assert!(walk(|_| (), Outcome::prints(2_i64)).parting().is_none());
}

#[test]
fn plays_part_at_a_piece_a_cell_or_a_line() {
    let replay = walk(
        |recorder| recorder.travel(0, (Spot::at(1, 9), Heading::Up), Travel::Jump),
        Outcome::prints(2_i64),
    );
    let sentence = "By the rules the walker is at row 1, column 2; with the mistake it is at row 2, column 10, heading up.";
    assert_eq!(parting(&replay), (1, sentence));

    let turn = |recorder: &mut Recorder<'_>| {
        recorder.travel(0, (Spot::at(0, 1), Direction::UpLeft), Travel::Jump);
    };
    assert!(parting(&walk(turn, Outcome::prints(2_i64))).1.ends_with("heading up and left."));

    let replay =
        walk(|recorder| recorder.paint(Spot::at(0, 0), &Tile::default()), Outcome::prints(2_i64));
    let sentence = "By the rules row 1, column 1 shows “wet”; with the mistake it shows “empty”.";
    assert_eq!(parting(&replay), (1, sentence));

    let draw = |recorder: &mut Recorder<'_>| {
        recorder.line(Spot::at(0, 0), Spot::at(1, 1), Tone::Red, Stroke::Solid)
    };
    assert_eq!(parting(&walk(draw, Outcome::prints(2_i64))).0, 1);
}

#[test]
fn an_ending_that_the_steps_do_not_show_gets_a_step() {
    let replay = walk(|_| (), Outcome::prints(7_i64));
    assert_eq!(parting(&replay), (3, "By the rules the count is 2; with the mistake it is 7."));
    for (ending, word) in [(Outcome::Endless, "for ever"), (Outcome::Crash, "crashes")] {
        let replay = walk(|_| (), ending);
        assert_eq!(parting(&replay).0, 3);
        assert!(parting(&replay).1.contains(word), "{:?}", parting(&replay));
    }
}

#[test]
fn only_changes_are_kept() {
    let say_again = |recorder: &mut Recorder<'_>| {
        recorder.paint(Spot::at(1, 1), &Tile::default());
        recorder.paint(Spot::at(5, 5), &Tile::default());
        recorder.travel(0, Spot::at(0, 1), Travel::Straight);
    };
    assert_eq!(
        walk(say_again, Outcome::prints(2_i64)).wrong.unwrap().play.steps[1].changes.len(),
        2
    );
}

#[test]
fn seeking_back_gives_the_scene_that_playing_forward_gave() {
    let Replay { stage, assets, right, .. } = walk(|_| (), Outcome::prints(2_i64));
    let mut wanderer = Scene::new(&stage, &assets);
    for step in [2, 0, 1, 9, 1, 1] {
        let mut fresh = Scene::new(&stage, &assets);
        fresh.seek(&right, step);
        wanderer.seek(&right, step);
        assert_eq!((&wanderer.cells, &wanderer.pieces), (&fresh.cells, &fresh.pieces));
        assert_eq!(fresh.pieces, [Some(Spot::at(0, step.min(2)).into())]);
    }
}

#[test]
fn a_play_past_the_limits_is_refused() {
    let record = |side, steps| {
        Replay::record(Stage::new(1, side, Text::default()), None, |recorder| {
            (0..=steps).for_each(|_| recorder.step(0, Text::default()));
            Outcome::prints(0_i64)
        })
    };
    assert!(record(MAX_SIDE, MAX_STEPS - 1).is_ok());
    assert!(record(MAX_SIDE + 1, 1).unwrap_err().get(Lang::English).contains("1 × 401"));
    assert!(record(1, MAX_STEPS).unwrap_err().get(Lang::English).contains("100000 steps"));
}

#[test]
fn plays_part_at_an_output_that_the_board_does_not_show() {
    let play = |recorder: &mut Recorder<'_>| {
        recorder.step(7, Text::default());
        Outcome::prints(Answer::of_lines([vec![7], vec![2, 3 + i32::from(recorder.is_mistaken())]]))
    };
    let replay = Replay::record(Stage::new(1, 1, Text::default()), Some(&LESSON), play).unwrap();
    let sentence = "By the rules line 2 of the output is 2 3; with the mistake it is 2 4.";
    assert_eq!(parting(&replay), (0, sentence));
}
