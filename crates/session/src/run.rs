//! One run of a solution on one input, with no verdict.

use std::path::Path;

use judge::{CancelToken, Comparison, Judge, Options, Report, SingleRun, Warning};
use languages::{Built, Purpose, Submission};

use crate::event::{Event, Listener};
use crate::failure::Failure;
use crate::input_file::InputFile;
use crate::problem::OpenProblem;

pub enum RunOutcome {
    Ran { run: Box<SingleRun>, expected: String, is_right: bool },
    CompileError(Box<Report>),
}

/// Runs `source` on the input that `open` gives. The warnings are about the source.
pub fn run(
    problem: Box<dyn OpenProblem>,
    source: &Path,
    open: impl FnOnce(&dyn OpenProblem) -> Result<InputFile, Failure>,
    cancel: &CancelToken,
    listener: Listener,
) -> Result<(RunOutcome, Vec<Warning>), Failure> {
    let submission = Submission::Source(source);
    // Before the user has typed a whole input.
    submission.vet()?;
    let input = problem.read_input(&mut open(&*problem)?, listener)?;
    input.warn_if_rejected(listener);
    let (cases, answers) = problem.answer(&input)?;
    let judge = Judge::new(problem.for_judge(true)?, Options::default());
    listener(Event::Running);
    let (built, warnings) = runs_on(&judge, submission, &[&input.text], cancel)?;
    let run = match built {
        Ok(mut runs) => runs.remove(0),
        Err(mut report) => {
            report.source = submission.name();
            return Ok((RunOutcome::CompileError(report), warnings));
        }
    };
    let (problem, output) = (judge.problem(), &run.run.output);
    let is_right =
        run.run.succeeded() && problem.compare(&cases, &answers, output)? == Comparison::Right;
    if run.run.succeeded() && !is_right {
        // This fails for an output that may be right, where nothing can tell.
        problem.remark(&cases, &answers, output)?;
    }
    let expected = problem.profile().site.output(&answers);
    Ok((RunOutcome::Ran { run: run.into(), expected, is_right }, warnings))
}

/// One run on each of `inputs`, under the usual limits. The warnings are about its source.
pub fn runs_on(
    judge: &Judge,
    submission: Submission,
    inputs: &[&str],
    cancel: &CancelToken,
) -> judge::Result<(Built<Vec<SingleRun>>, Vec<Warning>)> {
    submission.build(judge, Purpose::Running, cancel, |solution| {
        let run_on = |input: &&str| {
            let mut single = SingleRun::of(solution, input)?;
            single.run.errors = submission.restore_path(&single.run.errors);
            Ok(single)
        };
        inputs.iter().map(run_on).collect()
    })
}
