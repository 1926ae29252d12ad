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
                &Tile::new(Figure::Wash, Tone::Red, 1, Text::new("paint", "물감")),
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
    let sentence = "By the rules the walker is at row 1, column 2; with the mistake the walker is at row 2, column 10, heading up.";
    assert_eq!(parting(&replay), (1, sentence));

    let turn = |recorder: &mut Recorder<'_>| {
        recorder.travel(0, (Spot::at(0, 1), Direction::UpLeft), Travel::Jump);
    };
    assert!(parting(&walk(turn, Outcome::prints(2_i64))).1.ends_with("heading up and left."));

    let replay =
        walk(|recorder| recorder.paint(Spot::at(0, 0), &Tile::default()), Outcome::prints(2_i64));
    let sentence = "By the rules row 1, column 1 holds paint; with the mistake it holds nothing.";
    assert_eq!(parting(&replay), (1, sentence));

    let draw = |recorder: &mut Recorder<'_>| {
        recorder.line(Spot::at(0, 0), Spot::at(1, 1), Tone::Red, Stroke::Solid)
    };
    let sentence = "With the mistake a route runs from row 1, column 1 to row 2, column 2; by the rules none does.";
    assert_eq!(parting(&walk(draw, Outcome::prints(2_i64))), (1, sentence));
}

/// What differs between two plays of one step, in English and in Korean.
fn told(scene: impl Fn(&mut Recorder<'_>)) -> [String; 2] {
    let replay = Replay::record(Stage::new(1, 2, Text::default()), Some(&LESSON), |recorder| {
        scene(recorder);
        recorder.step(0, Text::default());
        Outcome::prints(0_i64)
    });
    let sentence = replay.unwrap().parting().unwrap().sentence.clone();
    [Lang::English, Lang::Korean].map(|lang| sentence.get(lang).into())
}

#[test]
fn a_tile_is_told_by_its_noun_with_the_particle_that_its_number_takes() {
    let sentences = told(|recorder| {
        let amount = if recorder.is_mistaken() { 10 } else { 4 };
        let tile = Tile::numbered(Figure::Wash, Tone::Red, amount, Text::default());
        recorder.paint(Spot::at(0, 0), &tile.called(Text::new("{} of sand", "모래 {}")));
    });
    assert_eq!(
        sentences,
        [
            "By the rules row 1, column 1 holds 4 of sand; with the mistake it holds 10 of sand.",
            "규칙대로면 1행 1열에 모래 4가 있어야 하는데, 실수하면 모래 10이 있습니다."
        ]
    );
}

#[test]
fn a_zone_is_told_without_the_tile_that_both_plays_have() {
    let sentences = told(|recorder| {
        let zone = recorder.zone(Tone::Red, '*', Text::new("in the shade", "그늘"));
        recorder
            .paint(Spot::at(0, 0), &Tile::numbered(Figure::Blank, Tone::Grey, 6, Text::default()));
        recorder.cover(zone, recorder.is_mistaken().then_some(Spot::at(0, 0)));
    });
    assert_eq!(
        sentences,
        [
            "By the rules row 1, column 1 is not in the shade; with the mistake it is.",
            "규칙대로면 1행 1열은 그늘이 아닌데, 실수하면 그늘이 됩니다."
        ]
    );
}

#[test]
fn a_piece_with_another_look_is_one_difference_and_is_not_gone() {
    let sentences = told(|recorder| {
        let name = match recorder.is_mistaken() {
            true => Text::new("the frog", "개구리"),
            false => Text::new("the egg", "알"),
        };
        recorder.put(3, Piece::new(Figure::Disc, Tone::Green, name), Spot::at(0, 1));
    });
    assert_eq!(
        sentences,
        [
            "By the rules the egg is at row 1, column 2; with the mistake the frog is at row 1, column 2.",
            "규칙대로면 알이 1행 2열에 있어야 하는데, 실수하면 개구리가 1행 2열에 있습니다."
        ]
    );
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
