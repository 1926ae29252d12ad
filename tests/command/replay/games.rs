//! What the replays of single problems say and show.

use gridjudge::Lang;
use kit::scene::{Change, Figure, Play, Replay, Stroke, Travel};
use problems::catalogue;

/// Two wormholes in one row, a triangle and a black hole.
const BOARD: &str = "1\n5\n0 0 0 0 0\n0 6 0 6 3\n0 0 0 0 0\n0 0 0 0 -1\n0 0 0 0 0\n";

fn replay(id: &str, input: &str, mistake: Option<&str>, start: Option<&str>) -> Replay {
    let problem = catalogue::find(id).unwrap();
    let cases = problem.parse(input.as_bytes()).unwrap().value;
    let named = |id| problem.mistakes().into_iter().find(|known| known.lesson.id == id).unwrap();
    mistake
        .map_or_else(|| problem.replay(&cases, 0, start), |id| named(id).replay(&cases, 0, start))
        .unwrap()
}

fn story(play: &Play) -> Vec<(i64, &str)> {
    play.steps.iter().map(|step| (step.score, step.caption.get(Lang::English))).collect()
}

fn parting(replay: &Replay) -> (usize, &str) {
    replay.parting().map(|parting| (parting.step, parting.sentence.get(Lang::English))).unwrap()
}

#[test]
fn a_game_counts_each_hit_and_says_why_it_ended() {
    for start in ["2,1,right", "2, 1, R", "2 1 오른쪽"] {
        assert_eq!(
            story(&replay("pinball", BOARD, None, Some(start)).right),
            [
                (0, "The ball starts at row 2, column 1, heading right."),
                (0, "The ball enters the wormhole at row 2, column 2."),
                (0, "It comes out at row 2, column 4, heading right."),
                (1, "Hit 1: the triangle at row 2, column 5 turns the ball down."),
                (
                    1,
                    "Game over: the ball falls into a black hole at row 4, column 5. This game scores 1, but the answer is the best start's 3."
                ),
            ]
        );
    }
    assert_eq!(
        story(&replay("pinball", BOARD, None, Some("1,1,up")).right)[1..],
        [
            (1, "Hit 1: the wall sends the ball back."),
            (
                1,
                "Game over: the ball is back at its start. This game scores 1, but the answer is the best start's 3."
            ),
        ]
    );
}

/// The last caption of the right play, and of the mistaken one.
fn endings(id: &str, mistake: &str, start: Option<&str>) -> [String; 2] {
    let problem = catalogue::find(id).unwrap();
    let replay = replay(id, &problem.input(&problem.example()), Some(mistake), start);
    [&replay.right, &replay.wrong.as_ref().unwrap().play]
        .map(|play| story(play).pop().unwrap().1.into())
}

#[test]
fn the_last_caption_says_where_the_result_comes_from() {
    for (id, mistake, start, expected) in [
        (
            "pinball",
            "only_one_heading",
            None,
            [
                "No other start and heading scores more, so the answer is 5.",
                "scores this game 3 and no other higher, so it prints 3.",
            ],
        ),
        (
            "pinball",
            "wall_scores_nothing",
            Some("1,1,up"),
            [
                "This game scores 1, but the answer is the best start's 5.",
                "The solution scores this game 0.",
            ],
        ),
        (
            "fishing",
            "last_column_skipped",
            None,
            [
                "the sizes caught add up to 4 + 7 + 3 = 14.",
                "the sizes caught add up to 4 + 7 = 11.",
            ],
        ),
        (
            "charging",
            "b_never_gives_way",
            None,
            [
                "the most that it can be, and they add up to 40 + 140 + 140 = 320.",
                "The charges of all seconds add up to 40 + 100 + 100 = 240.",
            ],
        ),
    ] {
        for (caption, ending) in endings(id, mistake, start).iter().zip(expected) {
            assert!(caption.ends_with(ending), "{id} {mistake}: {caption}");
        }
    }
}

#[test]
fn a_point_given_by_mistake_shows_when_it_is_given() {
    let warp = replay("pinball", BOARD, Some("wormhole_scores"), Some("2,1,right"));
    assert_eq!(parting(&warp), (2, "By the rules the score is 0; with the mistake it is 1."));
    let wall = replay("pinball", BOARD, Some("wall_scores_nothing"), Some("1,1,up"));
    assert_eq!(parting(&wall), (1, "By the rules the score is 1; with the mistake it is 0."));
}

#[test]
fn an_endless_game_is_shown_going_round_once() {
    let replay = replay("pinball", BOARD, Some("never_stops_at_start"), Some("1,1,up"));
    assert_eq!(parting(&replay), (3, "By the rules play is over; with the mistake it goes on."));
    let story = story(&replay.wrong.as_ref().unwrap().play);
    assert_eq!((story.len(), story[6].1), (7, "It goes on like this for ever."));
}

