//! What a problem's validator and correct solution say.

use std::path::Path;
use std::time::Duration;

use judge::{CancelToken, Error, Lazy, Limits, Profile, Result, Run};
use kit::{Answer, Text, text};

use super::broken;
use super::checker::OutputChecker;
use super::files::{ProblemFiles, Test};
use super::program::{Call, ProblemProgram, first_line};
use super::spacing::{tidy, without_stray_spaces};

pub struct Oracle {
    pub files: ProblemFiles,
    /// The limits for the problem's own programs.
    pub roomy: Profile,
    pub references: Vec<ProblemProgram>,
    pub validator: Option<ProblemProgram>,
    pub checker: Option<ProblemProgram>,
    pub token: CancelToken,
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
    pub fn new(files: ProblemFiles, roomy: Profile, token: &CancelToken) -> Self {
        let program = |path: &_| ProblemProgram::new(path, &files.metadata, token);
        Self {
            references: files.references.iter().map(|path| program(path)).collect(),
            validator: files.validator.as_deref().map(program),
            checker: files.checker.as_deref().map(program),
            chosen: Lazy::default(),
            files,
            roomy,
            token: token.clone(),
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

    /// Those that a solution in the language of the correct one has.
    pub fn limits(&self, problem: &Profile) -> Result<Limits> {
        Ok(self.reference()?.build(&self.roomy)?.limits(problem))
    }

    pub fn output_checker(&self) -> Option<OutputChecker<'_>> {
        self.checker.as_ref().map(|program| OutputChecker { program, roomy: &self.roomy })
    }

    fn try_on_tests(&self, reference: &ProblemProgram) -> Result<()> {
        for test in self.files.tests.iter().filter(|test| test.answer.is_some()) {
            let (input, ..) = self.legal_form(test.read()?)?;
            let run = reference.run(&self.roomy, Call { input: &input, ..Call::default() })?;
            if !run.succeeded() {
                return Err(reference.failure(&self.roomy, &run, &on_file(&test.path)));
            }
            self.expect_answer(reference, &input, &run.output, test)?;
        }
        Ok(())
    }

    /// Fails unless the `output` of `reference` is as good as the answer of `test`, if that has one.
    pub fn expect_answer(
        &self,
        reference: &ProblemProgram,
        input: &str,
        output: &str,
        test: &Test,
    ) -> Result<()> {
        let Some((answer, expected)) = test.answer.as_ref().zip(test.read_answer()?) else {
            return Ok(());
        };
        let expected = Answer::verbatim(&expected);
        // An answer that was copied from a web page may have lost its spacing.
        if output.split_whitespace().eq(expected.tokens()) || self.files.lacks_checker() {
            return Ok(());
        }
        if let Some(checker) = self.output_checker()
            && checker.objection(input, &expected, output)?.is_none()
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

    /// `input` as the programs get it, what the validator says of that, and the CPU time that took.
    /// It is changed only as far as is needed to make it legal.
    pub fn legal_form(&self, input: String) -> Result<(String, Validity, Duration)> {
        let (mut validity, mut cpu) = self.validate(&input)?;
        let trimmed = match validity {
            Validity::Legal => return Ok((input, validity, cpu)),
            Validity::Unknown => return Ok((without_stray_spaces(&input), validity, cpu)),
            Validity::Illegal(_) => without_stray_spaces(&input),
        };
        // An editor may drop the blank line that an empty list is, or add more.
        let tidy = tidy(&input);
        let (with_blank_line, mut tried) = (format!("{tidy}\n"), vec![&input]);
        for form in [&trimmed, &tidy, &with_blank_line] {
            if tried.contains(&form) {
                continue;
            }
            let (found, more) = self.validate(form)?;
            cpu += more;
            if found == Validity::Legal {
                return Ok((form.clone(), found, cpu));
            }
            // What it says of the tidy form is about more than spacing.
            if *form == tidy {
                validity = found;
            }
            tried.push(form);
        }
        Ok((trimmed, validity, cpu))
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
}

/// Words to follow "failed".
pub fn on_file(path: &Path) -> Text {
    let name = path.display();
    text!("on {name}", "입력: {name}")
}
