//! What a problem's validator, correct solution and checker say.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::broken;
use super::case::tidy;
use super::files::ProblemFiles;
use super::program::{Call, ProblemProgram, first_line};
use crate::base::{Answer, Text, text};
use crate::judge::{Comparison, Ending, Error, Exit, Lazy, Profile, Result, Run, compare_verbatim};
use crate::native::limits::Runtime;
use crate::native::run_files::INPUT_FILE;
use crate::native::source;

/// The exit code with which testlib says that the problem's own files are at fault.
const CHECKER_FAILED: i32 = 3;

pub struct Oracle {
    pub files: ProblemFiles,
    /// The limits for the problem's own programs.
    pub roomy: Profile,
    pub references: Vec<ProblemProgram>,
    pub validator: Option<ProblemProgram>,
    pub checker: Option<ProblemProgram>,
    /// Which of `references` is used.
    chosen: Lazy<usize>,
}

#[derive(Debug, PartialEq)]
pub enum Validity {
    Legal,
    /// With the validator's own words.
    Illegal(String),
    /// There is no validator.
    Unknown,
}

impl Oracle {
    pub fn new(files: ProblemFiles, roomy: Profile) -> Self {
        let program = |path: &_| ProblemProgram::new(path, &files.metadata);
        Self {
            references: files.references.iter().map(|path| program(path)).collect(),
            validator: files.validator.as_deref().map(program),
            checker: files.checker.as_deref().map(program),
            chosen: Lazy::default(),
            files,
            roomy,
        }
    }

    /// The first correct solution that builds here. It has given the answer of every fixed test.
    pub fn reference(&self) -> Result<&ProblemProgram> {
        let index = self.chosen.get(|| {
            let mut first_error = None;
            for (index, reference) in self.references.iter().enumerate() {
                match reference.build(&self.roomy) {
                    Ok(_) => return self.try_on_tests(reference).map(|()| index),
                    Err(error @ Error::Failed { .. }) => first_error.get_or_insert(error),
                    Err(stop) => return Err(stop),
                };
            }
            Err(first_error.expect("a problem has a correct solution"))
        })?;
        Ok(&self.references[*index])
    }

    pub fn runtime(&self) -> Result<Runtime> {
        self.reference()?.build(&self.roomy)
    }

    fn try_on_tests(&self, reference: &ProblemProgram) -> Result<()> {
        for test in &self.files.tests {
            let Some(answer) = &test.answer else { continue };
            let input = self.read_test(&test.path)?;
            let run = reference.run(&self.roomy, Call { input: &input, ..Call::default() })?;
            if !run.succeeded() {
                return Err(reference.failure(&self.roomy, &run, &on_file(&test.path)));
            }
            self.expect_answer(reference, &input, &run.output, answer)?;
        }
        Ok(())
    }

    /// Fails unless the `output` of `reference` is as good as what the file `answer` holds.
    pub fn expect_answer(
        &self,
        reference: &ProblemProgram,
        input: &str,
        output: &str,
        answer: &Path,
    ) -> Result<()> {
        let expected = Answer::verbatim(&read(answer)?);
        // An answer that was copied from a web page may have lost its spacing.
        let is_same = output.split_whitespace().eq(expected.tokens());
        if is_same
            || (self.checker.is_some() && self.objection(input, &expected, output)?.is_none())
        {
            return Ok(());
        }
        let (name, answer) = (reference.path.display(), answer.display());
        let (expected, output) = (first_line(&expected.to_string()), first_line(output));
        Err(broken(text!(
            "{name}, the problem's correct solution, does not give the answer in {answer}: that starts `{expected}`, and its output `{output}`",
            "정답 코드({name})의 출력이 답 파일({answer})과 다릅니다. 첫 줄은 각각 `{output}`, `{expected}`입니다"
        )))
    }

    pub fn read_test(&self, path: &Path) -> Result<String> {
        Ok(tidy(&read(path)?))
    }

    /// Also gives the CPU time that it took.
    pub fn validate(&self, input: &str) -> Result<(Validity, Duration)> {
        let Some(validator) = &self.validator else {
            return Ok((Validity::Unknown, Duration::ZERO));
        };
        let run = validator.run(&self.roomy, Call { input, ..Call::default() })?;
        let validity = match run.succeeded() {
            true => Validity::Legal,
            false => {
                Validity::Illegal(first_line(&(run.errors.replacen("FAIL", "", 1) + &run.output)))
            }
        };
        Ok((validity, run.cost.cpu))
    }

    /// A run of the correct solution, which may have failed.
    pub fn solve(&self, input: &str, time: Option<Duration>) -> Result<Run> {
        self.reference()?.run(&self.roomy, Call { input, time, ..Call::default() })
    }

    /// What the checker has against `output`. Without a checker, only the `answer` itself will do.
    pub fn objection(&self, input: &str, answer: &Answer, output: &str) -> Result<Option<String>> {
        let is_same = compare_verbatim(answer, output, false) == Comparison::Right;
        let Some(checker) = self.checker.as_ref().filter(|_| !is_same) else {
            return Ok((!is_same).then(String::new));
        };
        let answer = format!("{answer}\n");
        let check = |output: &str| {
            let files = &[("output.txt", output), ("answer.txt", &answer)];
            let arguments = &[INPUT_FILE, "output.txt", "answer.txt"];
            checker.run(&self.roomy, Call { arguments, input, files, time: None })
        };
        let run = check(&tidy(output))?;
        if run.succeeded() {
            return Ok(None);
        }
        if run.ending == Ending::Exited(Exit::Code(CHECKER_FAILED)) {
            return Err(checker.failure(
                &self.roomy,
                &run,
                &text!("on an output", "출력을 검사하다가"),
            ));
        }
        // Nobody is blamed by a checker that would take nothing.
        let control = check(&answer)?;
        if !control.succeeded() {
            let when =
                text!("on the correct solution's own output", "정답 코드의 출력을 검사하다가");
            return Err(checker.failure(&self.roomy, &control, &when));
        }
        Ok(Some(first_line(&(run.errors + &run.output))))
    }
}

/// Words to follow "failed".
pub fn on_file(path: &Path) -> Text {
    let name = path.display();
    text!("on {name}", "입력: {name}")
}

fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).map_err(|cause| source::unreadable(path, &cause))?;
    Ok(source::plain(&source::decode(&bytes)))
}
