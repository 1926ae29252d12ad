//! `gridjudge validate`.

use kit::puzzle::AnyPuzzle;
use kit::{Text, text};
use problems::catalogue;
use render::harmless;
use session::{FolderProblem, Validity};

use crate::console::{
    Severity, say, tr, {self},
};
use crate::failure::{Failure, Status};
use crate::input_file::{InputArgs, ProblemAndInput};
use crate::known::Opened;
use crate::usage;

#[derive(clap::Args)]
#[command(
    about = tr("Check that an input is within the exam's limits", "입력이 시험의 제한을 지키는지 확인"),
    after_help = usage::examples(&["validate fishing counterexample.txt"]),
)]
pub struct Args {
    #[command(flatten)]
    input: ProblemAndInput,
}

pub fn run(Args { input }: &Args) -> Result<Status, Failure> {
    let (status, verdict) = match input.resolve()? {
        (Opened::BuiltIn(puzzle), input) => by_rules(puzzle, &input)?,
        (Opened::Folder(problem), input) => by_validator(&problem, &input)?,
    };
    match console::print(&(say(&verdict) + "\n")) {
        Ok(()) | Err(Failure::PipeClosed) => Ok(status),
        Err(failure) => Err(failure),
    }
}

fn by_validator(problem: &FolderProblem, input: &InputArgs) -> Result<(Status, Text), Failure> {
    if !problem.files().has_validator() {
        return Err(Failure::new(text!(
            "this problem has no validator",
            "이 문제에는 validator가 없습니다"
        ))
        .hint(text!(
            "it would be a `validator.cpp` in the problem's folder",
            "문제 폴더에 `validator.cpp`가 있어야 합니다"
        )));
    }
    let mut file = input.open_for(problem)?;
    let name = harmless(&file.name);
    Ok(match file.vet(problem)?.1 {
        Validity::Illegal(said) => {
            let said = harmless(&said);
            (
                Status::Rejected,
                text!(
                    "{name}: the validator rejects it: {said}",
                    "{name}: validator가 거부한 입력입니다: {said}"
                ),
            )
        }
        _ => (
            Status::Done,
            text!("{name}: the validator accepts it", "{name}: validator를 통과한 입력입니다"),
        ),
    })
}

fn by_rules(puzzle: AnyPuzzle, input: &InputArgs) -> Result<(Status, Text), Failure> {
    let mut file = input.open(puzzle)?;
    let parsed = file.read(|bytes| {
        let mut parsed = catalogue::read_with_hint(bytes, |reader| puzzle.validate(reader))?;
        // What is both odd and outside the limits is told once, as the latter.
        let breaches = parsed.breaches().to_vec();
        parsed.warnings.retain(|warning| {
            breaches.iter().all(|breach| breach.place != warning.diagnostic().place)
        });
        Ok(parsed)
    })?;
    for breach in parsed.breaches() {
        console::report(Severity::Error, breach, Some(&file.name));
    }
    let name = harmless(&file.name);
    Ok(if parsed.is_within_exam_limits() {
        (
            Status::Done,
            text!("{name}: within the exam's limits", "{name}: 시험의 제한을 지키는 입력입니다"),
        )
    } else {
        let verdict = text!(
            "{name}: outside the exam's limits; `solve` still takes it",
            "{name}: 시험의 제한을 벗어난 입력입니다. `solve`로는 풀 수 있습니다"
        );
        (Status::Rejected, verdict)
    })
}