#[test]
fn a_skipped_start_is_shown_beside_the_best_that_was_tried() {
    let board = "1\n5\n5 5 5 5 5\n5 5 5 5 5\n5 5 0 3 5\n5 5 5 5 5\n5 5 5 5 5\n";
    let replay = replay("pinball", board, Some("only_one_heading"), None);
    let sentence = "With the mistake the game from row 3, column 3, heading right, is never counted. The best that it does count scores 1.";
    assert_eq!(parting(&replay), (0, sentence));
}

#[test]
fn a_second_is_a_catch_a_swim_and_a_meal() {
    let replay = replay("fishing", "2 2 3\n1 1 0 1 4\n2 1 1 3 5\n1 2 1 1 9\n", None, None);
    assert_eq!(
        story(&replay.right)[1..5],
        [
            (4, "Second 1, catch: shark 1, of size 4, at row 1, column 1."),
            (4, "Second 1, swim: 2 sharks, 1 bouncing off an edge."),
            (4, "Second 1, eat: at row 2, column 2, size 9 eats size 5."),
            (13, "Second 2, catch: shark 3, of size 9, at row 2, column 2."),
        ]
    );
}

#[test]
fn steps_in_the_wrong_order_are_told_as_that() {
    let replay = replay("fishing", "2 2 1\n2 1 1 1 4\n", Some("sharks_move_before_catch"), None);
    let sentence = "By the rules the angler catches first; with the mistake the sharks move first.";
    assert_eq!(parting(&replay), (1, sentence));
}

#[test]
fn a_bounce_in_the_wrong_place_is_counted() {
    let mistake = Some("edge_rows_and_columns_swapped");
    let replay = replay("fishing", "2 4 1\n1 2 1 3 1\n", mistake, None);
    assert_eq!(story(&replay.right)[2].1, "Second 1, swim: 1 shark, none bouncing.");
    let mistaken = &replay.wrong.as_ref().unwrap().play;
    assert_eq!(story(mistaken)[2].1, "Second 1, swim: 1 shark, 1 bouncing off an edge.");
}

#[test]
fn a_shark_is_drawn_bouncing_as_often_as_it_does_in_its_last_lap() {
    use Travel::{BouncingOnce, BouncingTwice, Straight};
    for (speed, expected) in
        [(2, Straight), (3, BouncingOnce), (5, BouncingOnce), (6, BouncingTwice), (7, Straight)]
    {
        let replay = replay("fishing", &format!("2 4 1\n1 2 {speed} 3 1\n"), None, None);
        let changes = &replay.right.steps[2].changes[..];
        assert!(
            matches!(changes, [Change::Piece { travel, .. }] if *travel == expected),
            "{speed}: {changes:?}"
        );
    }
}

#[test]
fn more_dust_is_darker_and_the_wind_has_a_direction() {
    let rows = "0 0 0 0 0 0\n0 0 0 0 0 0\n-1 0 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 2 0 900\n";
    let replay = replay("dust", &format!("6 6 1\n{rows}"), None, None);
    let figure = |label| replay.assets.tiles.iter().find(|it| it.label == label).unwrap().figure;
    assert_eq!([figure("2"), figure("900")], [1, Figure::DEEPEST_SHADE].map(Figure::Shade));
    let first = replay.right.steps[2].links[0];
    assert_eq!((first.stroke, first.from.col, first.to.col), (Stroke::Arrow, 0, 1));
}

#[test]
fn a_knight_is_one_shape_with_his_health() {
    let replay = replay("knights", "3 1 1\n0 0 0\n0 0 0\n0 0 0\n1 1 1 2 7\n1 0\n", None, None);
    let parts = replay.assets.tiles.iter().filter(|tile| tile.label == "1");
    let [left, right] =
        [[false, false, false, true], [false, false, true, false]].map(Figure::Slab);
    assert_eq!(Vec::from_iter(parts.map(|it| (it.figure, &*it.note))), [(left, ""), (right, "♥7")]);
}

#[test]
fn the_points_of_a_crash_stand_on_the_santa() {
    let replay = replay("rudolph", "5 1 1 2 1\n3 1\n1 3 2\n", None, None);
    let marks = replay.right.steps.iter().flat_map(|step| &step.marks);
    let labelled = marks.filter(|mark| !mark.label.is_empty());
    assert_eq!(Vec::from_iter(labelled.map(|mark| (&*mark.label, mark.at.col))), [("+2", 3)]);
}
