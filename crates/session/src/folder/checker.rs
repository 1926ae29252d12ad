//! What a problem's checker says of an output, and whether it can be believed.

use judge::{Comparison, Ending, Error, Exit, Profile, Result, Run, compare_verbatim};
use kit::{Answer, Text, text};
use languages::read_trace;
use regex_lite::Regex;
use sandbox::INPUT_FILE;

use super::decoys;
use super::program::{Call, ProblemProgram, first_line};

/// The exit code with which testlib says that the problem's own files are at fault.
const FAILED: i32 = 3;

const ADVICE: Text = Text::new(
    "only a checker's exit code counts: make it end with 1 on a wrong output, which is the second of its three files. If only one output is right, delete the checker",
    "checker는 종료 코드로만 판정합니다. 두 번째 인자로 받은 출력이 틀리면 종료 코드 1로 끝나게 고치세요. 정답이 하나뿐인 문제라면 checker를 지우면 됩니다",
);

pub struct OutputChecker<'a> {
    pub program: &'a ProblemProgram,
    pub roomy: &'a Profile,
}

impl OutputChecker<'_> {
    /// What it has against `output`.
    pub fn objection(&self, input: &str, answer: &Answer, output: &str) -> Result<Option<String>> {
        if compare_verbatim(answer, output, false) == Comparison::Right {
            return Ok(None);
        }
        let run = self.run(input, answer, output)?;
        if run.succeeded() {
            return Ok(None);
        }
        if run.ending == Ending::Exited(Exit::Code(FAILED)) {
            let when = text!("on an output", "출력을 검사하다가");
            return Err(self.program.failure(self.roomy, &run, &when));
        }
        // Nobody is blamed by a checker that would take nothing.
        let control = self.run_as_is(input, answer, &answer.to_string())?;
        if !control.succeeded() {
            let when =
                text!("on the correct solution's own output", "정답 코드의 출력을 검사하다가");
            return Err(self.program.failure(self.roomy, &control, &when));
        }
        Ok(Some(said(&run)))
    }

    /// Fails unless it rejects some wrong output for one of `tests`. A sound one does so at once.
    pub fn vet(&self, tests: &[(&str, &Answer)]) -> Result<()> {
        let Some(&(input, answer)) = tests.first() else { return Ok(()) };
        if self.rejects_any(tests)? {
            return Ok(());
        }
        // Where the answer never changes, the problem may really take anything of its form.
        let is_answer_fixed = tests.iter().all(|(_, other)| *other == answer);
        for decoy in decoys::FORMLESS.iter().filter(|_| is_answer_fixed) {
            if !self.run(input, answer, decoy)?.succeeded() {
                return Ok(());
            }
        }
        let name = self.program.path.display();
        let message = text!(
            "{name} passes any output: it took every changed answer that was tried",
            "checker가 어떤 출력이든 통과시킵니다. 답을 일부러 바꿔 넣어도 모두 맞다고 합니다: {name}"
        );
        Err(Error::new(message, ADVICE))
    }

    /// Whether it rejects any output that looks like an answer. Even one that decides nothing may
    /// fail to read the others.
    pub fn rejects_any(&self, tests: &[(&str, &Answer)]) -> Result<bool> {
        for &(input, answer) in tests {
            for decoy in decoys::of_its_form(input, answer) {
                if !self.run(input, answer, &decoy)?.succeeded() {
                    return Ok(true);
                }
            }
            // Another's answer may have another length, and a crash on that is no decision.
            for (_, other) in tests.iter().filter(|(_, other)| *other != answer) {
                let run = self.run(input, answer, &other.to_string())?;
                let has_exited = matches!(run.ending, Ending::Exited(Exit::Code(_)));
                if !run.succeeded() && has_exited && read_trace(&run.errors).is_none() {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// A run, unless it shows a checker that gives its verdict in words and not by its exit code.
    fn run(&self, input: &str, answer: &Answer, output: &str) -> Result<Run> {
        let says_wrong = |run: &Run| {
            let words =
                Regex::new(r"(?i)^((wrong|wa|incorrect)\b|오답|틀렸)").expect("it is valid");
            run.succeeded() && words.is_match(&said(run))
        };
        let run = self.run_as_is(input, answer, output)?;
        if says_wrong(&run) && !says_wrong(&self.run_as_is(input, answer, &answer.to_string())?) {
            let (name, said) = (self.program.path.display(), said(&run));
            let message = text!(
                "{name} passes an output that it calls wrong: it says `{said}`, but ends with exit code 0",
                "checker가 틀린 출력을 통과시킵니다. `{said}` 메시지를 내면서도 종료 코드가 0입니다: {name}"
            );
            return Err(Error::new(message, ADVICE));
        }
        Ok(run)
    }

    /// As on testcase.ac, neither output has a last line break: a checker may expect the file's end there.
    fn run_as_is(&self, input: &str, answer: &Answer, output: &str) -> Result<Run> {
        let (output, answer) = (Answer::verbatim(output).to_string(), answer.to_string());
        let files = &[("output.txt", &*output), ("answer.txt", &answer)];
        let arguments = &[INPUT_FILE, "output.txt", "answer.txt"];
        self.program.run(self.roomy, Call { arguments, input, files, time: None })
    }
}

fn said(run: &Run) -> String {
    first_line(&format!("{}{}", run.errors, run.output))
}
