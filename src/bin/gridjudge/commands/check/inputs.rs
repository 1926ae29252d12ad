//! The user's own inputs, which `--input` names.

use std::path::PathBuf;

use gridjudge::internal::judge::{Error, Given, Input, Problem, Warning};
use gridjudge::internal::render::legible;
use gridjudge::internal::{AnyPuzzle, text};

use crate::console::{self, Severity};
use crate::failure::Failure;
use crate::input_file::InputFile;

#[derive(Default)]
pub struct Inputs {
    pub fair: Vec<Given>,
    /// One for each input that nobody may be judged on.
    pub left_out: Vec<Warning>,
}

/// Reads `paths`, and tells the user of anything odd in them. Fails if none is of any use.
pub fn read(
    puzzle: AnyPuzzle,
    problem: &dyn Problem,
    paths: &[PathBuf],
) -> Result<Inputs, Failure> {
    let mut inputs = Inputs::default();
    for path in paths {
        let mut file = InputFile::open(path)?;
        let parsed = file.cases(puzzle)?;
        for breach in parsed.breaches() {
            if parsed.warnings.iter().all(|told| told.diagnostic().place != breach.place) {
                console::report(Severity::Warning, breach, Some(&file.name));
            }
        }
        let (name, is_legal) = (legible(&file.name), parsed.is_within_exam_limits());
        match Input::fair(problem, parsed.value).map_err(broken)?.filter(|_| is_legal) {
            Some(input) => inputs.fair.push(Given { name, input }),
            None if is_legal => inputs.left_out.push(Warning {
                id: "input_disputed",
                message: text!(
                    "{name} was not used: the statement does not settle one of its cases.",
                    "문제 설명만으로는 답이 정해지지 않는 케이스가 있어 채점에 쓰지 않았습니다: {name}"
                ),
            }),
            None => inputs.left_out.push(Warning {
                id: "input_outside_limits",
                message: text!(
                    "{name} was not used: it is outside the exam's limits.",
                    "시험의 제한을 벗어난 입력이라 채점에 쓰지 않았습니다: {name}"
                ),
            }),
        }
    }
    if paths.is_empty() || !inputs.fair.is_empty() {
        return Ok(inputs);
    }
    for warning in inputs.left_out {
        console::tell(Severity::Warning, warning.message);
    }
    let id = puzzle.info.id;
    let message = text!("no input is left to judge on", "채점에 쓸 수 있는 입력이 없습니다");
    Err(Failure::new(message).hint(text!(
        "`gridjudge show {id}` lists the limits, and `gridjudge solve {id} FILE` gives the answer all the same",
        "제한은 `gridjudge show {id}`에 나옵니다. 답만 보려면 `gridjudge solve {id} FILE`을 쓰세요"
    )))
}

fn broken(error: Error) -> Failure {
    match error {
        Error::Failed { message, advice } => Failure::new(message).hint(advice),
        Error::Interrupted | Error::Cancelled => Failure::new(text!("interrupted", "중단했습니다")),
    }
}
