//! The user's own inputs, which `--input` names.

use std::path::PathBuf;

use judge::{Given, Input, Problem, Warning, WarningId};
use kit::text;
use render::escaped_name;
use render::report::Subject;

use crate::event::{Listener, Severity, tell};
use crate::failure::Failure;
use crate::input_file::InputFile;
use crate::problem::{Objection, OpenProblem};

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

/// Reads `paths` as inputs of `problem`, which is then ready for the judge.
pub fn read(
    problem: Box<dyn OpenProblem>,
    paths: &[PathBuf],
    listener: Listener,
) -> Result<(Box<dyn Problem>, Inputs), Failure> {
    let (mut inputs, mut fair) = (Inputs::default(), Vec::new());
    for path in paths {
        let mut file = InputFile::open(path, listener)?;
        let input = problem.read_input(&mut file, listener)?;
        input.breaches.iter().for_each(|breach| file.tell(listener, Severity::Warning, breach));
        let name = escaped_name(&input.name);
        let Some(objection) = &input.objection else {
            fair.push((name, problem.answer(&input)?.0));
            continue;
        };
        inputs.left_out.push(left_out(&name, objection));
        if !matches!(objection, Objection::Disputed(_))
            && input.text.len() <= LARGEST_UNJUDGED
            && let Ok((_, answers)) = problem.answer(&input)
        {
            let expected = problem.site().output(&answers);
            inputs.beyond_limits.push(Unjudged { name, text: input.text, expected });
        }
    }
    let problem = problem.for_judge(!paths.is_empty())?;
    for (name, cases) in fair {
        inputs.fair.extend(Input::fair(&*problem, cases)?.map(|input| Given { name, input }));
    }
    Ok((problem, inputs))
}

fn left_out(name: &str, objection: &Objection) -> Warning {
    match objection {
        Objection::OutsideLimits => {
            let message = text!(
                "{name} has no part in the verdict: it is outside the exam's limits.",
                "시험의 제한을 벗어난 입력이라 채점에 쓰지 않았습니다: {name}"
            );
            Warning { id: WarningId::InputOutsideLimits, message }
        }
        Objection::Rejected(said) => {
            let said = escaped_name(said);
            let message = text!(
                "{name} has no part in the verdict: the problem's validator rejects it: {said}",
                "validator가 거부한 입력이라 채점에 쓰지 않았습니다({name}): {said}"
            );
            Warning { id: WarningId::InputOutsideLimits, message }
        }
        Objection::Disputed(when) => {
            let message = text!(
                "{name} was not used: nobody is judged when {when}.",
                "{when}는 채점하지 않아서, 이 입력은 쓰지 않았습니다: {name}"; when
            );
            Warning { id: WarningId::InputDisputed, message }
        }
    }
}

/// The failure when all of the user's `inputs` are left out.
pub fn none_left(problem: &Subject, inputs: &Inputs, listener: Listener) -> Failure {
    for warning in &inputs.left_out {
        tell(listener, Severity::Warning, warning.message.clone());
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
