//! Which of many problems a solution is for, by the inputs that it answers rightly.
//!
//! One example says too little: many problems take a size and a grid, and many answers are 0. Nor
//! need a faulty solution get it right. So whichever examples it answers at all lead to a few more
//! inputs of those problems, and several different answers must be right.

use kit::Answer;
use kit::puzzle::{AnyPuzzle, Case};

use crate::interface::{
    BuiltIn, Caps, Comparison, Host, NEVER, Result, Runner, Solution, Variant, compare,
};
use crate::suite::low_files;
use crate::trial::{Input, map_all, start_up_allowance};
use crate::tuning::{LEAST_RECOGNISED, RECOGNISING_DRAWS, RECOGNISING_INPUTS, Seed, WALL_FACTOR};

/// The index of that problem among `puzzles`. `None` unless exactly one fits best.
pub fn recognise(
    solution: Solution,
    puzzles: &[AnyPuzzle],
    host: &dyn Host,
) -> Result<Option<usize>> {
    let warm = solution.rebuilder.rebuild(Variant::Warm(0));
    let runner = warm.as_deref().unwrap_or(solution.runner);
    // On another problem's input it may well loop for ever.
    let cpu = start_up_allowance(solution.environment);
    let caps = Caps { cpu, wall: WALL_FACTOR * cpu, ..solution.environment.limits.caps() };
    let examples =
        map_all(host, puzzles, |puzzle| attempt(runner, caps, puzzle, &puzzle.example()))?;
    for is_example_right in [true, false] {
        let fitting =
            Vec::from_iter((0..puzzles.len()).filter(|&at| examples[at] == Some(is_example_right)));
        let scores = map_all(host, &fitting, |&index| {
            Ok(usize::from(is_example_right) + right_answers(runner, caps, puzzles[index])?)
        })?;
        let Some(best) = scores.iter().max().filter(|&&best| best >= LEAST_RECOGNISED) else {
            continue;
        };
        let mut winners = fitting.iter().zip(&scores).filter(|&(_, score)| score == best);
        return Ok(winners.next().filter(|_| winners.next().is_none()).map(|(&index, _)| index));
    }
    Ok(None)
}

/// Whether its answer to `cases` is right. `None` if it gives none.
fn attempt(
    runner: &dyn Runner,
    caps: Caps,
    puzzle: &AnyPuzzle,
    cases: &[Case],
) -> Result<Option<bool>> {
    let run = runner.run(&puzzle.input(cases), caps, NEVER)?;
    Ok(match compare(puzzle.info.site, &puzzle.answers(cases), &run.output) {
        Comparison::Right | Comparison::Flawed(_) => Some(true),
        Comparison::Wrong { is_answered, .. } => (is_answered && run.succeeded()).then_some(false),
    })
}

/// How many of a few small inputs it gets right. No two have one answer, nor that of the example.
fn right_answers(runner: &dyn Runner, caps: Caps, puzzle: AnyPuzzle) -> Result<usize> {
    let problem = BuiltIn::new(puzzle);
    let mut answers: Vec<Vec<Answer>> = vec![puzzle.answers(&puzzle.example())];
    let (mut right, mut unanswered) = (0, 0);
    for input in
        Input::all_fair(&problem, low_files(&problem, Seed::Recognising, 1).take(RECOGNISING_DRAWS))
    {
        let input = input?;
        if answers.len() > RECOGNISING_INPUTS || unanswered > right + 1 {
            break;
        }
        if !answers.contains(&input.answers) {
            let outcome = attempt(runner, caps, &puzzle, &input.cases)?;
            right += usize::from(outcome == Some(true));
            unanswered += usize::from(outcome.is_none());
            answers.push(input.answers);
        }
    }
    Ok(right)
}
