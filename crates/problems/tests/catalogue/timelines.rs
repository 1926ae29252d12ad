//! The true state that step-by-step problems state.

use std::mem::discriminant;

use gridjudge_problems::catalogue;
use kit::Rng;
use kit::scene::Content;

#[test]
fn every_moment_has_the_same_layers_and_they_stay_on_the_board() {
    let mut stated = 0;
    for puzzle in
        catalogue::ALL.iter().filter(|puzzle| puzzle.timeline(&puzzle.example()[0]).is_some())
    {
        stated += 1;
        let (mut rng, size, id) =
            (Rng::new(1), *puzzle.info.exam_sizes.start() + 1, puzzle.info.id);
        let cases = puzzle.shapes().into_iter().map(|shape| shape.build(&mut rng, size));
        let mut has_changed =
            vec![false; puzzle.timeline(&puzzle.example()[0]).unwrap().moments[0].layers.len()];
        for timeline in cases.chain(puzzle.example()).filter_map(|case| puzzle.timeline(&case)) {
            let (rows, cols) = (timeline.stage.rows, timeline.stage.cols);
            for pair in timeline.moments.windows(2) {
                assert!((pair[0].round..=pair[0].round + 1).contains(&pair[1].round), "{id}");
                assert_eq!(pair[1].layers.len(), has_changed.len(), "{id}");
                for (index, (before, now)) in pair[0].layers.iter().zip(&pair[1].layers).enumerate()
                {
                    assert_eq!(
                        (&before.name, discriminant(&before.content)),
                        (&now.name, discriminant(&now.content))
                    );
                    has_changed[index] |= before.content != now.content;
                    let spots: Vec<_> = match &now.content {
                        Content::Board(board) => {
                            // The judge reads a solution's arrays at the size of the stage.
                            assert_eq!((board.rows(), board.cols()), (rows, cols), "{id}");
                            Vec::new()
                        }
                        Content::Cells(cells) => cells.iter().copied().collect(),
                        Content::Places(places) => places.iter().flatten().copied().collect(),
                        Content::Place(at) => vec![*at],
                        _ => Vec::new(),
                    };
                    assert!(spots.iter().all(|at| at.index(rows, cols).is_some()), "{id}: {now:?}");
                }
            }
        }
        assert!(!has_changed.contains(&false), "{id} has a layer that never changes");
    }
    assert!(stated >= 36);
}

#[test]
fn a_game_that_would_fill_the_memory_has_none() {
    let microbes = catalogue::find("microbes").unwrap();
    let has_one = |hours: usize| {
        let input = format!("1\n100 {hours} 1\n50 50 10000 1\n");
        microbes.timeline(&microbes.parse(input.as_bytes()).unwrap().value[0]).is_some()
    };
    assert_eq!([has_one(10), has_one(1000)], [true, false]);
}
