//! Which of many problems a solution is for, by the inputs that it answers rightly.
//!
//! One example says too little: many problems take a size and a grid, and many answers are 0. Nor
//! need a faulty solution get it right. So the examples only say which problems to try first on a
//! few more inputs, of which several with different answers must be right.

use kit::Answer;
use kit::puzzle::{AnyPuzzle, Case};

use crate::interface::{
    BuiltIn, Caps, Comparison, Ending, Flaw, Host, NEVER, Result, Runner, Solution, Variant,
    compare,
};
use crate::suite::{low_files, simplified_files};
use crate::trial::{Input, map_all, start_up_allowance};
use crate::tuning::{
    LEAST_RECOGNISED, RECOGNISING_DRAWS, RECOGNISING_INPUTS, RECOGNISING_MISSES, SURELY_RECOGNISED,
    Seed, WALL_FACTOR,
};

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Right,
    Wrong,
    Crash,
    /// It prints no answer, or does not end.
    Silent,
}

/// How a solution has fared on one problem's inputs, no two of which have the same answer.
#[derive(Default)]
struct Score {
    right: usize,
    wrong: usize,
    /// Its failures of any kind. One that may have been slow counts twice.
    misses: usize,
}

impl Score {
    fn add(&mut self, outcome: Outcome) {
        self.right += usize::from(outcome == Outcome::Right);
        self.wrong += usize::from(outcome == Outcome::Wrong);
        self.misses += match outcome {
            Outcome::Right => 0,
            Outcome::Wrong | Outcome::Crash => 1,
            Outcome::Silent => 2,
        };
    }

    fn is_convincing(&self) -> bool {
        self.right >= SURELY_RECOGNISED || self.right >= LEAST_RECOGNISED && self.right > self.wrong
    }
}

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
    for outcome in [Outcome::Right, Outcome::Wrong, Outcome::Crash] {
        let fitting = Vec::from_iter((0..puzzles.len()).filter(|&at| examples[at] == outcome));
        let scores = map_all(host, &fitting, |&at| score(runner, caps, puzzles[at], outcome))?;
        let convincing = fitting.iter().zip(&scores).filter(|(_, score)| score.is_convincing());
        let Some(best) = convincing.clone().map(|(_, score)| score.right).max() else { continue };
        let mut winners = convincing.filter(|(_, score)| score.right == best);
        return Ok(winners.next().filter(|_| winners.next().is_none()).map(|(&index, _)| index));
    }
    Ok(None)
}

fn attempt(runner: &dyn Runner, caps: Caps, puzzle: &AnyPuzzle, cases: &[Case]) -> Result<Outcome> {
    let run = runner.run(&puzzle.input(cases), caps, NEVER)?;
    Ok(match compare(puzzle.info.site, &puzzle.answers(cases), &run.output) {
        Comparison::Right | Comparison::Flawed(Flaw::DebugLines) => Outcome::Right,
        // Any program that echoes its input holds the answer now and then.
        Comparison::Flawed(_) | Comparison::Wrong { is_answered: true, .. } if run.succeeded() => {
            Outcome::Wrong
        }
        _ if matches!(run.ending, Ending::Exited(_)) && !run.succeeded() => Outcome::Crash,
        _ => Outcome::Silent,
    })
}

fn score(runner: &dyn Runner, caps: Caps, puzzle: AnyPuzzle, on_example: Outcome) -> Result<Score> {
    let (problem, mut score) = (BuiltIn::new(puzzle), Score::default());
    let mut answers: Vec<Vec<Answer>> = vec![puzzle.answers(&puzzle.example())];
    score.add(on_example);
    // A faulty program does best on simple inputs, but their answers are much alike.
    let simple = simplified_files(&problem, Seed::Recognising);
    let pairs = simple.zip(low_files(&problem, Seed::Recognising, 1)).take(RECOGNISING_DRAWS);
    for input in Input::all_fair(&problem, pairs.flat_map(<[_; 2]>::from)) {
        let input = input?;
        if !answers.contains(&input.answers) {
            score.add(attempt(runner, caps, &puzzle, &input.cases)?);
            answers.push(input.answers);
        }
        if answers.len() > RECOGNISING_INPUTS || score.misses > score.right + RECOGNISING_MISSES {
            break;
        }
    }
    Ok(score)
}
