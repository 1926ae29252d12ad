//! What holds for every problem, shape and mistake in the registry.

use std::collections::HashSet;

use gridjudge::Lang;
use kit::puzzle::{AnyPuzzle, Case};
use kit::scene::{Change, Play, Replay};
use kit::{Outcome, Rng};
use problems::catalogue;

/// Files of small cases of every shape, with three cases where a file can hold several.
pub fn small_files(problem: &AnyPuzzle, rounds: usize) -> impl Iterator<Item = Vec<Case>> {
    let (shapes, sizes) = (problem.shapes(), &problem.info.exam_sizes);
    let (count, mut rng) = (problem.info.site.cases_per_file.min(3), Rng::new(4));
    (0..rounds * shapes.len()).map(move |turn| {
        let (shape, round) = (shapes[turn % shapes.len()], turn / shapes.len());
        let size = |index: usize| (sizes.start() + (round + 4 * index) % 5).min(*sizes.end());
        (0..count).map(|index| shape.build(&mut rng, size(index))).collect()
    })
}

/// Where the answer is one number, that is the last score.
fn assert_ends_on_its_answer(play: &Play, about: &str) {
    if let Some(number) = play.outcome.answer().and_then(|answer| answer.number()) {
        assert_eq!(play.steps[play.last_step()].score, number, "{about}");
    }
}

/// What the viewers rely on.
fn assert_drawable(replay: &Replay, about: &str) {
    assert!(
        replay.assets.tiles.iter().all(|tile| tile.code.is_ascii()),
        "{about}: a code is not ASCII"
    );
    for step in replay.plays().flat_map(|play| &play.steps) {
        assert_ne!(step.caption.get(Lang::English), step.caption.get(Lang::Korean), "{about}");
        let mut moved = HashSet::new();
        for change in &step.changes {
            if let Change::Piece { id, .. } = change {
                assert!(moved.insert(id), "{about}: piece {id} moves twice in one step");
            }
        }
    }
}

#[test]
fn the_last_score_is_the_solvers_answer() {
    for problem in catalogue::ALL {
        for cases in small_files(problem, 10).chain([problem.example()]) {
            let about = format!("{problem:?} on\n{}", problem.input(&cases));
            for (index, case) in cases.iter().enumerate() {
                let replay = problem.replay(&cases, index, None).unwrap();
                assert_eq!(replay.right.outcome, Outcome::Answer(problem.answer(case)), "{about}");
                assert_ends_on_its_answer(&replay.right, &about);
                assert_drawable(&replay, &about);
            }
        }
    }
}

#[test]
fn the_exams_largest_cases_fit_a_page_of_five_megabytes() {
    let folder = tempfile::tempdir().unwrap();
    for problem in catalogue::ALL {
        for shape in problem.shapes() {
            let case = shape.build(&mut Rng::new(1), *problem.info.exam_sizes.end());
            std::fs::write(folder.path().join("in"), problem.input(&[case])).unwrap();
            let (code, _, messages) =
                crate::replay::replay(folder.path(), &[problem.info.id, "in", "-o", "out.html"]);
            assert_eq!(code, 0, "{problem:?} {}: {messages}", shape.name());
            let size = folder.path().join("out.html").metadata().unwrap().len();
            assert!(size < 5_000_000, "{problem:?} {}: {size} bytes", shape.name());
        }
    }
}

#[test]
fn a_mistaken_play_ends_as_predicted_and_parts_from_the_right_one_if_it_ends_wrongly() {
    // A mistake may have several forms under one id.
    let ids = |problem: &'static AnyPuzzle| {
        problem.mistakes().into_iter().map(|own| (problem.info.id, own.lesson.id))
    };
    let mut unseen: HashSet<_> = catalogue::ALL.iter().flat_map(ids).collect();
    for problem in catalogue::ALL {
        for mistake in problem.mistakes() {
            let (id, mut wrong_endings) = (mistake.lesson.id, 0);
            for (turn, cases) in small_files(problem, 600).enumerate() {
                let index = cases.len() - 1;
                let (predicted, answer) =
                    (mistake.play(&cases, index), problem.answer(&cases[index]));
                let is_wrong = predicted != Outcome::Answer(answer);
                if !is_wrong && turn > 10 {
                    continue;
                }
                let about = format!("{problem:?} {id} on\n{}", problem.input(&cases));
                let replay = mistake.replay(&cases, index, None).unwrap();
                let play = &replay.wrong.as_ref().unwrap().play;
                assert_eq!(play.outcome, predicted, "{about}");
                assert_ends_on_its_answer(play, &about);
                assert!(!is_wrong || replay.parting().is_some(), "{about}");
                assert_drawable(&replay, &about);
                wrong_endings += usize::from(is_wrong);
                if wrong_endings == 8 {
                    break;
                }
            }
            unseen.retain(|&other| other != (problem.info.id, id) || wrong_endings == 0);
        }
    }
    assert!(unseen.is_empty(), "no small case shows {unseen:?}");
}

#[test]
fn every_format_can_be_written_with_every_mistake() {
    let folder = tempfile::tempdir().unwrap();
    for problem in catalogue::ALL {
        let answer = problem.answer(&problem.example()[0]);
        let gap = if answer.lines().count() > 1 { '\n' } else { ' ' };
        let ending = format!("\nanswer:{gap}{answer}\n");
        let mistakes =
            problem.mistakes().into_iter().map(|mistake| vec!["--mistake", mistake.lesson.id]);
        for flags in mistakes.chain([vec![]]) {
            let run = |more: &[&str]| {
                crate::replay::replay(
                    folder.path(),
                    &[&[problem.info.id, "--example"], &flags[..], more].concat(),
                )
            };
            let (_, frames, messages) = run(&[]);
            assert!(frames.ends_with(&ending), "{problem:?} {flags:?}: {messages}{frames}");
            for more in
                [&["-o", "a.html"][..], &["-o", "a.svg"], &["-o", "a.svg", "--step", "last"]]
            {
                let (code, _, messages) = run(more);
                assert_eq!(code, 0, "{problem:?} {flags:?} {more:?}: {messages}");
            }
        }
    }
}
