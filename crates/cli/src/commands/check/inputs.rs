//! The user's own inputs, which `--input` names.

use std::path::PathBuf;

use judge::{Given, Input, Problem, Warning};
use kit::input::Reader;
use kit::puzzle::AnyPuzzle;
use kit::text;
use render::legible;
use render::report::Subject;
use session::{FolderProblem, Validity};

use crate::console::{
    Severity, {self},
};
use crate::failure::Failure;
use crate::input_file::InputFile;

/// In bytes. Nobody debugs on a larger input, and its answer could take minutes to work out.
const LARGEST_UNJUDGED: usize = 16 * 1024;

#[derive(Default)]
pub struct Inputs {
    pub fair: Vec<Given>,
    /// One for each input that nobody may be judged on.
    pub left_out: Vec<Warning>,
    /// Those of them that are outside the exam's limits. People debug on such boards.
    pub beyond_limits: Vec<Unjudged>,
}

/// An input on which both outputs are shown, with no verdict.
pub struct Unjudged {
    pub name: String,
    pub text: String,
    pub expected: String,
}

/// Reads `paths`, and tells the user of anything odd in them.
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
        // A solution gets the file as the judge would write it, with its case count.
        let (name, text) = (legible(&file.name), puzzle.input(&parsed.value));
        let rewritten = puzzle.validate(&mut Reader::new(&mut text.as_bytes()));
        if !rewritten.is_ok_and(|rewritten| rewritten.is_within_exam_limits()) {
            let message = text!(
                "{name} has no part in the verdict: it is outside the exam's limits.",
                "시험의 제한을 벗어난 입력이라 채점에 쓰지 않았습니다: {name}"
            );
            inputs.left_out.push(Warning { id: "input_outside_limits", message });
            if text.len() <= LARGEST_UNJUDGED {
                let expected = puzzle.expected(&parsed.value);
                inputs.beyond_limits.push(Unjudged { name, text, expected });
            }
        } else if let Some(dispute) = puzzle.dispute_in(&parsed.value) {
            let when = dispute.when();
            let message = text!(
                "{name} was not used: nobody is judged when {when}.",
                "{when}는 채점하지 않아서, 이 입력은 쓰지 않았습니다: {name}"; when
            );
            inputs.left_out.push(Warning { id: "input_disputed", message });
        } else if let Some(input) = Input::fair(problem, parsed.value)? {
            inputs.fair.push(Given { name, input });
        }
    }
    Ok(inputs)
}

/// The same for a folder problem, whose validator decides what is fair.
pub fn read_texts(problem: &FolderProblem, paths: &[PathBuf]) -> Result<Inputs, Failure> {
    let mut inputs = Inputs::default();
    for path in paths {
        let mut file = InputFile::open(path)?;
        let (name, (text, validity)) = (legible(&file.name), file.vet(problem)?);
        let Validity::Illegal(said) = validity else {
            let input = Input::fair(problem, vec![problem.solve(&text)?.0])?;
            inputs.fair.extend(input.map(|input| Given { name, input }));
            continue;
        };
        let said = legible(&said);
        let message = text!(
            "{name} has no part in the verdict: the problem's validator rejects it: {said}",
            "validator가 거부한 입력이라 채점에 쓰지 않았습니다({name}): {said}"
        );
        inputs.left_out.push(Warning { id: "input_outside_limits", message });
        if let Some(Ok((_, answer))) =
            (text.len() <= LARGEST_UNJUDGED).then(|| problem.solve(&text))
        {
            inputs.beyond_limits.push(Unjudged { name, text, expected: format!("{answer}\n") });
        }
    }
    Ok(inputs)
}

/// The failure when all of the user's inputs are `left_out`.
pub fn none_left(problem: &Subject, left_out: &[Warning]) -> Failure {
    for warning in left_out {
        console::tell(Severity::Warning, warning.message.clone());
    }
    let id = &problem.arguments;
    let message = text!("no input is left to judge on", "채점에 쓸 수 있는 입력이 없습니다");
    Failure::new(message).hint(match problem.puzzle {
        Some(_) => text!(
            "`gridjudge show {id}` lists the limits, and `gridjudge solve {id} FILE` gives the answer all the same",
            "제한은 `gridjudge show {id}`에 나옵니다. 답만 보려면 `gridjudge solve {id} FILE`을 쓰세요"
        ),
        None => text!(
            "`gridjudge solve {id} FILE` gives the answer all the same",
            "답만 보려면 `gridjudge solve {id} FILE`을 쓰세요"
        ),
    })
}
