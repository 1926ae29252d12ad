use kit::puzzle::Puzzle;
use kit::{Outcome, Rng, Spot};
use proptest::prelude::*;

use super::best_game;
use crate::pinball::case::{Board, Cell};
use crate::pinball::declared::AsStated;
use crate::pinball::rules::{Ball, Rules};
use crate::testing::{BOTH_PATHS, seeded};

/// The solver's score is the best by the plain rules, and its start really scores that.
fn assert_agrees(board: &Board) {
    let expected = AsStated.best_score(board, &[]);
    for vectors in BOTH_PATHS.map(|path| path()) {
        let Some(game) = best_game(board, vectors, &mut |_, _| ()) else {
            assert!(AsStated.starts(board).is_empty());
            continue;
        };
        assert_eq!(Outcome::Answer(game.score as i64), expected, "{board:?}");
        assert_eq!(board.cell(game.row, game.col), Some(Cell::Empty));
        let start = Ball { at: Spot::at(game.row, game.col), heading: game.heading };
        assert_eq!(AsStated.game(board, &[], start, &mut |_, _| ()), expected, "{board:?}");
    }
}

/// Cells drawn by `weights` (black hole, empty, triangle, square), and `pairs` of wormholes.
fn mixed(rng: &mut Rng, side: usize, weights: [usize; 4], pairs: usize) -> Board {
    let kinds = [[-1; 4], [0; 4], [1, 2, 3, 4], [5; 4]].into_iter().zip(weights);
    let bag: Vec<i8> = kinds.flat_map(|(codes, weight)| codes.repeat(weight)).collect();
    let mut cells: Vec<_> = (0..side * side).map(|_| Cell::from_code(rng.pick(&bag))).collect();
    for (number, twins) in (6..).zip(cells.chunks_exact_mut(2).take(pairs)) {
        twins.fill(Cell::Wormhole(number));
    }
    rng.shuffle(&mut cells);
    Board::new(side, cells).unwrap()
}

/// One track laid at random from piece to piece, so that it is long and often crosses itself.
fn tangled(rng: &mut Rng, side: usize) -> Board {
    let mut cells = vec![Cell::Empty; side * side];
    let mut used = vec![false; side * side];
    let at = Spot::at(rng.below(side), rng.below(side));
    let mut ball = Ball { at, heading: rng.pick(&kit::Heading::ALL) };
    cells[at.index(side, side).unwrap()] = Cell::from_code(rng.pick(&[-1, 1, 2, 3, 4, 5]));
    for _ in 0..4 * side * side {
        let next = ball.at.step(ball.heading);
        let Some(index) = next.index(side, side).filter(|&index| cells[index] == Cell::Empty)
        else {
            break;
        };
        ball.at = next;
        let is_at_wall = next.step(ball.heading).index(side, side).is_none();
        if !std::mem::replace(&mut used[index], true) && (is_at_wall || rng.percent(45)) {
            let slopes = (1..=4).map(Cell::from_code);
            let turning = slopes
                .filter(|&slope| AsStated.bounce(slope, ball.heading) != ball.heading.reversed());
            cells[index] = rng.pick(&turning.collect::<Vec<_>>());
            ball.heading = AsStated.bounce(cells[index], ball.heading);
        }
    }
    Board::new(side, cells).unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn nearly_solid_boards_agree_with_the_rules(
        seed: u64, side in 16..=33_usize, empty in 1..=5_usize, pairs in 0..=5_usize, triangles in 1..9_usize,
    ) {
        let mut rng = Rng::new(seed);
        let solid = mixed(&mut rng, side, [1, 0, triangles, 1], pairs);
        let mut cells: Vec<_> = solid.codes().iter().map(|&code| Cell::from_code(code)).collect();
        for _ in 0..empty {
            let cell = &mut cells[rng.below(side * side)];
            if !matches!(cell, Cell::Wormhole(_)) {
                *cell = Cell::Empty;
            }
        }
        assert_agrees(&Board::new(side, cells).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn small_boards_agree_with_the_rules(
        seed: u64, side in 1..=8_usize, weights in (0..3_usize, 0..9_usize, 1..9_usize, 0..2_usize), pairs in 0..=5_usize,
    ) {
        assert_agrees(&mixed(&mut Rng::new(seed), side, weights.into(), pairs));
    }

    #[test]
    fn tracks_that_cross_themselves_agree_with_the_rules(seed: u64, side in 3..=9_usize) {
        assert_agrees(&tangled(&mut Rng::new(seed), side));
    }
}

#[test]
fn sides_around_each_word_and_vector_agree_with_the_rules() {
    let mut rng = Rng::new(1);
    for side in [8, 16, 32, 64, 128, 192].into_iter().flat_map(|width| width - 1..=width + 1) {
        for weights in [[0, 60, 1, 0], [1, 8, 4, 1], [0, 1, 9, 0]] {
            let pairs = rng.within(0..=1);
            assert_agrees(&mixed(&mut rng, side, weights, pairs));
        }
    }
}

/// The only long track has one long leg, so the sieve must carry its beams across whole words.
#[test]
fn a_long_leg_does_not_hide_its_track() {
    const SIDE: usize = 200;
    for (left, right) in [(2, 63), (2, 64), (63, 64), (63, 128), (64, 127), (62, 196)] {
        let mut cells = vec![Cell::Empty; SIDE * SIDE];
        let long = [
            (1, left - 1, 3),
            (2, left - 1, 1),
            (2, left, 3),
            (3, left, 1),
            (3, right, 3),
            (4, right, 1),
        ];
        let decoy = [(10, 10, 3), (11, 10, 1), (11, 11, 3), (12, 11, 1), (12, 12, 3)];
        for (row, col, code) in long.into_iter().chain(decoy) {
            cells[row * SIDE + col] = Cell::from_code(code);
        }
        assert_eq!(
            Board::new(SIDE, cells).unwrap().fast_answer(&mut |_, _| ()).unwrap().number(),
            Some(13),
            "{left} {right}"
        );
    }
}

#[test]
fn every_board_of_side_2_agrees_with_the_rules() {
    for number in 0..7_i32.pow(4) {
        let cells = (0..4).map(|place| Cell::from_code((number / 7_i32.pow(place) % 7 - 1) as i8));
        assert_agrees(&Board::new(2, cells).unwrap());
    }
}

#[test]
fn a_loop_that_crosses_its_only_start_scores_its_longer_half() {
    let figure_eight = "1\n4\n2 3 5 5\n1 0 3 5\n5 1 4 5\n5 5 5 5\n";
    let board = &crate::pinball::parse(figure_eight.as_bytes()).unwrap().value[0];
    assert_eq!(board.fast_answer(&mut |_, _| ()).unwrap().number(), Some(3));
    assert_agrees(board);
}
