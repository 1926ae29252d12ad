pub(super) mod toy;

use std::fmt::Write;

use kit::Direction::{DownRight, Left, Right};
use kit::Lang::English;
use kit::scene::{Stage, Tone, Travel};
use kit::{Answer, Outcome, Spot, Text};

use super::*;

fn frames(titled: &TitledReplay, only: Option<usize>) -> String {
    let mut all = String::new();
    plain::frames(titled, only, English, |frame| all.write_str(frame)).unwrap();
    all.split_once("\n\n").unwrap().1.into()
}

#[test]
fn text_frames_show_every_step_and_end_with_the_answer() {
    let expected = "\
step 0 | laps 0 | Ready.
7> 3<  .
.r 4r  .

step 1 | laps 1 | Swum.
 . 7<+3<  .
.r    4r  .

step 2 | laps 1 | Fish <3> is gone.
 . 7<  .
.r 4r  .

answer: 1
";
    assert_eq!(frames(&toy::replay(3, false), None), expected);
}

#[test]
fn text_frames_flag_the_rows_that_a_mistake_changes() {
    let frame = frames(&toy::replay(3, true), Some(1));
    let signs: Vec<_> = frame.lines().skip(3).take(3).map(|line| line.contains('!')).collect();
    assert!(frame.starts_with("step 1 | first difference\n"), "{frame}");
    assert_eq!(signs, [true, true, false], "{frame}");
    assert!(frame.ends_with("with the mistake: never ends\nanswer: 1\n"));
}

#[test]
fn a_sketch_has_shapes_and_a_legend_unless_it_is_too_wide() {
    let sketch = plain::opening(&toy::replay(3, false).replay, English, 80);
    assert_eq!(sketch.unwrap(), "7→ 3←  ·\n·r └r  ·\n└ = pipe, r = reeds\n");
    let narrow = plain::opening(&toy::replay(3, false).replay, English, 10);
    assert!(narrow.unwrap().ends_with("\n└ = pipe,\nr = reeds\n"));
    assert_eq!(plain::opening(&toy::replay(30, false).replay, English, 80), None);
}

#[test]
fn words_from_outside_never_become_markup() {
    let titled = toy::replay(3, true);
    let page = html::page(&titled, None, English);
    assert_eq!(page.matches("</script>").count(), 3, "the modules, their start and the data");
    for markup in [page, svg::picture(&titled, None, English).unwrap()] {
        assert!(markup.contains("onerror"));
        assert!(!markup.contains("<img") && !markup.contains("<3>") && !markup.contains("><1"));
    }
}

#[test]
fn an_svg_holds_no_character_that_xml_forbids() {
    let controls = ('\0'..' ').filter(|letter| !"\t\n\r".contains(*letter));
    for letter in controls.chain(['\u{fffe}', '\u{ffff}']) {
        let source = Text::each(|_| format!("a{letter}\u{1f988}"));
        let titled = TitledReplay { source, ..toy::replay(3, false) };
        let picture = svg::picture(&titled, None, English).unwrap();
        assert!(!picture.contains(letter), "{letter:?}");
        assert!(picture.contains("a\u{fffd}\u{1f988}</title>"), "{letter:?}");
    }
}

#[test]
fn an_svg_of_one_step_does_not_move() {
    let titled = toy::replay(3, false);
    let (still, animation) = (
        svg::picture(&titled, Some(1), English).unwrap(),
        svg::picture(&titled, None, English).unwrap(),
    );
    assert!(still.contains("Swum.") && !still.contains("Ready.") && !still.contains("<animate"));
    assert!(
        animation.contains("Ready.") && animation.contains(r#"values="0 0;0 0;200 0;100 0;100 0""#)
    );
}

#[test]
fn a_bouncing_piece_turns_at_the_last_cell() {
    let (stage, from, to) = (Stage::new(1, 5, Text::default()), Spot::at(0, 2), Spot::at(0, 2));
    let route =
        route::route(&stage, (from, Right).into(), (to, Right).into(), Travel::BouncingTwice);
    let places = [0.125, 0.25, 0.5, 0.875].map(|share| route::along(&route, share));
    let expected = [(3.0, Right), (4.0, Left), (2.0, Left), (1.0, Right)];
    assert_eq!(places, expected.map(|(col, direction)| (0.0, col, Some(direction))));
}

#[test]
fn a_piece_that_faces_a_diagonal_goes_straight_instead_of_bouncing() {
    let [from, to] = [Spot::at(0, 0), Spot::at(2, 2)].map(|at| (at, DownRight).into());
    let route = route::route(&Stage::new(5, 5, Text::default()), from, to, Travel::BouncingOnce);
    assert_eq!(route::along(&route, 0.5), (1.0, 1.0, Some(DownRight)));
}

#[test]
fn text_has_an_arrow_for_each_of_eight_directions() {
    let expected = "\
step 1 | moves 8 | Swum.
7^<1    .  0^1    . 1^>1
   .    .    .    .    .
 6<1    .    .    .  2>1
   .    .    .    .    .
5v<1    .  4v1    . 3v>1
";
    let compass = toy::compass(false);
    let frame = frames(&compass, Some(1));
    assert!(frame.starts_with(expected), "{frame}");
    let sketch = plain::opening(&compass.replay, English, 80).unwrap();
    for row in ["7↖1 0↑1 1↗1", "6←1   · 2→1", "5↙1 4↓1 3↘1"] {
        assert!(sketch.contains(row), "{sketch}");
    }
}

#[test]
fn an_svg_turns_a_fish_to_each_of_eight_directions() {
    let picture = svg::picture(&toy::compass(false), Some(0), English).unwrap();
    let angles = picture.split("rotate(").skip(1).map(|rest| rest.split_once(')').unwrap().0);
    assert_eq!(Vec::from_iter(angles), ["-90", "-45", "0", "45", "90", "135", "180", "-135"]);
    assert!(picture.contains(">↙1<"));
}

#[test]
fn an_answer_of_several_lines_keeps_its_lines_in_every_format() {
    let compass = toy::compass(true);
    let [right, wrong] =
        ["1 1", "2 2"].map(|last| format!("1 3\n1 5\n3 5\n5 5\n5 3\n5 1\n3 1\n{last}"));
    let ending = format!("\nwith the mistake:\n{wrong}\nanswer:\n{right}\n");
    assert!(frames(&compass, None).ends_with(&ending));

    let page = html::player(&compass, None);
    assert!([right, wrong].iter().all(|answer| page.contains(&format!(">{answer}</pre>"))));
    assert!(!page.contains(r#"class="result""#));

    let picture = svg::picture(&compass, None, English).unwrap();
    for line in ["answer:", "1 1", "result:", "2 2"] {
        assert!(picture.contains(&format!(">{line}</text>")), "{line}");
    }
}

#[test]
fn a_long_answer_is_cut_short_where_it_cannot_scroll() {
    let brief = |answer| words::outcome(&Outcome::Answer(answer)).get(English).to_owned();
    assert_eq!(brief(i64::MIN.into()), i64::MIN.to_string());
    assert_eq!(brief(Answer::parse("7\n2 3")), "7 | 2 3");
    assert_eq!(brief(Answer::of_line(100..200)), "100 101 102 103 104 ...");

    let mut compass = toy::compass(false);
    compass.replay.right.outcome = Outcome::Answer(Answer::of_lines((101..200).map(|line| [line])));
    let picture = svg::picture(&compass, None, English).unwrap();
    assert!(picture.contains(">120<") && picture.contains(">...<") && !picture.contains(">121<"));
}

#[test]
fn each_tone_has_its_own_name_in_the_palette() {
    for tone in Tone::ALL {
        assert_eq!(drawing::colour(tone), format!("{tone:?}").to_lowercase());
    }
}
